package io.saddlery.numerics.matrix;

import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Builds and solves a large system D + Σ vvᵀ by a blocked Cholesky factorisation. A direction in which it is singular
 * up to rounding is left out of the solution, as interior-point methods need (Wright, 1999).
 */
public final class NormalEquations {
    private static final int DEPTH = OuterProducts.MAX_DEPTH;
    private static final double SINGULARITY_TOLERANCE = 1e-16;

    private final double[][] upper;
    private final double[] inversePivots;
    private final double[][] pending;
    private final OuterProducts products;
    private int pendingCount;

    public NormalEquations(int size, WorkerPool workers) {
        upper = new double[size][size];
        inversePivots = new double[size];
        pending = new double[DEPTH][size];
        products = new OuterProducts(size, size, workers);
    }

    /** Resets the system to the diagonal matrix D. */
    public void reset(double[] diagonal) {
        for (int i = 0; i < upper.length; i++) {
            Arrays.fill(upper[i], 0);
            upper[i][i] = diagonal[i];
        }
        pendingCount = 0;
    }

    public void addOuterProduct(double[] vector) {
        Vectors.copy(vector, pending[pendingCount++]);
        if (pendingCount == DEPTH) {
            flushPending();
        }
    }

    private void flushPending() {
        products.addSymmetric(upper, 1, pending, pendingCount, 0);
        pendingCount = 0;
    }

    /** Factors the system, and returns false if {@code stopped} interrupted it. */
    public boolean factor(BooleanSupplier stopped) {
        return factor(SINGULARITY_TOLERANCE, stopped);
    }

    /** Treats a pivot as 0 if it is at most {@code tolerance} times its diagonal entry. */
    public boolean factor(double tolerance, BooleanSupplier stopped) {
        flushPending();
        int size = upper.length;
        double[] diagonal = new double[size];
        Arrays.setAll(diagonal, i -> upper[i][i]);
        for (int first = 0; first < size; first += DEPTH) {
            int end = Math.min(size, first + DEPTH);
            for (int i = first; i < end; i++) {
                for (int k = first; k < i; k++) {
                    Vectors.addScaled(-upper[k][i], upper[k], upper[i], i, size);
                }
                inversePivots[i] = upper[i][i] > tolerance * diagonal[i] ? 1 / Math.sqrt(upper[i][i]) : 0;
                Arrays.fill(upper[i], 0, i, 0);
                Vectors.scale(inversePivots[i], upper[i]);
            }
            products.addSymmetric(upper, -1, Arrays.copyOfRange(upper, first, end), end - first, end);
            if (stopped.getAsBoolean()) {
                return false;
            }
        }
        return true;
    }

    /** Replaces the right-hand side by the solution. */
    public void solve(double[] b) {
        for (int i = 0; i < b.length; i++) {
            b[i] *= inversePivots[i];
            Vectors.addScaled(-b[i], upper[i], b, i + 1, b.length);
        }
        for (int i = b.length - 1; i >= 0; i--) {
            b[i] = (b[i] - Vectors.dot(upper[i], b, i + 1, b.length)) * inversePivots[i];
        }
    }
}
