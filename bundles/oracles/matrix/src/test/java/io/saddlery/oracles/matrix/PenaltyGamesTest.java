package io.saddlery.oracles.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Matrix;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.matrix.PayoffScale;
import io.saddlery.numerics.matrix.SerialWorkers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Games with entries far larger than the others, solved at the default gap. */
class PenaltyGamesTest {
    private static final StopCriteria DEFAULT_GOAL = StopCriteria.of(1e-6);
    private static final double[] PENALTIES = {-1e4, -1e7, 1e7, -1e9, 1e12, -1e12};

    private final MatrixSolver solver = new AutomaticSolver(SerialWorkers.INSTANCE);
    private final SplittableRandom random = new SplittableRandom(7);

    private enum Pattern {
        CELL,
        ROW,
        COLUMN,
        MOST_ROWS,
        MOST_COLUMNS,
        OUTSIDE_BLOCK,
        FEW_CELLS,
        MOST_CELLS,
        FEW_CELLS_OF_BOTH_SIGNS
    }

    /** The multiple of the penalty that replaces an entry, or 0 for an ordinary entry. */
    private int drawPenaltySign(Pattern pattern, int i, int j, int size) {
        int blockSize = Math.max(2, size / 4);
        return switch (pattern) {
            case CELL -> i == 1 && j == 0 ? 1 : 0;
            case ROW -> i == 1 ? 1 : 0;
            case COLUMN -> j == 1 ? 1 : 0;
            case MOST_ROWS -> i >= blockSize ? 1 : 0;
            case MOST_COLUMNS -> j >= blockSize ? 1 : 0;
            case OUTSIDE_BLOCK -> Math.max(i, j) >= blockSize ? Integer.signum(i - j) : 0;
            case FEW_CELLS -> random.nextInt(2 * size) == 0 ? 1 : 0;
            case MOST_CELLS -> random.nextInt(10) < 7 ? 1 : 0;
            case FEW_CELLS_OF_BOTH_SIGNS -> random.nextInt(size) == 0 ? random.nextInt(2) * 2 - 1 : 0;
        };
    }

    private double[][] createGame(Pattern pattern, double penalty, int size, TestMatrices.Entry ordinary) {
        return TestMatrices.create(size, size + 1, (i, j) -> {
            int sign = drawPenaltySign(pattern, i, j, size);
            return sign == 0 ? ordinary.evaluateAt(i, j) : sign * penalty;
        });
    }

    @Test
    void smallGamesMatchTheExactLinearProgramme() {
        List<String> failures = new ArrayList<>();
        for (Pattern pattern : Pattern.values()) {
            for (int trial = 0; trial < 90; trial++) {
                double penalty = PENALTIES[trial % PENALTIES.length];
                double[][] game = createGame(pattern, penalty, random.nextInt(2, 13), (_, _) -> random.nextInt(-9, 10));
                double expected = ExactLp.computeValue(Arrays.stream(game)
                        .map(row -> Arrays.stream(row).mapToLong(Math::round).toArray())
                        .toArray(long[][]::new));
                int sign = random.nextBoolean() ? 1 : -1;
                double[][] entries = TestMatrices.create(game.length, game[0].length, (i, j) -> sign * game[i][j]);
                Solution solution = solver.solve(
                        random.nextBoolean() ? TestMatrices.toSparse(entries) : new Matrix.Dense(entries),
                        sign > 0,
                        DEFAULT_GOAL);
                double error = Math.abs(sign * solution.value().value() - expected);
                if (solution.stop() != Solution.Stop.GAP || error > 1e-4 + 16 * Math.ulp(expected)) {
                    failures.add("%s, penalty %s, trial %d: %s for %s, %s%n"
                            .formatted(pattern, penalty, trial, solution.value(), expected, solution.stop()));
                }
            }
        }
        assertThat(failures).isEmpty();
    }

    @Test
    void largeGamesReachTheScaleOfTheirOrdinaryEntries() {
        List<String> failures = new ArrayList<>();
        for (Pattern pattern : Pattern.values()) {
            for (double penalty : PENALTIES) {
                for (boolean sparse : new boolean[] {false, true}) {
                    double[][] game = createGame(
                            pattern,
                            penalty,
                            100,
                            (_, _) -> sparse && random.nextInt(4) > 0 ? 0 : random.nextGaussian());

                    Solution solution = solver.solve(
                            sparse ? TestMatrices.toSparse(game) : new Matrix.Dense(game), true, DEFAULT_GOAL);

                    double[] bounds = TestMatrices.computeBounds(game, solution);
                    if (solution.stop() != Solution.Stop.GAP
                            || bounds[1] - bounds[0] > 1e-4 + 1e-14 * Math.abs(bounds[0])) {
                        failures.add("%s, penalty %s: %s, %s%n"
                                .formatted(pattern, penalty, Arrays.toString(bounds), solution.stop()));
                    }
                }
            }
        }
        assertThat(failures).isEmpty();
    }

    @Test
    void penaltiesOfAnySizeLeaveTheValueOfTheRemainingGame() {
        for (double penalty : new double[] {1e15, 1e30, 1e300, Double.MAX_VALUE}) {
            for (double shift : new double[] {0, 1e6}) {
                double[][] game = {
                    {shift + 3, shift - 1, penalty}, {shift - 2, shift + 1, shift}, {-penalty, shift + 9, shift}
                };
                Solution solution = solver.solve(new Matrix.Dense(game), true, DEFAULT_GOAL);
                assertThat(solution.stop()).isEqualTo(Solution.Stop.GAP);
                assertThat(solution.value().value()).isCloseTo(shift + 1.0 / 7, within(1e-6));
            }
        }
    }

    @Test
    void gamesWithoutPenaltiesKeepTheirWholeRangeAsTheScale() {
        List<TestMatrices.Entry> families = List.of(
                (_, _) -> random.nextGaussian(),
                (_, _) -> 1000 + random.nextDouble(),
                (_, _) -> random.nextInt(-1, 2),
                (_, _) -> random.nextInt(10) == 0 ? random.nextGaussian() : 0,
                (i, j) -> Math.exp(-(i - j) * (i - j) / 200.0));
        for (TestMatrices.Entry family : families) {
            PayoffScale scale = new PayoffScale(
                    new Matrix.Dense(TestMatrices.create(200, 200, family)), true, SerialWorkers.INSTANCE);
            assertThat(scale.computeOrdinaryFraction()).isEqualTo(1);
        }
    }
}
