package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.RunFailure;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Map;

/** A zero-sum linear-quadratic game over feedback gains, with no declared constants and no payoff where unstable. */
final class RegulatorGameFactory implements GameFactory<Descriptor.None> {
    private static final double[][] A = {
        {0.956488, 0.0816012, -0.0005}, {0.0741349, 0.94121, -0.000708383}, {0, 0, 0.132655}
    };
    private static final double[] B = {-0.00550808, -0.096, 0.867345};
    private static final double[] C = {0.00951892, 0.0038373, 0.001};

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("regulator", "A linear-quadratic game.");
    }

    @Override
    public Game create(Descriptor.None parameters, GameContext context) {
        Domain gains = context.domain("free", Map.of("dimension", 3));
        return new RegulatorGame(gains, gains);
    }

    private record RegulatorGame(Domain x, Domain y) implements ZeroSumGame {
        @Override
        public long label(long round) {
            return 0;
        }

        @Override
        public double value(long round, double[] k, double[] l) {
            double[][] cost = computeCost(k, l);
            return cost[0][0] + cost[1][1] + cost[2][2];
        }

        @Override
        public void gradient(long round, double[] k, double[] l, double[] gk, double[] gl) {
            double[][] costTimesLoop = multiply(computeCost(k, l), computeClosedLoop(k, l));
            double[][] covariance =
                    solveLyapunov(transpose(computeClosedLoop(k, l)), createMatrix((i, j) -> i == j ? 1 : 0));
            double[] factorK = k.clone();
            double[] factorL = l.clone();
            Vectors.scale(-1, factorL);
            Vectors.addTransposed(-1, costTimesLoop, B, factorK);
            Vectors.addTransposed(-1, costTimesLoop, C, factorL);
            Vectors.multiply(covariance, factorK, gk);
            Vectors.multiply(covariance, factorL, gl);
            Vectors.scale(2, gk);
            Vectors.scale(2, gl);
        }
    }

    private static double[][] computeClosedLoop(double[] k, double[] l) {
        return createMatrix((i, j) -> A[i][j] - B[i] * k[j] - C[i] * l[j]);
    }

    private static double[][] computeCost(double[] k, double[] l) {
        return solveLyapunov(
                computeClosedLoop(k, l), createMatrix((i, j) -> (i == j ? 1 : 0) + k[i] * k[j] - l[i] * l[j]));
    }

    /** Σ (Mᵀ)ⁿ Q Mⁿ, by doubling. */
    private static double[][] solveLyapunov(double[][] m, double[][] q) {
        double[][] power = m;
        double[][] sum = q;
        for (int doubling = 0; doubling < 30; doubling++) {
            if (Arrays.stream(power).allMatch(row -> Vectors.norm(row) < 1e-12)) {
                return sum;
            }
            double[][] previousSum = sum;
            double[][] increment = multiply(transpose(power), multiply(sum, power));
            sum = createMatrix((i, j) -> previousSum[i][j] + increment[i][j]);
            power = multiply(power, power);
        }
        throw new RunFailure("the policies are unstable");
    }

    private interface EntryFunction {
        double computeEntry(int row, int column);
    }

    private static double[][] createMatrix(EntryFunction entry) {
        double[][] matrix = new double[3][3];
        for (int i = 0; i < 9; i++) {
            matrix[i / 3][i % 3] = entry.computeEntry(i / 3, i % 3);
        }
        return matrix;
    }

    private static double[][] multiply(double[][] a, double[][] b) {
        return createMatrix((i, j) -> a[i][0] * b[0][j] + a[i][1] * b[1][j] + a[i][2] * b[2][j]);
    }

    private static double[][] transpose(double[][] a) {
        return createMatrix((i, j) -> a[j][i]);
    }
}
