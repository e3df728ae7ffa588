/** What every plug-in of a run shares: capabilities, random streams, notes and cancellation. Uses {@code concurrent}. */
@NullMarked
package io.saddlery.engine.internal.scope;

import org.jspecify.annotations.NullMarked;
