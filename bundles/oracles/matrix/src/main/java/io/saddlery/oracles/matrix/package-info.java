/** Certified equilibria of matrix games, and the double oracle. */
@NullMarked
package io.saddlery.oracles.matrix;

import org.jspecify.annotations.NullMarked;
