package io.saddlery.learners.portfolio;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;

/** The logarithms of each asset's latest price relatives. */
final class LogRelativeHistory implements Stateful {
    /** Indexed by asset, then age in rounds. */
    final double[][] logRelatives;

    /** The sum of the latest k log relatives, indexed by asset, then k. */
    final double[][] prefixSums;

    private long roundCount;

    LogRelativeHistory(int assetCount, int length) {
        logRelatives = new double[assetCount][length];
        prefixSums = new double[assetCount][length + 1];
    }

    long getRoundCount() {
        return roundCount;
    }

    void addRound(double[] relatives) {
        for (int i = 0; i < relatives.length; i++) {
            System.arraycopy(logRelatives[i], 0, logRelatives[i], 1, logRelatives[i].length - 1);
            logRelatives[i][0] = Math.log(relatives[i]);
            double sum = 0;
            for (int age = 0; age < logRelatives[i].length; age++) {
                sum += logRelatives[i][age];
                prefixSums[i][age + 1] = sum;
            }
        }
        roundCount++;
    }

    @Override
    public void persist(State state) {
        state.array("log-relatives", logRelatives);
        roundCount = state.count("rounds", roundCount);
    }
}
