package io.saddlery.api.learner;

import io.saddlery.api.BadInput;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** The services that the engine gives a {@link LearnerFactory}. */
@ProviderType
public interface LearnerContext extends PlayerContext {
    /**
     * Returns one player's context.
     *
     * @param seat the player
     * @return its domain, start and random streams
     */
    SeatContext seat(Seat seat);

    /**
     * Binds another learner, such as an ensemble's base learner, to the run's game.
     *
     * @param learner its configuration
     * @return a source of instances
     * @throws BadInput if the parameters are invalid or a required capability is missing
     */
    LearnerBuilder bindLearner(PluginSpec learner);

    /**
     * Binds another learner to a game that the caller provides.
     *
     * @param learner its configuration
     * @param game a game on the same domains, such as a surrogate of the run's game
     * @return a source of instances
     * @throws BadInput if the parameters are invalid or a required capability is missing
     */
    LearnerBuilder bindLearner(PluginSpec learner, Game game);

    /** Creates instances of one configured learner. The theorem bounds that they report are ignored. */
    interface LearnerBuilder {
        /** {@return the learner's name} */
        String name();

        /** {@return its parameters with their defaults, as an experiment file would give them} */
        Map<String, Object> parameters();

        /**
         * Creates an instance.
         *
         * @param member distinguishes the random streams of the instances
         * @param x the minimiser's first play
         * @param y the maximiser's first play
         * @return a new learner
         */
        Learner create(long member, double[] x, double[] y);
    }
}
