/** The exact, noisy, sampled and bandit feedback models. */
@NullMarked
package io.saddlery.feedback;

import org.jspecify.annotations.NullMarked;
