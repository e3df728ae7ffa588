/** Quadratic games and affine variational inequalities. */
@NullMarked
package io.saddlery.games.quadratic;

import org.jspecify.annotations.NullMarked;
