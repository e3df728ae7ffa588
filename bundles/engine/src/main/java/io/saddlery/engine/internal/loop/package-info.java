/** Plays rounds, measures at checkpoints and builds the result. The top private layer, which uses all the others. */
@NullMarked
package io.saddlery.engine.internal.loop;

import org.jspecify.annotations.NullMarked;
