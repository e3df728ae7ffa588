package io.saddlery.games.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.State;
import io.saddlery.numerics.CompensatedSum;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sum of a cycle's rounds, stored as one weight for each matrix. The total matrix is computed on demand. */
final class CyclicSum implements MatrixSchedule.Sum {
    private final CyclicSchedule cycle;
    private final CompensatedSum[] weights;
    private long version;
    private @Nullable Matrix total;
    private double factor;

    CyclicSum(CyclicSchedule cycle) {
        this.cycle = cycle;
        weights = new CompensatedSum[cycle.matrices().size()];
        Arrays.setAll(weights, _ -> new CompensatedSum());
    }

    @Override
    public void add(long round, double weight) {
        weights[(int) cycle.getLabel(round)].add(weight);
        invalidateTotal();
    }

    @Override
    public void clear() {
        for (CompensatedSum weight : weights) {
            weight.clear();
        }
        invalidateTotal();
    }

    private void invalidateTotal() {
        total = null;
        version++;
    }

    @Override
    public Matrix getPrototype() {
        return cycle.getPrototype();
    }

    @Override
    public synchronized Matrix getMatrix(long round) {
        if (total == null) {
            total = computeTotal();
        }
        return total;
    }

    private Matrix computeTotal() {
        int used = 0;
        int last = 0;
        for (int k = 0; k < weights.length; k++) {
            if (weights[k].getValue() != 0) {
                used++;
                last = k;
            }
        }
        if (used <= 1) {
            factor = cycle.sign() * weights[last].getValue();
            return cycle.matrices().get(last);
        }
        factor = cycle.sign();
        return Matrices.computeWeightedSum(
                cycle.matrices(),
                Arrays.stream(weights).mapToDouble(CompensatedSum::getValue).toArray());
    }

    @Override
    public synchronized double getFactor(long round) {
        getMatrix(round);
        return factor;
    }

    @Override
    public long getLabel(long round) {
        return version;
    }

    @Override
    public void persist(State state) {
        for (int k = 0; k < weights.length; k++) {
            state.part("weight" + k, weights[k]);
        }
        invalidateTotal();
    }
}
