package io.saddlery.api.game;

import io.saddlery.api.Key;
import io.saddlery.api.Strategy;
import java.util.Map;

/** Describes strategies in the game's own terms, such as a fitted model and its worst-case loss. */
@FunctionalInterface
public interface StrategyFormatter {
    /** Offered by a {@link Game}. */
    Key<StrategyFormatter> KEY = Key.restricted(StrategyFormatter.class, "a reading of strategies");

    /**
     * Describes a run's average play or a solver's answer.
     *
     * @param x the minimiser's strategy; read-only, and valid only during the call
     * @param y the maximiser's strategy; read-only, and valid only during the call
     * @return entries for the summary, whose values are numbers, strings, {@code double[]}, lists and maps
     */
    Map<String, Object> formatStrategies(Strategy x, Strategy y);
}
