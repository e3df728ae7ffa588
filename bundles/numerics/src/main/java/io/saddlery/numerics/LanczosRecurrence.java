package io.saddlery.numerics;

import java.util.Arrays;

/**
 * Builds an orthonormal basis Q of a Krylov space and the tridiagonal matrix T = QᵀAQ, by the Lanczos recurrence with
 * full reorthogonalisation (Golub and Van Loan, chapter 10). It allocates only in its constructor.
 */
public final class LanczosRecurrence {
    /** A symmetric matrix A, given by its products with vectors. */
    @FunctionalInterface
    public interface SymmetricOperator {
        /** Writes A · vector to {@code out}. */
        void apply(double[] vector, double[] out);
    }

    /** The row at index {@code size} is the residual, which the next step normalises. */
    private final double[][] basis;

    private final double[] diagonal;
    /** Entry k joins rows k − 1 and k of T. Entry 0 is the norm of the start vector. */
    private final double[] offDiagonal;

    private final double[] pivots;
    private double factoredScale;
    private int size;

    public LanczosRecurrence(int dimension) {
        basis = new double[dimension + 1][dimension];
        diagonal = new double[dimension];
        offDiagonal = new double[dimension + 1];
        pivots = new double[dimension];
    }

    /** Empties the basis; the next step starts from a copy of the nonzero vector {@code start}. */
    public void restart(double[] start) {
        Vectors.copy(start, basis[0]);
        offDiagonal[0] = Vectors.norm(start);
        size = 0;
    }

    /** Adds one vector to the basis. The residual norm must be positive, and the basis incomplete. */
    public void extend(SymmetricOperator operator) {
        double[] current = basis[size];
        double[] residual = basis[size + 1];
        Vectors.scale(1 / offDiagonal[size], current);
        operator.apply(current, residual);
        diagonal[size] = Vectors.dot(residual, current);
        Vectors.addScaled(-diagonal[size], current, residual);
        if (size > 0) {
            Vectors.addScaled(-offDiagonal[size], basis[size - 1], residual);
        }
        size++;
        for (int k = 0; k < size; k++) {
            Vectors.addScaled(-Vectors.dot(residual, basis[k]), basis[k], residual);
        }
        offDiagonal[size] = Vectors.norm(residual);
    }

    /** The number of basis vectors. */
    public int size() {
        return size;
    }

    /** The diagonal entry of T at {@code index}. */
    public double getDiagonal(int index) {
        return diagonal[index];
    }

    /** The norm of the part of A · (the last basis vector) that is outside the Krylov space. */
    public double getResidualNorm() {
        return offDiagonal[size];
    }

    /** Writes Q · coefficients to {@code out}. */
    public void combineBasis(double[] coefficients, double[] out) {
        Arrays.fill(out, 0);
        for (int k = 0; k < size; k++) {
            Vectors.addScaled(coefficients[k], basis[k], out);
        }
    }

    /** Writes T · vector to {@code out}. */
    public void multiplyTridiagonal(double[] vector, double[] out) {
        for (int k = 0; k < size; k++) {
            double before = k > 0 ? offDiagonal[k] * vector[k - 1] : 0;
            double after = k + 1 < size ? offDiagonal[k + 1] * vector[k + 1] : 0;
            out[k] = before + diagonal[k] * vector[k] + after;
        }
    }

    /** Factors shift · I + scale · T as LDLᵀ, and returns whether it is positive definite. */
    public boolean factorShifted(double shift, double scale) {
        factoredScale = scale;
        for (int k = 0; k < size; k++) {
            double entry = scale * offDiagonal[k];
            pivots[k] = shift + scale * diagonal[k] - (k > 0 ? entry * entry / pivots[k - 1] : 0);
            if (!(pivots[k] > 0)) {
                return false;
            }
        }
        return true;
    }

    /** The last entry of D after a successful {@link #factorShifted}. */
    public double getLastPivot() {
        return pivots[size - 1];
    }

    /** Solves the system of the last successful {@link #factorShifted}, overwriting the right-hand side {@code b}. */
    public void solveShifted(double[] b) {
        for (int k = 1; k < size; k++) {
            b[k] -= factoredScale * offDiagonal[k] / pivots[k - 1] * b[k - 1];
        }
        b[size - 1] /= pivots[size - 1];
        for (int k = size - 2; k >= 0; k--) {
            b[k] = (b[k] - factoredScale * offDiagonal[k + 1] * b[k + 1]) / pivots[k];
        }
    }
}
