package io.saddlery.games.bilinear;

import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;

/**
 * The Blotto payoff: the value of the fields that y wins, minus that of those that x wins. A strategy holds, for each
 * field, the probabilities of 0, 1, 2, … troops, so running sums give a field's payoff in time linear in the troops.
 */
record BlottoPayoff(double[] values, int troopsX, int troopsY) implements Coupling, Payoff {
    @Override
    public Payoff createPayoff(WorkerPool workers) {
        return this;
    }

    @Override
    public double value(long round, double[] x, double[] y) {
        double sum = 0;
        for (int field = 0; field < values.length; field++) {
            double margin = sumProbabilities(y, field, troopsY);
            double fieldSum = 0;
            for (int n = 0; n <= troopsX; n++) {
                double tieProbability = getProbability(y, field, troopsY, n);
                fieldSum += getProbability(x, field, troopsX, n) * (margin - tieProbability);
                margin -= 2 * tieProbability;
            }
            sum += values[field] * fieldSum;
        }
        return sum;
    }

    @Override
    public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
        for (int field = 0; field < values.length; field++) {
            writeFieldLosses(field, values[field], y, troopsY, gx, troopsX);
            writeFieldLosses(field, -values[field], x, troopsX, gy, troopsY);
        }
    }

    /** Writes, for each number of troops, {@code value} times the probability of losing minus that of winning. */
    private static void writeFieldLosses(
            int field, double value, double[] opponent, int opponentTroops, double[] out, int troops) {
        double margin = sumProbabilities(opponent, field, opponentTroops);
        for (int n = 0; n <= troops; n++) {
            double tieProbability = getProbability(opponent, field, opponentTroops, n);
            out[field * (troops + 1) + n] = value * (margin - tieProbability);
            margin -= 2 * tieProbability;
        }
    }

    private static double getProbability(double[] strategy, int field, int troops, int sent) {
        return sent <= troops ? strategy[field * (troops + 1) + sent] : 0;
    }

    /** This is 1 on the domain; summing it keeps the payoff bilinear everywhere. */
    private static double sumProbabilities(double[] strategy, int field, int troops) {
        double sum = 0;
        for (int n = 0; n <= troops; n++) {
            sum += getProbability(strategy, field, troops, n);
        }
        return sum;
    }

    @Override
    public double computeNormBound() {
        return Vectors.maxAbs(values) * Math.sqrt((troopsX + 1.0) * (troopsY + 1.0));
    }
}
