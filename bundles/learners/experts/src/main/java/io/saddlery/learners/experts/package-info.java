/** Sleeping experts over any base learner. */
@NullMarked
package io.saddlery.learners.experts;

import org.jspecify.annotations.NullMarked;
