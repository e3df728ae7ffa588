package io.saddlery.numerics.loss;

import io.saddlery.api.Key;

/**
 * Evaluates a weighted sum of many rounds' payoffs in one call. A game with no compact sum offers it if that is faster
 * than a call for each round. Not thread-safe.
 */
public interface BatchPayoff {
    /** The sum of rounds as a function of x and y; a capability of a game. */
    Key<BatchPayoff> JOINT = Key.restricted(BatchPayoff.class, "a batch of payoffs");

    /** The sum as a function of x alone, against a fixed y in each term. */
    Key<BatchPayoff> X = Key.restricted(BatchPayoff.class, "a batch of x's payoffs");

    /** The sum as a function of y alone, against a fixed x in each term. */
    Key<BatchPayoff> Y = Key.restricted(BatchPayoff.class, "a batch of y's payoffs");

    /**
     * Sets the terms to the first {@code count} entries of the arrays, which must not change until the next call.
     *
     * @param opponents the fixed actions, which are empty for {@link #JOINT}
     * @param unchangedCount how many leading terms have the same round and opponent as in the previous call
     * @return false if the terms do not fit in memory; the caller must then evaluate them singly
     */
    boolean setTerms(long[] rounds, double[] weights, double[][] opponents, int count, int unchangedCount);

    /** Returns the sum at {@code point}: one player's action, or x followed by y. */
    double computeValue(double[] point);

    /** Writes the gradient of the sum with respect to {@code point}. */
    void computeGradient(double[] point, double[] out);
}
