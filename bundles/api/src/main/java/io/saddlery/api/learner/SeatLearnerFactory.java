package io.saddlery.api.learner;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Plugin;
import java.util.Optional;

/**
 * The service that creates a learner for one player.
 *
 * @param <P> the record that declares the parameters
 */
public interface SeatLearnerFactory<P extends Record> extends Plugin<P> {
    /**
     * Creates a learner for one player of one run. Request capabilities and allocate buffers here.
     *
     * @param parameters the validated parameters
     * @param context the services of the run
     * @return a new learner
     * @throws BadInput if the parameters are invalid or a required capability is missing
     */
    SeatLearner create(P parameters, SeatContext context);

    /**
     * Chooses who plays y when an experiment names this learner alone.
     *
     * @param game the game's capabilities
     * @return the name of another learner, or empty for a second instance of this one
     */
    default Optional<String> opponent(Capabilities game) {
        return Optional.empty();
    }
}
