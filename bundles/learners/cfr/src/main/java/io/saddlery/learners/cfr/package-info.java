/** Counterfactual regret minimisation and its variants. */
@NullMarked
package io.saddlery.learners.cfr;

import org.jspecify.annotations.NullMarked;
