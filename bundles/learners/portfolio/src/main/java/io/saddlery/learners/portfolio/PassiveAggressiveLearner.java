package io.saddlery.learners.portfolio;

import io.saddlery.api.learner.SeatContext;
import io.saddlery.numerics.SimplexProjection;
import io.saddlery.numerics.Vectors;

/** The step that {@link Pamr} and {@link Olmar} share. */
abstract class PassiveAggressiveLearner extends RelativesLearner {
    /** Entries of a signal that differ by less than this fraction differ by rounding error only. */
    private static final double TIE_TOLERANCE = 1e-14;

    final double[] signal;
    private final SimplexProjection projection;

    PassiveAggressiveLearner(SeatContext context) {
        super(context);
        signal = new double[weights.length];
        projection = new SimplexProjection(weights.length);
    }

    /** Takes the shortest step that raises ⟨x, signal⟩ to {@code target}, and projects. Overwrites the signal. */
    final void stepToTarget(double target) {
        double shortfall = target - Vectors.dot(weights, signal);
        double mean = Vectors.sum(signal) / signal.length;
        for (int i = 0; i < signal.length; i++) {
            signal[i] -= mean;
        }
        double norm = Vectors.norm(signal);
        if (shortfall > 0 && norm > TIE_TOLERANCE * signal.length * Math.abs(mean)) {
            Vectors.addScaled(shortfall / norm / norm, signal, weights);
            projection.project(weights);
        }
    }
}
