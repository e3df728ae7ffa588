package io.saddlery.api.game;

import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.domain.Domain;
import java.util.OptionalLong;

/**
 * A sequence of functions on two domains, indexed by round from 1. Everything else is a capability, and a game offers
 * at least {@link Payoff}, or {@link Operator} if it is a variational inequality. Most games implement {@link
 * ZeroSumGame}.
 */
public interface Game extends CapabilityProvider, Stateful {
    /** Every game offers itself under this key. */
    Key<Game> KEY = Key.of(Game.class, "a game");

    /** {@return the minimiser's domain} */
    Domain x();

    /** {@return the maximiser's domain} */
    Domain y();

    /**
     * Selects a player's domain.
     *
     * @param seat the player
     * @return {@link #x} or {@link #y}
     */
    default Domain domain(Seat seat) {
        return seat == Seat.X ? x() : y();
    }

    /** {@return the number of rounds for which there are data, or empty if it is unlimited} */
    default OptionalLong rounds() {
        return OptionalLong.empty();
    }

    /**
     * Identifies a round's function. Rounds with equal labels must be the same function, which is then stored and
     * solved once.
     *
     * @param round the round number, from 1
     * @return the label: by default the round number; a constant for a game that never changes
     */
    default long label(long round) {
        return round;
    }

    /**
     * Chooses a player's first play.
     *
     * @param seat the player
     * @return a point of its domain, in a new array; by default {@link Domain#start}
     */
    default double[] start(Seat seat) {
        return domain(seat).start();
    }

    /** Saves nothing. A game that offers {@link Adversary} or {@link LiveInput} has state, and must override this. */
    @Override
    default void persist(State state) {}
}
