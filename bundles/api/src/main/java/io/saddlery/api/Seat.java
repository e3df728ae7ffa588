package io.saddlery.api;

/** One of the two players. */
public enum Seat {
    /** The player who minimises the payoff. */
    X,
    /** The player who maximises the payoff. */
    Y;

    /** {@return the factor that turns the payoff into this player's loss: 1 for x and −1 for y} */
    public double sign() {
        return this == X ? 1 : -1;
    }

    /** {@return the opponent} */
    public Seat other() {
        return pick(Y, X);
    }

    /**
     * Selects this player's value of a pair.
     *
     * @param <T> the type of the values
     * @param forX the value for x
     * @param forY the value for y
     * @return one of the arguments
     */
    public <T> T pick(T forX, T forY) {
        return this == X ? forX : forY;
    }

    @Override
    public String toString() {
        return pick("x", "y");
    }
}
