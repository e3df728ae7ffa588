package io.saddlery.api.metric;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Context;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.HindsightSolver;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/** The services that the engine gives a {@link MetricFactory}. */
@ProviderType
public interface MetricContext extends Context {
    /** {@return the game's capabilities, which include {@link HindsightSolver} if a sum of its rounds can be solved} */
    Capabilities game();

    /** {@return the rounds at which the metric will be computed, in ascending order; the last is the horizon} */
    long[] checkpoints();

    /**
     * Registers an observer, which sees every round and is saved in checkpoints. Observers that {@code supplier}
     * registers see each round before the one that it returns.
     *
     * @param <T> the type of the observer
     * @param key identifies the observer: metrics that give equal keys share one
     * @param type the class of the observer
     * @param supplier creates the observer if the key is new
     * @return the observer
     */
    <T extends Observer> T tally(Object key, Class<T> type, Supplier<T> supplier);

    /**
     * Registers an observer whose key is its class.
     *
     * @param <T> the type of the observer
     * @param type the class of the observer
     * @param supplier creates the observer if there is none of this class
     * @return the observer
     */
    default <T extends Observer> T tally(Class<T> type, Supplier<T> supplier) {
        return tally(type, type, supplier);
    }

    /**
     * Returns a player's average play so far: the mean point or, if the play was ever mixed, the merged atoms.
     *
     * @param seat the player
     * @return the average; read-only, and valid until the next round
     */
    Strategy average(Seat seat);

    /**
     * Returns a player's play in the round just observed.
     *
     * @param seat the player
     * @return the strategy; read-only, and valid until the next round
     */
    Strategy last(Seat seat);
}
