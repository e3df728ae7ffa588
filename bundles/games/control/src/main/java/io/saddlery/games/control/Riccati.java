package io.saddlery.games.control;

import io.saddlery.numerics.Vectors;
import java.util.Optional;

/**
 * The problem of minimising the expected sum of sᵀQs + uᵀRu under s⁺ = As + Bu, from a state with identity covariance,
 * and its discrete algebraic Riccati equation.
 */
record Riccati(double[][] a, double[][] b, double[][] q, double[][] r) {
    private static final int MAX_DOUBLINGS = 50;
    private static final int MAX_SHIFTS = 3;

    /** A computed solution P of the equation, and its gain K for the policy u = −Ks. */
    record Result(Riccati problem, double[][] cost, double[][] gain) {
        /** Returns tr P, the expected cost. */
        double value() {
            return DenseMatrices.trace(cost);
        }

        /** Returns K row by row. */
        double[] entries() {
            return Vectors.concatenate(gain);
        }

        /**
         * Bounds the difference between any two of tr P, the cost of K, and the minimum over all stabilising gains.
         * The bound does not rely on the iteration that computed P, and is infinite if it cannot be proven.
         *
         * <p>Let E(P) be the residual of the equation. If R + BᵀPB and E(P) are positive definite, completing the
         * square shows that tr P is below the cost of every stabilising gain. That is verified for P − δX, where
         * X = I + MᵀXM for the closed loop M, since this shift adds about δI to the residual. The cost of K is within
         * ‖E(P)‖ tr X of tr P.
         */
        double computeErrorBound() {
            int size = cost.length;
            double[][] loop = DenseMatrices.scale(1, problem.a());
            DenseMatrices.addProduct(-1, problem.b(), gain, loop);
            double[][] x = DenseMatrices.identity(size, 1);
            if (!new LyapunovSolver(size).solve(loop, true, x)) {
                return Double.POSITIVE_INFINITY;
            }
            double error = DenseMatrices.frobeniusNorm(problem.computeResidual(cost, gain))
                    + 4 * Math.ulp(DenseMatrices.frobeniusNorm(cost) + DenseMatrices.frobeniusNorm(problem.q()));
            double shift = 2 * error;
            for (int attempt = 0; attempt < MAX_SHIFTS; attempt++, shift *= 16) {
                double[][] shifted = DenseMatrices.scale(1, cost);
                for (int i = 0; i < size; i++) {
                    for (int j = 0; j <= i; j++) {
                        shifted[i][j] -= shift * x[i][j];
                        shifted[j][i] = shifted[i][j];
                    }
                }
                if (problem.isLowerBound(shifted)) {
                    return (shift + error) * DenseMatrices.trace(x);
                }
            }
            return Double.POSITIVE_INFINITY;
        }
    }

    /** Finds the stabilising solution, for which Q and R need not be definite. */
    Optional<Result> findStationaryPoint() {
        return DenseMatrices.solve(r, DenseMatrices.transpose(b))
                .flatMap(weighted -> iterateDoubling(DenseMatrices.multiply(b, weighted)))
                .flatMap(cost -> computeGain(cost).map(gain -> new Result(this, cost, gain)));
    }

    /** Finds the best stabilising gain, if the cost is bounded below. */
    Optional<Result> findMinimum() {
        return findStationaryPoint().filter(result -> isConvexInInput(result.cost()));
    }

    private boolean isConvexInInput(double[][] cost) {
        return DenseMatrices.isPositiveDefinite(DenseMatrices.addCongruence(r, 1, b, cost));
    }

    private boolean isLowerBound(double[][] cost) {
        return isConvexInInput(cost)
                && computeGain(cost)
                        .filter(gain -> DenseMatrices.isPositiveDefinite(computeResidual(cost, gain)))
                        .isPresent();
    }

    /** Returns K = (R + BᵀPB)⁻¹BᵀPA. */
    private Optional<double[][]> computeGain(double[][] cost) {
        return DenseMatrices.solve(
                DenseMatrices.addCongruence(r, 1, b, cost),
                DenseMatrices.multiply(DenseMatrices.transpose(b), DenseMatrices.multiply(cost, a)));
    }

    /** Returns Q + KᵀRK + MᵀPM − P with M = A − BK. In this form an error in K has only a second-order effect. */
    private double[][] computeResidual(double[][] cost, double[][] gain) {
        double[][] loop = DenseMatrices.scale(1, a);
        DenseMatrices.addProduct(-1, b, gain, loop);
        double[][] residual = DenseMatrices.addCongruence(DenseMatrices.addCongruence(q, 1, gain, r), 1, loop, cost);
        for (int i = 0; i < residual.length; i++) {
            Vectors.addScaled(-1, cost[i], residual[i]);
        }
        return residual;
    }

    /** Runs the structure-preserving doubling algorithm (Chu, Fan, Lin and Wang, 2004) from G = BR⁻¹Bᵀ. */
    private Optional<double[][]> iterateDoubling(double[][] g) {
        double[][] power = a;
        double[][] h = DenseMatrices.scale(1, q);
        for (int k = 0; k < MAX_DOUBLINGS; k++) {
            if (DenseMatrices.frobeniusNorm(power) < 1e-30) {
                return Optional.of(h);
            }
            double[][] w = DenseMatrices.identity(a.length, 1);
            DenseMatrices.addProduct(1, g, h, w);
            Optional<double[][]> wa = DenseMatrices.solve(w, power);
            Optional<double[][]> wg = DenseMatrices.solve(w, g);
            if (wa.isEmpty() || wg.isEmpty()) {
                break;
            }
            DenseMatrices.addProduct(1, DenseMatrices.multiply(power, wg.get()), DenseMatrices.transpose(power), g);
            DenseMatrices.addProduct(1, DenseMatrices.multiply(DenseMatrices.transpose(power), h), wa.get(), h);
            power = DenseMatrices.multiply(power, wa.get());
        }
        return Optional.empty();
    }
}
