package io.saddlery.games.learning;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.StrategyFormatter;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLossSum;
import java.util.Optional;

/** f(w, p) = Σ pᵢ ℓᵢ(w) + c‖w‖², where p is a distribution over the examples with no weight above a cap. */
record DroGame(LogisticLoss logistic, Domain x, Domain y, double cap) implements ZeroSumGame {
    @Override
    public long label(long round) {
        return 0;
    }

    @Override
    public double value(long round, double[] w, double[] p) {
        return logistic.computeLoss(w, p, 0) + logistic.computePenalty(w);
    }

    @Override
    public void gradient(long round, double[] w, double[] p, double[] gw, double[] gp) {
        logistic.computeGradient(w, p, 0, 1, gw);
        logistic.computeExampleLosses(w, gp);
    }

    @Override
    public void offer(Offers offers) {
        ZeroSumGame.super.offer(offers);
        offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
        offers.share(Property.MONOTONE, Property.HOLDS);
        offers.supply(LossSum.X, () -> new ModelLoss(this));
        offers.supply(LossSum.Y, () -> new WeightLoss(this));
        offers.derive(
                SaddleSolver.KEY,
                game -> Optional.of(new ContinuationNewtonSolver(createSmoothing(game), this, logistic.ridge)));
        offers.derive(
                StrategyFormatter.KEY,
                game -> Optional.of((models, weights) -> logistic.describeModel(
                        models.mean(), createSmoothing(game).computeWorstLoss(models.mean()))));
    }

    private CvarSmoothing createSmoothing(Capabilities game) {
        return new CvarSmoothing(logistic, cap, game.of(y));
    }

    /** The state of either player's loss sum: a total for each example, and a total for the penalty. */
    private abstract static class ExampleTotals extends AbstractLossSum {
        final LogisticLoss logistic;
        final double[] totals;
        final CompensatedSum penaltyTotal = new CompensatedSum();
        private final CompensatedVector sum;

        ExampleTotals(LogisticLoss logistic, Domain domain) {
            super(domain, true);
            this.logistic = logistic;
            totals = new double[logistic.rows.length];
            sum = new CompensatedVector(totals.length);
        }

        void accumulate(double weight, double[] terms, double penaltyTerm) {
            sum.add(weight, terms);
            penaltyTotal.add(weight * penaltyTerm);
            sum.copyTo(totals);
        }

        @Override
        public void clear() {
            sum.clear();
            penaltyTotal.clear();
            sum.copyTo(totals);
        }

        @Override
        public void persist(State state) {
            state.part("examples", sum);
            state.part("extra", penaltyTotal);
            sum.copyTo(totals);
        }
    }

    /** The model's loss sum: the total weight of each example and of the penalty. */
    private static final class ModelLoss extends ExampleTotals {
        ModelLoss(DroGame game) {
            super(game.logistic, game.x);
        }

        @Override
        public void add(long round, Strategy opponent, double weight) {
            for (int k = 0; k < opponent.size(); k++) {
                accumulate(weight * opponent.weight(k), opponent.atom(k), 1);
            }
        }

        @Override
        public double value(double[] w) {
            return logistic.computeLoss(w, totals, 0) + penaltyTotal.getValue() * logistic.computePenalty(w);
        }

        @Override
        public void gradient(double[] w, double[] out) {
            logistic.computeGradient(w, totals, 0, penaltyTotal.getValue(), out);
        }

        @Override
        public void offer(Offers offers) {
            offers.share(PerturbedResponse.COMPACT, Property.HOLDS);
        }
    }

    /** The adversary's loss sum: the negated totals of each example's loss and of the penalty. */
    private static final class WeightLoss extends ExampleTotals {
        private final double[] losses;

        WeightLoss(DroGame game) {
            super(game.logistic, game.y);
            losses = new double[totals.length];
        }

        @Override
        public void add(long round, Strategy opponent, double weight) {
            for (int k = 0; k < opponent.size(); k++) {
                logistic.computeExampleLosses(opponent.atom(k), losses);
                accumulate(-weight * opponent.weight(k), losses, logistic.computePenalty(opponent.atom(k)));
            }
        }

        @Override
        public double value(double[] p) {
            return Vectors.dot(totals, p) + penaltyTotal.getValue();
        }

        @Override
        public void gradient(double[] p, double[] out) {
            Vectors.copy(totals, out);
        }

        @Override
        public void offer(Offers offers) {
            offers.share(LinearLoss.KEY, gradient -> {
                Vectors.copy(totals, gradient);
                return penaltyTotal.getValue();
            });
        }
    }
}
