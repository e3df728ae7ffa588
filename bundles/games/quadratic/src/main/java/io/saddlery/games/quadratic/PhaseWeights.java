package io.saddlery.games.quadratic;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.CompensatedSum;
import java.util.Arrays;
import java.util.stream.Stream;

/** The weight of each phase in a sum, and the weighted sum of one diagonal block of the matrices, computed lazily. */
final class PhaseWeights implements Stateful {
    private final AffineRounds rounds;
    private final int first;
    private final int size;
    private final CompensatedSum[] weights;
    private double[][] sum = new double[0][];
    private volatile boolean stale = true;

    PhaseWeights(AffineRounds rounds, int first, int size) {
        this.rounds = rounds;
        this.first = first;
        this.size = size;
        weights =
                Stream.generate(CompensatedSum::new).limit(rounds.phaseCount()).toArray(CompensatedSum[]::new);
    }

    void add(int phase, double weight) {
        weights[phase].add(weight);
        invalidate();
    }

    /** Adds {@code count} rounds of weight 1. */
    void addRounds(int phase, int count) {
        weights[phase].addOnes(count);
        invalidate();
    }

    double weightOf(int phase) {
        return weights[phase].getValue();
    }

    void clear() {
        for (CompensatedSum weight : weights) {
            weight.clear();
        }
        invalidate();
    }

    private void invalidate() {
        if (!stale) {
            stale = true;
        }
    }

    double[][] matrix() {
        if (stale) {
            recomputeMatrix();
        }
        return sum;
    }

    private synchronized void recomputeMatrix() {
        if (!stale) {
            return;
        }
        if (sum.length != size) {
            sum = new double[size][size];
        }
        for (double[] row : sum) {
            Arrays.fill(row, 0);
        }
        for (int phase = 0; phase < weights.length; phase++) {
            if (weightOf(phase) != 0) {
                addBlock(weightOf(phase), rounds.matrix(phase));
            }
        }
        stale = false;
    }

    private void addBlock(double weight, double[][] matrix) {
        for (int i = 0; i < size; i++) {
            double[] from = matrix[first + i];
            double[] to = sum[i];
            for (int j = 0; j < size; j++) {
                to[j] += weight * from[first + j];
            }
        }
    }

    @Override
    public void persist(State state) {
        for (int phase = 0; phase < weights.length; phase++) {
            state.part(String.valueOf(phase), weights[phase]);
        }
        invalidate();
    }
}
