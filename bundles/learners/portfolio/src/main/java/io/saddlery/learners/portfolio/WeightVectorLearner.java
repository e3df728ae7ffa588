package io.saddlery.learners.portfolio;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.numerics.Vectors;

/** The base of the portfolio learners that keep their next play as a weight vector. */
abstract class WeightVectorLearner implements SeatLearner {
    final double[] weights;

    WeightVectorLearner(double[] start) {
        weights = start;
    }

    final void normaliseWeights() {
        Vectors.scale(1 / Vectors.sum(weights), weights);
    }

    @Override
    public final void play(Strategy out) {
        out.set(weights);
    }

    @Override
    public boolean restart(double[] point) {
        Vectors.copy(point, weights);
        return true;
    }

    @Override
    public void persist(State state) {
        state.array("weights", weights);
    }
}
