package io.saddlery.oracles.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Matrix;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.SerialWorkers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks the matrix solver's bounds, limits and determinism on games that need its first-order methods. */
class LargeGamesTest {
    private final Saddlery saddlery = Saddlery.onClasspath().threads(1);
    private final SplittableRandom random = new SplittableRandom(5);

    private double[][] drawGaussian(int rows, int columns) {
        return TestMatrices.create(rows, columns, (_, _) -> random.nextGaussian());
    }

    private double[][] drawNearlyLowRank(int size) {
        double[][] left = drawGaussian(size, 5);
        double[][] right = drawGaussian(size, 5);
        return TestMatrices.create(size, size, (i, j) -> Vectors.dot(left[i], right[j]) + 0.1 * random.nextGaussian());
    }

    private Map<String, double[][]> drawGames() {
        double[][] half = drawGaussian(151, 151);
        return Map.of(
                "gaussian", drawGaussian(170, 190),
                "wide", drawGaussian(90, 3000),
                "tall", drawGaussian(3000, 20),
                "low rank", drawNearlyLowRank(160),
                "antisymmetric", TestMatrices.create(151, 151, (i, j) -> half[i][j] - half[j][i]),
                "repeated", TestMatrices.create(200, 200, (i, j) -> half[i / 2][j / 2]),
                "sparse", TestMatrices.create(300, 300, (_, _) -> random.nextInt(40) == 0 ? random.nextGaussian() : 0),
                "heavy tails",
                        TestMatrices.create(
                                120, 120, (_, _) -> random.nextGaussian() / Math.pow(random.nextDouble(), 2)),
                "smooth", TestMatrices.create(300, 300, (i, j) -> Math.exp(-(i - j) * (i - j) / 200.0)),
                "hilbert", TestMatrices.create(100, 100, (i, j) -> 1.0 / (i + j + 1)));
    }

    private static void assertCertified(String name, double[][] game, Solution solution, double gap) {
        double range = TestMatrices.computeRange(game);
        double[] bounds = TestMatrices.computeBounds(game, solution);
        assertThat(new double[] {solution.value().lower(), solution.value().upper()})
                .as(name)
                .containsExactly(bounds, within(1e-14 * range));
        assertThat(bounds[1] - bounds[0]).as(name).isLessThanOrEqualTo(gap * range);
        for (Strategy strategy : List.of(solution.x(), solution.y())) {
            assertThat(Arrays.stream(strategy.atom(0)).min().orElseThrow()).isNotNegative();
            assertThat(Arrays.stream(strategy.atom(0)).sum()).isCloseTo(1, within(1e-15));
        }
    }

    @Test
    void reachesEveryGapOnEveryKindOfGame() {
        drawGames().forEach((name, game) -> {
            for (double gap : new double[] {1e-3, 1e-6, 1e-10, 0}) {
                Solution solution = saddlery.solve(
                        name.equals("sparse") ? TestMatrices.toSparse(game) : new Matrix.Dense(game),
                        true,
                        StopCriteria.of(gap));
                assertThat(solution.stop()).as("%s to %s", name, gap).isEqualTo(Solution.Stop.GAP);
                assertCertified(name, game, solution, Math.max(gap, 1e-13));
            }
        });
    }

    private double[][] scaleRowsAndColumns(double[][] game) {
        double[] scales = random.doubles(game.length + game[0].length, -2, 2)
                .map(exponent -> Math.pow(10, exponent))
                .toArray();
        return TestMatrices.create(
                game.length, game[0].length, (i, j) -> scales[i] * game[i][j] * scales[game.length + j]);
    }

    @Test
    void sparseInteriorPointSolvesBandedAndArrowGames() {
        Map.<String, TestMatrices.Entry>of(
                        "diagonal", (i, j) -> i % 140 == j ? Math.pow(10, random.nextDouble(-3, 3)) : 0,
                        "banded", (i, j) -> Math.abs(i - j) < 20 ? random.nextDouble(-1, 1) : 0,
                        "arrow", (i, j) -> i == 0 || j == 0 ? -random.nextDouble() / 99 : i % 140 == j ? 1 : 0)
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(kind -> {
                    double[][] game = TestMatrices.create(155, 140, kind.getValue());
                    NormalisedMatrix payoffs =
                            new NormalisedMatrix(TestMatrices.toSparse(game), true, SerialWorkers.INSTANCE);
                    Certificate certificate = new Certificate(payoffs, StopCriteria.of(1e-8));
                    NewtonSystem system = new SparseFactorisation(payoffs, () -> false)
                            .findWithin(1e12)
                            .orElseThrow();
                    InteriorPoint.solve(payoffs, certificate, system);
                    assertCertified(kind.getKey(), game, certificate.buildSolution(), 1e-8);
                });
    }

    @Test
    void sparsifiedFactorSolvesBadlyScaledCoveringGame() {
        double[][] game = scaleRowsAndColumns(TestMatrices.create(
                380, 400, (i, j) -> i == j % 380 || random.nextInt(130) == 0 ? random.nextDouble(0.1, 1) : 0));
        NormalisedMatrix payoffs = new NormalisedMatrix(new Matrix.Dense(game), true, SerialWorkers.INSTANCE);
        Certificate certificate = new Certificate(payoffs, StopCriteria.of(1e-8));
        InteriorPoint.solve(
                payoffs,
                certificate,
                new SparseFactorisation(payoffs, () -> false).findApproximate().orElseThrow());
        assertCertified("covering", game, certificate.buildSolution(), 1e-8);
    }

    @Test
    void equilibrationLetsFirstOrderStepsSolveBadlyScaledGames() {
        double[][] dense = scaleRowsAndColumns(drawGaussian(150, 170));
        double[][] sparse = scaleRowsAndColumns(
                TestMatrices.create(500, 500, (_, _) -> random.nextInt(25) == 0 ? random.nextGaussian() : 0));
        for (double[][] game : List.of(dense, sparse)) {
            NormalisedMatrix payoffs = new NormalisedMatrix(new Matrix.Dense(game), true, SerialWorkers.INSTANCE);
            Certificate certificate = new Certificate(payoffs, StopCriteria.of(1e-6));
            FirstOrderSolver method = new FirstOrderSolver(payoffs, certificate, certificate.getBest());
            for (int stage = 0; stage < 12 && !certificate.isFinished(); stage++) {
                method.runStage(5e7);
            }
            assertCertified("scaled", game, certificate.buildSolution(), 1e-6);
        }
    }

    @Test
    void matchesClosedFormOfDiagonalGame() {
        double harmonic =
                IntStream.rangeClosed(1, 150).mapToDouble(k -> 1.0 / k).sum();
        assertThat(saddlery.solve(TestMatrices.create(150, 150, (i, j) -> i == j ? i + 1 : 0), 0)
                        .value()
                        .value())
                .isCloseTo(1 / harmonic, within(1e-12));
    }

    @Test
    void sixteenBitEntriesReachAGapFarBelowTheirRounding() {
        double[][] game = drawNearlyLowRank(120);
        NormalisedMatrix payoffs = new NormalisedMatrix(new Matrix.Dense(game), true, SerialWorkers.INSTANCE);
        Certificate certificate = new Certificate(payoffs, StopCriteria.of(1e-11));
        FirstOrderSolver method = new FirstOrderSolver(payoffs, certificate, certificate.getBest());
        for (int stage = 0; stage < 40 && !certificate.isFinished(); stage++) {
            method.runStage(1e8);
        }
        assertCertified("low rank", game, certificate.buildSolution(), 1e-11);
    }

    @Test
    void oneStageOfPolishingReachesTheGapWithinTheSupports() {
        for (double[][] game : List.of(drawGaussian(260, 300), drawNearlyLowRank(280))) {
            NormalisedMatrix payoffs = new NormalisedMatrix(new Matrix.Dense(game), true, SerialWorkers.INSTANCE);
            Certificate certificate = new Certificate(payoffs, StopCriteria.of(2e-5));
            FirstOrderSolver method = new FirstOrderSolver(payoffs, certificate, certificate.getBest());
            while (!method.isReadyToPolish()) {
                method.runStage(1e9);
            }
            StrategyPair start = method.getPair();
            assertThat(certificate.getGap()).isGreaterThan(3 * certificate.getTargetGap());
            method.runStage(1e9);
            Solution solution = certificate.buildSolution();
            assertCertified("polished", game, solution, 2e-5);
            assertThat(IntStream.range(0, game.length).filter(i -> start.x()[i] == 0))
                    .isNotEmpty()
                    .allMatch(i -> solution.x().atom(0)[i] == 0);
        }
    }

    private static boolean predictLargeSupport(double[][] game) {
        NormalisedMatrix payoffs = new NormalisedMatrix(new Matrix.Dense(game), true, SerialWorkers.INSTANCE);
        return SupportPredictor.exceedsSupport(payoffs, new Certificate(payoffs, StopCriteria.of(0)).getBest(), 16);
    }

    @Test
    void predictsALargeSupportOnlyForRandomAndCoveringGames() {
        double[][] factors = drawGaussian(1000, 8);
        assertThat(predictLargeSupport(drawGaussian(500, 500))).isTrue();
        assertThat(predictLargeSupport(TestMatrices.create(500, 500, (i, j) -> i == j ? -1 - i : 0)))
                .isTrue();
        assertThat(predictLargeSupport(TestMatrices.create(500, 500, (i, j) -> i == j || i == 0 ? 1 : 0)))
                .isFalse();
        assertThat(predictLargeSupport(
                        TestMatrices.create(500, 500, (i, j) -> Vectors.dot(factors[i], factors[500 + j]))))
                .isFalse();
    }

    @Test
    void resultIsIndependentOfThreadCount() {
        Matrix game = new Matrix.Dense(drawNearlyLowRank(620));
        Solution serial = saddlery.solve(game, true, StopCriteria.EXACT);
        Solution parallel = saddlery.threads(3).solve(game, true, StopCriteria.EXACT);
        assertThat(parallel.x().atom(0)).containsExactly(serial.x().atom(0));
        assertThat(parallel.y().atom(0)).containsExactly(serial.y().atom(0));
    }

    @Test
    void returnsValidBoundsAtTimeLimit() {
        double[][] game = drawGaussian(200, 200);
        double previous = Double.POSITIVE_INFINITY;
        for (int allowed : new int[] {0, 5, 20, 40}) {
            AtomicInteger calls = new AtomicInteger();
            StopCriteria goal = StopCriteria.EXACT.withListener((lower, upper) ->
                    Optional.of(Solution.Stop.TIME_LIMIT).filter(_ -> calls.incrementAndGet() > allowed));
            Solution solution = saddlery.solve(new Matrix.Dense(game), true, goal);
            assertThat(solution.stop()).isEqualTo(Solution.Stop.TIME_LIMIT);
            assertCertified("limited", game, solution, previous);
            previous = solution.gap() / TestMatrices.computeRange(game) + 1e-14;
        }
    }
}
