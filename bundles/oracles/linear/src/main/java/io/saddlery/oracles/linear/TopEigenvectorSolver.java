package io.saddlery.oracles.linear;

import io.saddlery.numerics.Cholesky;
import io.saddlery.numerics.LanczosRecurrence;
import io.saddlery.numerics.SymmetricEigen;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.perturbation.Noise;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds an eigenvector of the largest eigenvalue of a symmetric matrix A. Lanczos iteration from a fixed vector gives a
 * candidate, so the result depends on A alone. That iteration cannot see eigenvectors that are orthogonal to its start,
 * so the candidate is accepted only if σI − A is shown to be positive definite for σ just above its Rayleigh quotient.
 * Otherwise a dense decomposition replaces it.
 */
final class TopEigenvectorSolver {
    /** The residual at which the iteration stops, relative to ‖A‖. */
    private static final double RESIDUAL_TOLERANCE = 1e-11;
    /** The error that is allowed in the eigenvalue, relative to ‖A‖. */
    private static final double EIGENVALUE_TOLERANCE = 1e-12;

    private static final int STEPS_PER_CONVERGENCE_TEST = 6;
    /** Below this size the check costs much less than the iteration, and always runs. */
    private static final int MIN_UNCHECKED_SIZE = 32;

    /** The matrix A, whose entries should be at most about 1 in magnitude. */
    interface SymmetricMatrix extends LanczosRecurrence.SymmetricOperator {
        /** Writes at least the lower triangle of −A. */
        void writeNegated(double[][] out);

        /** The trace if A is known to be positive semidefinite, and otherwise infinity. */
        double computeSemidefiniteTrace();
    }

    /** The n² storage of the certificate and the fallback, which many solvers never need. */
    private record DenseWorkspace(double[][] negated, Cholesky cholesky, SymmetricEigen eigen) {}

    private final SymmetricMatrix matrix;
    private final LanczosRecurrence lanczos;
    private final double[] start;
    private final double[] ritzVector;
    private final double[] image;
    private @Nullable DenseWorkspace dense;
    private double normEstimate;

    TopEigenvectorSolver(int size, SymmetricMatrix matrix) {
        this.matrix = matrix;
        lanczos = new LanczosRecurrence(size);
        start = new double[size];
        ritzVector = new double[size];
        image = new double[size];
        Noise.GAUSSIAN.draw(0, start);
    }

    /**
     * Writes a unit eigenvector to {@code out}.
     *
     * @param certify if false, the check is skipped for a large matrix on which the iteration did not break down
     */
    void solve(double[] out, boolean certify) {
        iterate(out);
        boolean brokeDown = !(lanczos.getResidualNorm() > RESIDUAL_TOLERANCE * normEstimate);
        if (!certify && !brokeDown && out.length >= MIN_UNCHECKED_SIZE && Vectors.allFinite(out)) {
            return;
        }
        matrix.apply(out, image);
        double shift = Vectors.dot(out, image) + EIGENVALUE_TOLERANCE * normEstimate + Double.MIN_NORMAL;
        if (isUpperBoundByTrace(shift)) {
            return;
        }
        int size = out.length;
        if (dense == null) {
            dense = new DenseWorkspace(new double[size][size], new Cholesky(size), new SymmetricEigen(size));
        }
        matrix.writeNegated(dense.negated());
        if (!dense.cholesky().factor(dense.negated(), size, shift)) {
            dense.eigen().decompose(dense.negated());
            Vectors.copy(dense.eigen().getEigenvector(0), out);
        }
    }

    /**
     * A sufficient test in n² operations, which succeeds for semidefinite matrices of low numerical rank. Outside the
     * Krylov space A is at most the trace that T leaves, so the Schur complement changes only the last pivot of σI − T.
     */
    private boolean isUpperBoundByTrace(double shift) {
        double remainingTrace = matrix.computeSemidefiniteTrace() * (1 + 1e-9);
        for (int k = 0; k < lanczos.size(); k++) {
            remainingTrace -= lanczos.getDiagonal(k);
        }
        double residual = lanczos.getResidualNorm();
        return remainingTrace < shift
                && lanczos.factorShifted(shift, -1)
                && lanczos.getLastPivot() * (shift - remainingTrace) >= residual * residual;
    }

    private void iterate(double[] out) {
        lanczos.restart(start);
        normEstimate = 0;
        boolean converged = false;
        while (!converged) {
            lanczos.extend(matrix);
            int steps = lanczos.size();
            double residual = lanczos.getResidualNorm();
            normEstimate = Math.max(normEstimate, Math.abs(lanczos.getDiagonal(steps - 1)) + residual);
            double tolerance = RESIDUAL_TOLERANCE * normEstimate;
            boolean exhausted = steps == out.length || !(residual > tolerance);
            if (exhausted || steps % STEPS_PER_CONVERGENCE_TEST == 0) {
                computeRitzVector(normEstimate > 0 ? normEstimate : 1);
                converged = exhausted || residual * ritzVector[steps - 1] <= tolerance;
            }
        }
        lanczos.combineBasis(ritzVector, out);
        Vectors.scale(1 / Vectors.norm(out), out);
    }

    /** Bisects for a shift just above the largest eigenvalue of T, and then applies inverse iteration. */
    private void computeRitzVector(double norm) {
        double lower = -3 * norm;
        double upper = 3 * norm;
        for (int iteration = 0; iteration < 50; iteration++) {
            double middle = 0.5 * (lower + upper);
            if (lanczos.factorShifted(middle, -1)) {
                upper = middle;
            } else {
                lower = middle;
            }
        }
        lanczos.factorShifted(upper + 1e-15 * norm, -1);
        // The off-diagonal entries are positive, so the eigenvector is too, and is not orthogonal to this start.
        Arrays.fill(ritzVector, 1);
        for (int iteration = 0; iteration < 3; iteration++) {
            lanczos.solveShifted(ritzVector);
            double length = Math.sqrt(Vectors.dot(ritzVector, ritzVector, lanczos.size()));
            for (int k = 0; k < lanczos.size(); k++) {
                ritzVector[k] /= length;
            }
        }
    }
}
