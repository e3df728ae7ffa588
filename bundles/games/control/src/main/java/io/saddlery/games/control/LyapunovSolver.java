package io.saddlery.games.control;

/** Solves X = C + MXMᵀ by Smith's doubling iteration, without allocating. An instance belongs to one thread. */
final class LyapunovSolver {
    private static final int MAX_DOUBLINGS = 45;

    private final double[][] power;
    private final double[][] powerTransposed;
    private final double[][] product;

    LyapunovSolver(int size) {
        power = new double[size][size];
        powerTransposed = new double[size][size];
        product = new double[size][size];
    }

    /**
     * Replaces C by Σ MᵏCMᵀᵏ.
     *
     * @param transposed whether to use Mᵀ in place of M
     * @return false if the powers of M do not vanish, which means that M is not stable
     */
    boolean solve(double[][] m, boolean transposed, double[][] c) {
        if (transposed) {
            DenseMatrices.transpose(m, power);
        } else {
            DenseMatrices.scale(1, m, power);
        }
        for (int k = 0; k < MAX_DOUBLINGS && !(DenseMatrices.frobeniusNorm(power) < 1e-9); k++) {
            DenseMatrices.addProduct(
                    1, DenseMatrices.multiply(power, c, product), DenseMatrices.transpose(power, powerTransposed), c);
            DenseMatrices.scale(1, DenseMatrices.multiply(power, power, product), power);
        }
        return DenseMatrices.frobeniusNorm(power) < 1e-9;
    }
}
