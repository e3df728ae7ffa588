/** Portfolio selection against a manipulator. */
@NullMarked
package io.saddlery.games.portfolio;

import org.jspecify.annotations.NullMarked;
