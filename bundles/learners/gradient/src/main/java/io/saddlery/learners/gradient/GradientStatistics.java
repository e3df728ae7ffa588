package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.Vectors;

/** The inputs of the adaptive step sizes: the norms of the gradients so far, and the diameter D. */
final class GradientStatistics implements Stateful {
    private final boolean bounded;
    private final double safeStepLength;
    private final double[] start;
    private final double[] averagePlay;
    private double diameter;
    private double sumOfSquares;
    private double maxSquaredNorm;

    GradientStatistics(UpdateDomain region) {
        bounded = region.isBounded();
        safeStepLength = region.safeStepLength();
        diameter = region.domain().diameter();
        start = new double[bounded ? 0 : region.start().length];
        averagePlay = new double[start.length];
        restart(region.start());
    }

    void restart(double[] point) {
        sumOfSquares = 0;
        maxSquaredNorm = 0;
        if (!bounded) {
            Vectors.copy(point, start);
            Vectors.copy(point, averagePlay);
            diameter = Math.min(safeStepLength, Math.max(1, Vectors.norm(point)));
        }
    }

    void add(double[] gradient, double[] point, long age) {
        double squaredNorm = Vectors.dot(gradient, gradient);
        sumOfSquares += squaredNorm;
        maxSquaredNorm = Math.max(maxSquaredNorm, squaredNorm);
        if (!bounded) {
            growDiameter(point, age);
        }
    }

    /**
     * Estimates D on an unbounded domain from the distance that the average play has moved. The last play is not used,
     * because where it orbits a saddle point, longer steps and wider orbits would amplify each other. The cap keeps
     * the growth polynomial.
     */
    private void growDiameter(double[] point, long age) {
        for (int i = 0; i < averagePlay.length; i++) {
            averagePlay[i] += (point[i] - averagePlay[i]) / (double) age;
        }
        diameter = Math.max(
                diameter, Math.min(2 * Vectors.distance(averagePlay, start), diameter * (1 + 4.0 / (double) age)));
    }

    double getDiameter() {
        return diameter;
    }

    /** Returns √Σ‖F‖². */
    double getRootSumOfSquares() {
        return Math.sqrt(sumOfSquares);
    }

    /** Returns G, the maximum of ‖F‖. */
    double getMaxNorm() {
        return Math.sqrt(maxSquaredNorm);
    }

    /** Returns D/√(2 Σ‖F‖²), or 0 if every gradient so far is 0. */
    double computeAdaptiveStep() {
        return sumOfSquares > 0 ? diameter / Math.sqrt(2 * sumOfSquares) : 0;
    }

    @Override
    public void persist(State state) {
        state.array("start", start);
        state.array("mean", averagePlay);
        sumOfSquares = state.number("squares", sumOfSquares);
        maxSquaredNorm = state.number("largest", maxSquaredNorm);
        diameter = state.number("diameter", diameter);
    }
}
