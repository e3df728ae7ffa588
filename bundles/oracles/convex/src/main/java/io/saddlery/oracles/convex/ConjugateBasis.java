package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Conjugate directions w with wᵀAw = 1 that span a face, so that the inverse of A on the face is Σ wwᵀ. Each has one
 * entry, called a slot, for each free coordinate. This square-root form (Potter, 1963; Goldfarb and Idnani, 1983) stays
 * positive definite, and loses half as many digits as the explicit inverse.
 */
final class ConjugateBasis implements Stateful {
    private final double[][] rows;
    private final int[] rowIndices;
    private final double[] coefficients;
    private final double[] combination;
    private int rank;
    private int slotCount;

    ConjugateBasis(int dimension) {
        int width = (dimension + 7) / 8 * 8;
        rows = new double[width][width];
        rowIndices = IntStream.range(0, width).toArray();
        coefficients = new double[width];
        combination = new double[width];
    }

    int getSlotCount() {
        return slotCount;
    }

    void clear() {
        rank = 0;
        slotCount = 0;
    }

    /** Appends a slot that is 0 in every direction. */
    void addSlot() {
        for (int r = 0; r < rank; r++) {
            rows[r][slotCount] = 0;
        }
        slotCount++;
    }

    /** Removes a slot that is 0 in every direction; the last slot moves to its index. */
    void removeSlot(int slot) {
        slotCount--;
        for (int r = 0; r < rank; r++) {
            rows[r][slot] = rows[r][slotCount];
        }
    }

    void addDirection(double[] direction, double scale) {
        double[] row = rows[rank++];
        for (int s = 0; s < slotCount; s++) {
            row[s] = scale * direction[s];
        }
    }

    /** out = A⁻¹b on the face. */
    void solve(double[] b, double[] out) {
        Vectors.multiply(rows, getPaddedRank(), b, slotCount, coefficients);
        combineDirections(out);
    }

    private void combineDirections(double[] out) {
        if (slotCount <= Vectors.MAX_SHORT_WIDTH) {
            int width = (slotCount + 7) / 8 * 8;
            Arrays.fill(combination, 0, width, 0);
            Vectors.addShortRows(coefficients, rows, rowIndices, rank, combination, width);
            System.arraycopy(combination, 0, out, 0, slotCount);
            return;
        }
        Arrays.fill(out, 0, slotCount, 0);
        Arrays.fill(coefficients, rank, getPaddedRank(), 0);
        Vectors.addRows(coefficients, rows, rowIndices, getPaddedRank(), out, 0, slotCount);
    }

    /** The kernels are fastest on groups of four rows, so the rank is rounded up and the extra rows get weight 0. */
    private int getPaddedRank() {
        return (rank + 3) / 4 * 4;
    }

    /** Adds vvᵀ to A. Afterwards A⁻¹v is {@code image} times the returned factor. */
    double addRankOne(double[] v, double[] image) {
        solve(v, image);
        double denominator = 1 + Vectors.dot(coefficients, coefficients, rank);
        subtractOuter(image, 1 / (denominator + Math.sqrt(denominator)));
        return 1 / denominator;
    }

    private void subtractOuter(double[] vector, double scale) {
        Arrays.fill(coefficients, rank, getPaddedRank(), 0);
        int width = (slotCount + 3) / 4 * 4;
        System.arraycopy(vector, 0, combination, 0, slotCount);
        Arrays.fill(combination, slotCount, width, 0);
        Vectors.addOuter(-scale, coefficients, getPaddedRank(), combination, width, rows);
    }

    /** Applies a Householder reflection so that only one direction is nonzero in {@code slot}, and removes that one. */
    void eliminateSlot(int slot) {
        int pivot = 0;
        for (int r = 0; r < rank; r++) {
            coefficients[r] = rows[r][slot];
            if (Math.abs(coefficients[r]) > Math.abs(coefficients[pivot])) {
                pivot = r;
            }
        }
        double norm = Math.sqrt(Vectors.dot(coefficients, coefficients, rank));
        if (norm > 0) {
            coefficients[pivot] += Math.copySign(norm, coefficients[pivot]);
            combineDirections(combination);
            subtractOuter(combination, 1 / (norm * Math.abs(coefficients[pivot])));
            double[] dropped = rows[pivot];
            rows[pivot] = rows[--rank];
            rows[rank] = dropped;
        }
    }

    /** Zeroes {@code slot} in every direction by adding multiples of a direction of zero curvature. */
    void cancelSlot(int slot, double[] nullDirection) {
        for (int r = 0; r < rank; r++) {
            coefficients[r] = rows[r][slot];
        }
        subtractOuter(nullDirection, 1 / nullDirection[slot]);
    }

    @Override
    public void persist(State state) {
        rank = state.count("rank", rank);
        slotCount = state.count("slots", slotCount);
        state.array("rows", Arrays.copyOf(rows, rank));
    }
}
