package io.saddlery.learners.simplex;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.learner.ExponentialWeights;
import java.util.Arrays;
import java.util.Optional;

/** The weights of {@link Hedge} and {@link OptimisticHedge}. Only the optimistic learner predicts the last loss. */
final class HedgeLearner implements SeatLearner {
    private final Optional<Double> eta;
    private final boolean optimistic;
    private final double[] point;
    private final double[] prior;
    private final double[] negativeLogPrior;
    /** Σℓ, shifted by a constant that keeps its minimum near 0. */
    private final double[] cumulativeLoss;
    /** The prediction: the last loss minus its first entry, or 0. */
    private final double[] lastLoss;
    /** √Σw². */
    private double errorNorm;

    HedgeLearner(Optional<Double> eta, double[] start, boolean optimistic) {
        this.eta = eta;
        this.optimistic = optimistic;
        point = new double[start.length];
        prior = new double[start.length];
        negativeLogPrior = new double[start.length];
        cumulativeLoss = new double[start.length];
        lastLoss = new double[start.length];
        restart(start);
    }

    @Override
    public void play(Strategy out) {
        out.set(point);
    }

    @Override
    public void update(SeatFeedback feedback) {
        double[] loss = feedback.gradient();
        errorNorm = Math.hypot(errorNorm, ExponentialWeights.computeErrorRange(loss, lastLoss));
        double minLoss = Double.POSITIVE_INFINITY;
        for (int i = 0; i < point.length; i++) {
            lastLoss[i] = optimistic ? loss[i] - loss[0] : 0;
            cumulativeLoss[i] += loss[i] - loss[0];
            minLoss = Math.min(minLoss, cumulativeLoss[i] + lastLoss[i]);
        }
        if (errorNorm == 0) {
            return;
        }
        double rate = eta.isPresent() ? eta.get() : Math.sqrt(2 * Vectors.maxAbs(negativeLogPrior)) / errorNorm;
        for (int i = 0; i < point.length; i++) {
            cumulativeLoss[i] -= minLoss;
            point[i] = -(negativeLogPrior[i] + rate * (cumulativeLoss[i] + lastLoss[i]));
        }
        ExponentialWeights.applySoftmax(point, point);
    }

    @Override
    public boolean restart(double[] start) {
        Vectors.copy(start, point);
        for (int i = 0; i < start.length; i++) {
            prior[i] = Math.max(0, start[i]);
        }
        // The default rate is finite, and its regret sublinear, only if every prior weight is positive.
        if (eta.isEmpty()) {
            ExponentialWeights.makePositive(prior);
        }
        updateLogPrior();
        Arrays.fill(cumulativeLoss, 0);
        Arrays.fill(lastLoss, 0);
        errorNorm = 0;
        return true;
    }

    private void updateLogPrior() {
        for (int i = 0; i < prior.length; i++) {
            negativeLogPrior[i] = -Math.log(prior[i]);
        }
    }

    @Override
    public void persist(State state) {
        state.array("point", point);
        state.array("prior", prior);
        state.array("total", cumulativeLoss);
        state.array("last", lastLoss);
        errorNorm = state.number("misses", errorNorm);
        updateLogPrior();
    }
}
