package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.learner.ExponentialWeights;
import java.util.Arrays;
import java.util.Optional;

/** One player's two sequences in {@link MirrorProx}: the anchor z, and the look-ahead point that is played. */
abstract sealed class ProxSequence implements Stateful {
    final double[] anchor;
    final double[] point;
    /** This player's part of F(z), which predicts its next gradient. */
    final double[] prediction;

    private ProxSequence(double[] start) {
        anchor = start.clone();
        point = start.clone();
        prediction = new double[start.length];
    }

    static ProxSequence create(SeatContext player, Optional<Double> step) {
        return player.oracles().has(Simplex.KEY)
                ? new Entropic(player.start(), step)
                : new Euclidean(UpdateDomain.forPlayer(player), step);
    }

    /** Chooses this round's step, and moves the anchor against the gradient at the play. */
    abstract void moveAnchor(double[] gradient, long age);

    /** Sets the point to a step of the same size from the anchor, against the prediction. */
    abstract void lookAhead();

    @Override
    public void persist(State state) {
        state.array("anchor", anchor);
        state.array("point", point);
        state.array("prediction", prediction);
    }

    private static final class Euclidean extends ProxSequence {
        private final Projection projection;
        private final PredictionErrorStep stepSize;
        private double step;

        Euclidean(UpdateDomain region, Optional<Double> fixedStep) {
            super(region.start());
            projection = region.oracles().require(Projection.KEY);
            stepSize = new PredictionErrorStep(fixedStep, region);
        }

        @Override
        void moveAnchor(double[] gradient, long age) {
            step = stepSize.computeNextStep(gradient, prediction, point, age);
            descend(gradient, anchor);
        }

        @Override
        void lookAhead() {
            Vectors.copy(anchor, point);
            descend(prediction, point);
        }

        private void descend(double[] gradient, double[] target) {
            Vectors.addScaled(-stepSize.limitStep(step, gradient), gradient, target);
            projection.project(target);
        }

        @Override
        public void persist(State state) {
            super.persist(state);
            state.part("steps", stepSize);
        }
    }

    /** The anchor is kept as logarithms, so that a weight that underflows can recover. */
    private static final class Entropic extends ProxSequence {
        private final Optional<Double> fixedStep;
        private final double[] logAnchor;
        private double errorNorm;
        private double step;

        Entropic(double[] start, Optional<Double> fixedStep) {
            super(start);
            this.fixedStep = fixedStep;
            logAnchor = start.clone();
            ExponentialWeights.makePositive(logAnchor);
            Arrays.setAll(logAnchor, i -> Math.log(logAnchor[i]));
        }

        @Override
        void moveAnchor(double[] gradient, long age) {
            errorNorm = Math.hypot(errorNorm, ExponentialWeights.computeErrorRange(gradient, prediction));
            double adaptiveStep = errorNorm > 0 ? Math.sqrt(2 * Math.log(gradient.length)) / errorNorm : 0;
            step = fixedStep.isPresent() ? fixedStep.get() : adaptiveStep;
            descend(gradient, logAnchor, anchor);
        }

        @Override
        void lookAhead() {
            Vectors.copy(logAnchor, point);
            descend(prediction, point, point);
        }

        private void descend(double[] gradient, double[] logarithms, double[] weights) {
            for (int i = 0; i < gradient.length; i++) {
                logarithms[i] -= step * (gradient[i] - gradient[0]);
            }
            ExponentialWeights.applySoftmax(logarithms, weights);
        }

        @Override
        public void persist(State state) {
            super.persist(state);
            state.array("log-anchor", logAnchor);
            errorNorm = state.number("error-norm", errorNorm);
        }
    }
}
