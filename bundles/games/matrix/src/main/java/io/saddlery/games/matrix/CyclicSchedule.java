package io.saddlery.games.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import io.saddlery.numerics.matrix.MatrixNormBounds;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;

/** A schedule of matrices that are known in advance and played cyclically, {@code roundsEach} rounds at a time. */
record CyclicSchedule(List<Matrix> matrices, long roundsEach, double sign, OptionalLong rounds)
        implements MatrixSchedule {
    @Override
    public Matrix getPrototype() {
        return matrices.getFirst();
    }

    @Override
    public Matrix getMatrix(long round) {
        return matrices.get((int) getLabel(round));
    }

    @Override
    public double getFactor(long round) {
        return sign;
    }

    @Override
    public long getLabel(long round) {
        return matrices.size() == 1 ? 0 : Math.floorMod(Math.floorDiv(round - 1, roundsEach), matrices.size());
    }

    @Override
    public Sum createSum() {
        return new CyclicSum(this);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(Lipschitz.KEY, () -> new Lipschitz(computeMaxNorm(MatrixNormBounds::computeGradientBound)));
        offers.supply(Smooth.KEY, () -> new Smooth(computeMaxNorm(MatrixNormBounds::computeSpectralBound), 1));
    }

    private double computeMaxNorm(ToDoubleFunction<Matrix> norm) {
        return matrices.stream().mapToDouble(norm).max().orElseThrow();
    }

    @Override
    public void persist(State state) {}
}
