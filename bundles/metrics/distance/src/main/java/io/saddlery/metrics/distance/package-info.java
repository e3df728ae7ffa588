/** Distances between mixed strategies. */
@NullMarked
package io.saddlery.metrics.distance;

import org.jspecify.annotations.NullMarked;
