/** Regret matching and Hedge. */
@NullMarked
package io.saddlery.learners.simplex;

import org.jspecify.annotations.NullMarked;
