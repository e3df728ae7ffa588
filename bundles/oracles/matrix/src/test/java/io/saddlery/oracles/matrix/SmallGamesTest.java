package io.saddlery.oracles.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.matrix.SerialWorkers;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Checks the matrix solver on small games against an exact linear programme and closed forms. */
class SmallGamesTest {
    private final MatrixSolver solver = new AutomaticSolver(SerialWorkers.INSTANCE);

    private static long[][] drawGame(SplittableRandom random, int kind) {
        long[][] game = new long[random.nextInt(1, 13)][random.nextInt(1, 13)];
        for (long[] row : game) {
            Arrays.setAll(row, _ -> switch (kind) {
                case 0 -> random.nextInt(2);
                case 1 -> random.nextInt(-1, 2);
                case 2 -> random.nextInt(-1000, 1000);
                case 3 -> random.nextInt(-9, 10) * (random.nextInt(8) == 0 ? 1_000_000_000L : 1);
                default -> random.nextLong(-9, 10) << random.nextInt(40);
            });
        }
        if (random.nextInt(4) == 0) {
            game[0] = game[game.length - 1];
        }
        return game;
    }

    @Test
    void matchesExactLp() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 3000; trial++) {
            long[][] game = drawGame(random, trial % 5);
            int sign = random.nextBoolean() ? 1 : -1;
            double[][] entries =
                    TestMatrices.create(game.length, game[0].length, (i, j) -> (double) sign * (double) game[i][j]);
            Solution solution = solver.solve(
                    trial % 3 == 0 ? TestMatrices.toSparse(entries) : new Matrix.Dense(entries),
                    sign > 0,
                    StopCriteria.EXACT);
            double range = TestMatrices.computeRange(entries);
            assertThat(solution.stop()).as("trial %d", trial).isEqualTo(Solution.Stop.GAP);
            assertThat(solution.gap()).isLessThan(1e-13 * range);
            assertThat(sign * ExactLp.computeValue(game))
                    .isBetween(
                            solution.value().lower() - 2e-15 * range,
                            solution.value().upper() + 2e-15 * range);
        }
    }

    @Test
    void interiorPointMatchesExactLp() {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < 300; trial++) {
            long[][] game = drawGame(random, trial % 3);
            double[][] entries = TestMatrices.create(game.length, game[0].length, (i, j) -> (double) game[i][j]);
            NormalisedMatrix payoffs = new NormalisedMatrix(new Matrix.Dense(entries), true, SerialWorkers.INSTANCE);
            Certificate certificate = new Certificate(payoffs, StopCriteria.of(1e-8));
            InteriorPoint.solve(payoffs, certificate);
            assertThat(certificate.buildSolution().value().value())
                    .as("trial %d", trial)
                    .isCloseTo(ExactLp.computeValue(game), within(1e-8 * TestMatrices.computeRange(entries)));
        }
    }

    @Test
    void scalingAndShiftingChangeOnlyTheValue() {
        double[][] game = {{3, -1}, {-2, 1}};
        for (double[] change : new double[][] {{1e9, 0}, {1e-9, 0}, {1, 1e6}, {1, -1e15}, {5e307, 0}, {0x1p-1040, 0}}) {
            Matrix changed = new Matrix.Dense(TestMatrices.create(2, 2, (i, j) -> change[0] * game[i][j] + change[1]));
            Solution solution = solver.solve(changed, true, StopCriteria.of(1e-10));
            double value = change[0] / 7 + change[1];
            assertThat(solution.stop()).isEqualTo(Solution.Stop.GAP);
            assertThat(solution.x().atom(0)).containsExactly(new double[] {3.0 / 7, 4.0 / 7}, within(1e-14));
            assertThat(solution.value().value()).isCloseTo(value, within(32 * Math.ulp(value)));
        }
    }

    @Test
    void rejectsEmptyRaggedAndNonFiniteMatrices() {
        for (double[][] entries :
                new double[][][] {{}, {{}}, {{1, Double.NaN, 2}}, {{1, 2}, {3}}, {{Double.NEGATIVE_INFINITY}}}) {
            assertThatThrownBy(() -> solver.solve(new Matrix.Dense(entries), true, StopCriteria.EXACT))
                    .isInstanceOf(BadInput.class);
        }
    }
}
