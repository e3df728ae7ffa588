/** Linear-quadratic control games. */
@NullMarked
package io.saddlery.games.control;

import org.jspecify.annotations.NullMarked;
