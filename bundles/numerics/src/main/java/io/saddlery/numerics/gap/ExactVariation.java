package io.saddlery.numerics.gap;

import io.saddlery.api.Key;

/** Closed forms for how much a game changes from round t − 1 to round t. They replace a local search. */
public interface ExactVariation {
    /** A capability of a game. */
    Key<ExactVariation> KEY = Key.restricted(ExactVariation.class, "the exact change between rounds");

    /** Returns max |f_t − f_{t−1}|. */
    double computeMaxPayoffChange(long round);

    /** Returns max (g*_t − g*_{t−1}), where g* is the duality gap. */
    double computeMaxGapIncrease(long round);
}
