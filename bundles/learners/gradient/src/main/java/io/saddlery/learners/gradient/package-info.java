/** Gradient and Newton learners. */
@NullMarked
package io.saddlery.learners.gradient;

import org.jspecify.annotations.NullMarked;
