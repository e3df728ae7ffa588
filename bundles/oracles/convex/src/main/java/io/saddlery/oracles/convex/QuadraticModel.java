package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;

/** A quadratic whose Hessian gains rank-one terms, represented by its gradient at its last minimiser. */
record QuadraticModel(IncrementalHessian matrix, double[] point, double[] gradient) implements Stateful {
    static QuadraticModel of(int[] blockSizes, double[] start) {
        IncrementalHessian matrix = new IncrementalHessian(blockSizes);
        return new QuadraticModel(matrix, start.clone(), new double[matrix.getPaddedDimension()]);
    }

    @Override
    public void persist(State state) {
        state.part("matrix", matrix);
        state.array("point", point);
        state.array("slope", gradient);
    }
}
