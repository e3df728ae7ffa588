/** Creates a run's learner from its configuration, and provides the learner's context. Uses {@code game}. */
@NullMarked
package io.saddlery.engine.internal.learner;

import org.jspecify.annotations.NullMarked;
