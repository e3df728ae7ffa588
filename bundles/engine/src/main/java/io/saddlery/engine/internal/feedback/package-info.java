/** What a run's learner observes of the game under its feedback model. */
@NullMarked
package io.saddlery.engine.internal.feedback;

import org.jspecify.annotations.NullMarked;
