/** Matrix games. */
@NullMarked
package io.saddlery.games.matrix;

import org.jspecify.annotations.NullMarked;
