package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Implements {@link IncrementalQuadraticSolver} with a quadratic model and a method that minimises it. */
record QuadraticModelSolver(QuadraticModel model, ModelMinimiser minimiser) implements IncrementalQuadraticSolver {
    @Override
    public double[] currentMinimiser() {
        return model.point();
    }

    @Override
    public void restart(double[] start) {
        Vectors.copy(start, model.point());
        model.matrix().clear();
        recentre();
        minimiser.invalidate(true);
    }

    @Override
    public void setRidge(double epsilon) {
        if (epsilon != model.matrix().getEigenvalueLowerBound()) {
            model.matrix().setRidge(epsilon);
            minimiser.invalidate(false);
        }
    }

    @Override
    public void recentre() {
        Arrays.fill(model.gradient(), 0);
    }

    @Override
    public void addTerm(double[] v, double weight) {
        Vectors.addScaled(weight, v, model.gradient());
        minimiser.updateMinimum(v, model.matrix().addTerm(v), weight);
    }

    @Override
    public void persist(State state) {
        state.part("model", model);
        state.part("minimiser", minimiser);
    }
}
