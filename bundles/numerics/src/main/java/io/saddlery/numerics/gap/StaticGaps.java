package io.saddlery.numerics.gap;

import io.saddlery.api.Figure;
import io.saddlery.api.Key;
import org.jspecify.annotations.Nullable;

/**
 * The extremes of one round's static gap g′_t, against each of a list of comparators z′. A game or an oracle offers it
 * where the comparators can share work or there is a closed form. Results depend only on the round. Not thread-safe.
 */
public interface StaticGaps {
    /** A capability of a game. */
    Key<Factory> KEY = Key.restricted(Factory.class, "the extremes of the static gap");

    /** Creates instances for lists of comparators. */
    @FunctionalInterface
    interface Factory {
        /** Comparator k is ({@code x[k]}, {@code y[k]}); the arrays are read-only. */
        StaticGaps create(double[][] x, double[][] y);
    }

    /** Writes min g′_t for the first {@code count} comparators, or null where the caller must compute it. */
    void computeMinima(long round, int count, @Nullable Figure[] out);

    /** Writes max |g′_t − g′_{t−1}| for the first {@code count} comparators, or null where the caller must compute it. */
    void computeMaxChanges(long round, int count, @Nullable Figure[] out);
}
