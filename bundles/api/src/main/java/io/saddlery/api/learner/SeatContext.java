package io.saddlery.api.learner;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import java.util.function.LongToDoubleFunction;
import org.osgi.annotation.versioning.ProviderType;

/** The services that the engine gives a {@link SeatLearnerFactory}, for one player. */
@ProviderType
public interface SeatContext extends PlayerContext {
    /** {@return the player} */
    Seat seat();

    /** {@return the player's domain} */
    Domain domain();

    /** {@return the capabilities of the player's domain} */
    Capabilities oracles();

    /** {@return the first play, in a new array that the caller owns: the experiment's {@code start}, or the game's} */
    double[] start();

    /**
     * Weights this player's average strategy, which is otherwise uniform over the rounds. It applies to the run's
     * results and to the metrics of the average play, and is ignored for a member of an ensemble. Call it while the
     * learner is being created.
     *
     * @param weight maps a round, from 1, to its weight, which is finite and greater than 0
     */
    void weightAverage(LongToDoubleFunction weight);
}
