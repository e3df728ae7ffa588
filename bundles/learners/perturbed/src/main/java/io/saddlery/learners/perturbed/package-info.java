/** Follow the perturbed leader, and online Frank-Wolfe. */
@NullMarked
package io.saddlery.learners.perturbed;

import org.jspecify.annotations.NullMarked;
