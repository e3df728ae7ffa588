/** Boosting and robust learning as games. */
@NullMarked
package io.saddlery.games.learning;

import org.jspecify.annotations.NullMarked;
