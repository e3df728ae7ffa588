/** Threads for whole runs and for the parallel loops inside one. The lowest private layer, above {@code run}. */
@NullMarked
package io.saddlery.engine.internal.concurrent;

import org.jspecify.annotations.NullMarked;
