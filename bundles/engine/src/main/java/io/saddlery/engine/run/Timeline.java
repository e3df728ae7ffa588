package io.saddlery.engine.run;

import java.util.Arrays;
import java.util.OptionalInt;

/**
 * A run's cumulative cost at each checkpoint. The arrays have equal lengths, and are empty if it was not recorded.
 *
 * @param seconds the time spent creating the learner and playing, without that of measuring at checkpoints and saving
 * @param gradientCalls the learner's evaluations of the game's gradient
 */
public record Timeline(long[] rounds, double[] seconds, long[] gradientCalls) {
    public static final Timeline EMPTY = new Timeline(new long[0], new double[0], new long[0]);

    /** Returns the index of a round in the arrays, if it is a checkpoint. */
    public OptionalInt findIndex(long round) {
        int index = Arrays.binarySearch(rounds, round);
        return index < 0 ? OptionalInt.empty() : OptionalInt.of(index);
    }
}
