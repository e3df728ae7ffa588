package io.saddlery.games.learning;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.StrategyFormatter;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.numerics.Vectors;
import java.util.function.DoubleSupplier;

/**
 * f(w, δ) = mean log(1 + exp(⟨δ, w⟩ − mᵢ)) + c‖w‖², in which example i is perturbed by −labelᵢ · δ. Against a linear model
 * one δ is the worst for every example at once. f is convex in δ too, but it depends on δ only through ⟨δ, w⟩, in which
 * it increases, and so it has a pure saddle point.
 *
 * @param radii the maximum absolute value of each coordinate of δ
 */
record RobustGame(LogisticLoss logistic, Domain x, Domain y, double[] radii) implements ZeroSumGame {
    @Override
    public long label(long round) {
        return 0;
    }

    @Override
    public double value(long round, double[] w, double[] delta) {
        return logistic.computeLoss(w, logistic.uniformWeights, Vectors.dot(delta, w)) + logistic.computePenalty(w);
    }

    @Override
    public void gradient(long round, double[] w, double[] delta, double[] gw, double[] gDelta) {
        double derivative = logistic.computeGradient(w, logistic.uniformWeights, Vectors.dot(delta, w), 1, gw);
        for (int j = 0; j < w.length; j++) {
            gw[j] += derivative * delta[j];
            gDelta[j] = derivative * w[j];
        }
    }

    void offerSums(Offers offers, DoubleSupplier rounds) {
        offers.supply(LossSum.X, () -> new ModelLossSum(this, rounds));
        offers.supply(LossSum.Y, () -> new AdversaryLossSum(this, rounds));
    }

    /** The loss, without the penalty, under the worst perturbation. */
    double computeWorstLoss(double[] w) {
        return logistic.computeLoss(w, logistic.uniformWeights, computeWorstShift(w));
    }

    double computeWorstShift(double[] w) {
        double shift = 0;
        for (int j = 0; j < w.length; j++) {
            shift += radii[j] * Math.abs(w[j]);
        }
        return shift;
    }

    @Override
    public void offer(Offers offers) {
        ZeroSumGame.super.offer(offers);
        offerSums(offers, () -> 1);
        offers.supply(RoundSum.KEY, () -> new RobustRoundSum(this));
        offers.share(SaddleSolver.KEY, new ContinuationNewtonSolver(new NormSmoothing(this), this, logistic.ridge));
        offers.share(
                StrategyFormatter.KEY,
                (models, deltas) -> logistic.describeModel(models.mean(), computeWorstLoss(models.mean())));
    }
}
