package io.saddlery.oracles.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Matrix;
import io.saddlery.api.game.EquilibriumSelector;
import io.saddlery.api.game.EquilibriumSelector.Selection;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.matrix.SerialWorkers;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks the maximum-entropy equilibrium and the quantal response against closed forms and their definitions. */
class SelectionTest {
    private static final StopCriteria GOAL = StopCriteria.of(1e-6);
    private static final double[][] DUPLICATE_SCISSORS = {{0, -1, 1, 1}, {1, 0, -1, -1}, {-1, 1, 0, 0}, {-1, 1, 0, 0}};

    private final EquilibriumSelector selector = new EntropySelector(SerialWorkers.INSTANCE);

    private Selection findMaxEntropy(double[][] game) {
        return selector.findMaxEntropy(new Matrix.Dense(game), true, GOAL);
    }

    private static double[][] drawGame(SplittableRandom random, int kind, int maxSize) {
        return TestMatrices.create(random.nextInt(1, maxSize), random.nextInt(1, maxSize), (_, _) -> switch (kind) {
            case 0 -> random.nextInt(2);
            case 1 -> random.nextInt(-1, 2);
            case 2 -> random.nextInt(5) == 0 ? random.nextInt(-2, 3) : 0;
            case 3 -> random.nextInt(11) / 10.0;
            default -> random.nextGaussian();
        });
    }

    @Test
    void splitsDuplicatesEquallyAtAnyScale() {
        double[] expected = {1.0 / 3, 1.0 / 3, 1.0 / 6, 1.0 / 6};
        for (double[] change : new double[][] {{1, 0}, {1e300, 0}, {1e-300, 0}, {1, 1e12}}) {
            Selection selection = findMaxEntropy(
                    TestMatrices.create(4, 4, (i, j) -> change[0] * DUPLICATE_SCISSORS[i][j] + change[1]));
            assertThat(selection.solution().x().atom(0)).containsExactly(expected, within(1e-13));
            assertThat(selection.solution().y().atom(0)).containsExactly(expected, within(1e-13));
            assertThat(selection.rowRatings()[3]).isCloseTo(change[1], within(1e-13 * change[0]));
        }
    }

    @Test
    void stopsAtTheBoundaryOfTheOptimalSet() {
        // Column 1 holds the value at 0; column 2 requires x1 ≥ 3 x2, and a penalty changes nothing.
        for (double penalty : new double[] {-1, -1e9}) {
            Selection selection = findMaxEntropy(new double[][] {{0, 1}, {0, -3}, {penalty, penalty}});
            assertThat(selection.solution().stop()).isEqualTo(Solution.Stop.GAP);
            assertThat(selection.solution().x().atom(0)).containsExactly(new double[] {0.75, 0.25, 0}, within(1e-11));
            assertThat(selection.solution().y().atom(0)).containsExactly(new double[] {1, 0}, within(1e-11));
            assertThat(selection.gap()).isLessThan(1e-9);
        }
    }

    @Test
    void isTheLimitOfTheQuantalResponseAndIgnoresDuplicates() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < Integer.getInteger("trials", 600); trial++) {
            double[][] game = drawGame(random, trial % 5, trial % 7 == 0 ? 40 : 9);
            int m = game.length;
            int n = game[0].length;
            Matrix matrix = trial % 3 == 0 ? TestMatrices.toSparse(game) : new Matrix.Dense(game);
            Selection selection = selector.findMaxEntropy(matrix, true, GOAL);
            double[] bounds = TestMatrices.computeBounds(game, selection.solution());
            assertThat(selection.solution().stop()).as("trial %d", trial).isEqualTo(Solution.Stop.GAP);
            assertThat(bounds[1] - bounds[0]).as("trial %d", trial).isLessThan(1e-9);
            assertThat(selection.gap()).as("trial %d", trial).isLessThan(1e-6);

            int row = random.nextInt(m);
            int column = random.nextInt(n);
            Selection duplicated = selector.findMaxEntropy(
                    new Matrix.Dense(TestMatrices.create(
                            m + 1, n + 1, (i, j) -> -game[i == 0 ? row : i - 1][j == 0 ? column : j - 1])),
                    false,
                    GOAL);
            assertThat(Arrays.stream(duplicated.rowRatings(), 1, m + 1)
                            .map(r -> -r)
                            .toArray())
                    .as("trial %d", trial)
                    .containsExactly(selection.rowRatings(), within(1e-9));

            if (Math.max(m, n) < 9 && !hasDuplicates(game)) {
                Selection limit = selector.findQuantalResponse(matrix, true, 1e-6, GOAL);
                assertThat(limit.solution().x().atom(0))
                        .as("trial %d", trial)
                        .containsExactly(selection.solution().x().atom(0), within(5e-3));
            }
        }
    }

    @Test
    void reachesBothGapsOnBadlyScaledGames() {
        SplittableRandom random = new SplittableRandom(4);
        for (int trial = 0; trial < 40; trial++) {
            double[][] game = TestMatrices.create(
                    30, 25, (i, j) -> random.nextInt(4) == 0 ? random.nextGaussian() * Math.pow(10, i % 5 - j % 5) : 0);
            Selection selection = findMaxEntropy(game);
            double[] bounds = TestMatrices.computeBounds(game, selection.solution());
            assertThat(selection.solution().stop()).as("trial %d", trial).isEqualTo(Solution.Stop.GAP);
            assertThat(bounds[1] - bounds[0]).isLessThan(1e-6 * TestMatrices.computeRange(game));
        }
    }

    private static boolean hasDuplicates(double[][] game) {
        return Arrays.stream(game).map(Arrays::toString).distinct().count() < game.length;
    }

    @Test
    void quantalResponseIsAFixedPoint() {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < Integer.getInteger("trials", 300); trial++) {
            double[][] game = drawGame(random, trial % 5, trial % 23 == 0 ? 200 : 12);
            double temperature = Math.pow(10, random.nextDouble(-4, 3));
            double scale = trial % 4 == 0 ? Math.pow(10, random.nextInt(-250, 250)) : 1;
            double[][] scaled = TestMatrices.create(game.length, game[0].length, (i, j) -> scale * game[i][j]);
            Matrix matrix = trial % 3 == 0 ? TestMatrices.toSparse(scaled) : new Matrix.Dense(scaled);
            Solution solution = selector.findQuantalResponse(matrix, true, scale * temperature, GOAL)
                    .solution();
            double[] x = solution.x().atom(0);
            double[] y = solution.y().atom(0);
            assertThat(solution.stop()).as("trial %d", trial).isEqualTo(Solution.Stop.GAP);
            assertThat(x)
                    .as("trial %d", trial)
                    .containsExactly(computeResponse(x.length, y, (i, j) -> game[i][j] / temperature), within(1e-8));
            assertThat(y)
                    .as("trial %d", trial)
                    .containsExactly(computeResponse(y.length, x, (j, i) -> -game[i][j] / temperature), within(1e-8));
        }
    }

    private static double[] computeResponse(int count, double[] opponent, TestMatrices.Entry gain) {
        double[] logits = IntStream.range(0, count)
                .mapToDouble(own -> IntStream.range(0, opponent.length)
                        .mapToDouble(other -> gain.evaluateAt(own, other) * opponent[other])
                        .sum())
                .toArray();
        double maximum = Arrays.stream(logits).max().orElseThrow();
        double total =
                Arrays.stream(logits).map(logit -> Math.exp(logit - maximum)).sum();
        return Arrays.stream(logits)
                .map(logit -> Math.exp(logit - maximum) / total)
                .toArray();
    }

    @Test
    void quantalResponseHandlesExtremeTemperaturesAndPenalties() {
        Matrix game = new Matrix.Dense(new double[][] {{3, -1}, {-2, 1}, {-1e9, -1e9}});
        for (double temperature : new double[] {1e-9, 1e-300}) {
            Solution solution =
                    selector.findQuantalResponse(game, true, temperature, GOAL).solution();
            assertThat(solution.stop()).isEqualTo(Solution.Stop.GAP);
            assertThat(solution.x().atom(0)).containsExactly(new double[] {3.0 / 7, 4.0 / 7, 0}, within(1e-8));
        }
        assertThat(selector.findQuantalResponse(game, true, 1e300, GOAL)
                        .solution()
                        .y()
                        .atom(0))
                .containsExactly(new double[] {0.5, 0.5}, within(1e-15));
    }

    @Test
    void reportsValidBoundsWhenInterrupted() {
        SplittableRandom random = new SplittableRandom(3);
        double[][] game = TestMatrices.create(90, 120, (_, _) -> random.nextGaussian());
        StopCriteria interrupted = GOAL.withListener((_, _) -> Optional.of(Solution.Stop.INTERRUPTED));
        for (Selection selection : new Selection[] {
            selector.findMaxEntropy(new Matrix.Dense(game), true, interrupted),
            selector.findQuantalResponse(new Matrix.Dense(game), true, 0.01, interrupted)
        }) {
            Solution solution = selection.solution();
            assertThat(solution.stop()).isEqualTo(Solution.Stop.INTERRUPTED);
            assertThat(new double[] {solution.value().lower(), solution.value().upper()})
                    .containsExactly(TestMatrices.computeBounds(game, solution), within(1e-14));
        }
    }

    private boolean detectsOtherEquilibrium(double[][] game) {
        Matrix matrix = new Matrix.Dense(game);
        return selector.detectsOtherEquilibrium(
                matrix, true, new AutomaticSolver(SerialWorkers.INSTANCE).solve(matrix, true, GOAL));
    }

    @Test
    void detectsOnlyEquilibriaThatAreNotUnique() {
        assertThat(detectsOtherEquilibrium(DUPLICATE_SCISSORS)).isTrue();
        assertThat(detectsOtherEquilibrium(new double[][] {{0, 1}, {0, -3}})).isTrue();
        double[] cycle = {0, 1, 0, -1};
        assertThat(detectsOtherEquilibrium(TestMatrices.create(4, 4, (i, j) -> cycle[(j - i) & 3])))
                .isTrue();
        assertThat(detectsOtherEquilibrium(TestMatrices.create(3, 3, (i, j) -> DUPLICATE_SCISSORS[i][j])))
                .isFalse();
        assertThat(detectsOtherEquilibrium(new double[][] {{3, -1}, {-2, 1}, {-5, -5}, {-5, -5}}))
                .isFalse();
        assertThat(detectsOtherEquilibrium(TestMatrices.create(99, 99, (i, j) -> i == j ? 1 : 0)))
                .isFalse();
        assertThat(detectsOtherEquilibrium(TestMatrices.create(100, 99, (i, j) -> i % 99 == j ? 1 : 0)))
                .isTrue();
    }
}
