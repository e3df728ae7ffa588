package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Korpelevich's extragradient method (1976), restarted from its average, which makes it converge linearly on bilinear
 * games too (Applegate, Hinder, Lu and Lubin, 2023).
 */
final class Extragradient extends FirstOrderMethod {
    private static final int CHECK_INTERVAL = 16;

    private final double[] mean;
    private final double[] meanField;
    private double totalLength;
    private double errorAtRestart;
    private int sinceRestart;
    private int steps;

    Extragradient(ViSolverState problem) {
        super(problem);
        mean = new double[base.length];
        meanField = new double[base.length];
    }

    @Override
    void restart() {
        steps = 0;
        resetAverage(problem.getError());
    }

    private void resetAverage(double error) {
        Arrays.fill(mean, 0);
        totalLength = 0;
        sinceRestart = 0;
        errorAtRestart = error;
    }

    @Override
    void updateBase(double length, double error) {
        problem.computeForwardStep(base, trialField, length, base);
        problem.getSpace().project(base);
        totalLength += length;
        for (int i = 0; i < mean.length; i++) {
            mean[i] += length / totalLength * (trial[i] - mean[i]);
        }
        steps++;
        if (++sinceRestart % CHECK_INTERVAL == 0 && problem.evaluate(mean, meanField)) {
            double meanError = problem.computeNaturalResidual(mean, meanField);
            problem.acceptIfBetter(mean, meanField, meanError);
            if (Math.min(meanError, error) < errorAtRestart / 4 || sinceRestart > 0.4 * steps) {
                if (meanError < error) {
                    Vectors.copy(mean, base);
                }
                resetAverage(Math.min(meanError, error));
            }
        }
    }
}
