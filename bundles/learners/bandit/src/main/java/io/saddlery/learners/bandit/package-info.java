/** Learners that observe only their own loss. */
@NullMarked
package io.saddlery.learners.bandit;

import org.jspecify.annotations.NullMarked;
