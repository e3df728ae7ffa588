package io.saddlery.numerics;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import java.util.Arrays;

/** A {@link CompensatedSum} for each coordinate. */
public final class CompensatedVector implements Stateful {
    private final double[] sum;
    private final double[] compensation;

    public CompensatedVector(int dimension) {
        sum = new double[dimension];
        compensation = new double[dimension];
    }

    public void add(double weight, double[] terms) {
        double[] sums = sum;
        double[] compensations = compensation;
        for (int i = 0; i < sums.length; i++) {
            double term = weight * terms[i];
            double next = sums[i] + term;
            compensations[i] += CompensatedSum.computeRoundingError(sums[i], term, next);
            sums[i] = next;
        }
    }

    /**
     * Adds {@code count} vectors, with the same result as one call of {@link #add} for each.
     *
     * @param columns coordinate i of vector k is {@code columns[firstColumn + i][k]}
     */
    public void addColumns(double[][] columns, int firstColumn, int count) {
        for (int i = 0; i < sum.length; i++) {
            double[] terms = columns[firstColumn + i];
            double total = sum[i];
            double error = compensation[i];
            for (int k = 0; k < count; k++) {
                double next = total + terms[k];
                error += CompensatedSum.computeRoundingError(total, terms[k], next);
                total = next;
            }
            sum[i] = total;
            compensation[i] = error;
        }
    }

    public double get(int index) {
        return sum[index] + compensation[index];
    }

    public void copyTo(double[] out) {
        for (int i = 0; i < sum.length; i++) {
            out[i] = get(i);
        }
    }

    public void clear() {
        Arrays.fill(sum, 0);
        Arrays.fill(compensation, 0);
    }

    @Override
    public void persist(State state) {
        state.array("sum", sum);
        state.array("lost", compensation);
    }
}
