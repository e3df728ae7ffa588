package io.saddlery.api.learner;

import io.saddlery.api.BadInput;
import io.saddlery.api.Plugin;

/**
 * The service that creates a learner for both players. The same class may implement {@link SeatLearnerFactory}.
 *
 * @param <P> the record that declares the parameters
 */
public interface LearnerFactory<P extends Record> extends Plugin<P> {
    /**
     * Creates a learner for one run. Request capabilities and allocate buffers here.
     *
     * @param parameters the validated parameters
     * @param context the services of the run
     * @return a new learner
     * @throws BadInput if the parameters are invalid or a required capability is missing
     */
    Learner create(P parameters, LearnerContext context);
}
