/** Sums, best responses and saddle points for any convex-concave game. */
@NullMarked
package io.saddlery.oracles.generic;

import org.jspecify.annotations.NullMarked;
