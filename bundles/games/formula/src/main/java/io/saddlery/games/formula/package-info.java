/** Games typed as formulas. */
@NullMarked
package io.saddlery.games.formula;

import org.jspecify.annotations.NullMarked;
