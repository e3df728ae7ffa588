package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;

/** Chooses the sizes and the number of {@link Agda}'s steps within a round. */
interface InnerLoop extends Stateful {
    /** Updates the iterate, which starts at this round's play. */
    void runRound(long round);

    default void restart() {}

    @Override
    default void persist(State state) {}
}
