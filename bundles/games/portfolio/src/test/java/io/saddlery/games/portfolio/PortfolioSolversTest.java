package io.saddlery.games.portfolio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.numerics.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortfolioSolversTest {
    private static final double[] SPREADS = {0, 1e-6, 1e-4, 1e-3, 0.003, 0.01, 0.1, 0.9};

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"nyse_o, 250.597075", "sp500, 4.068627", "msci, 1.505693", "djia, 1.239928"})
    void findsTheBestRebalancedPortfolioOfRealMarkets(String name, double wealth) {
        Answer answer = solveReal(name, 0);
        assertThat(Math.exp(-answer.solution().value().value())).isCloseTo(wealth, within(1e-6));
        assertThat((double) answer.details().get("rebalanced-wealth")).isCloseTo(wealth, within(1e-6));
        assertThat(answer.solution().gap()).isLessThan(1e-9);
    }

    @ParameterizedTest
    @CsvSource({"djia, 0.20736116783701225", "nyse_o, -3.2986198914484017"})
    void findsTheValueOfRealMarketsUnderManipulation(String name, double value) {
        assertThat(solveReal(name, 0.01).solution().value().value()).isCloseTo(value, within(1e-11));
    }

    private static Answer solveReal(String name, double spread) {
        Path file =
                Path.of(System.getProperty("saddlery.checkout"), "../shared/data/portfolio", name + ".relatives.csv");
        assumeTrue(Files.exists(file));
        return TestMarkets.SADDLERY.solve(
                "game: {type: portfolio, relatives: '" + file + "', manipulation: " + spread + "}", StopCriteria.EXACT);
    }

    @Test
    void splitsEvenlyBetweenCashAndAStockThatDoublesAndHalves() throws IOException {
        Solution solution = solve(new double[][] {{1, 2}, {1, 0.5}}, 0);
        assertThat(solution.x().atom(0)).containsExactly(new double[] {0.5, 0.5}, within(1e-14));
        assertThat(solution.value().value()).isCloseTo(-Math.log(9.0 / 8), within(1e-15));
    }

    @Test
    void spreadsTheSlackEvenlyWhereManipulationCannotMoveTheInvestor() throws IOException {
        Solution solution = solve(new double[][] {{1, 1.5, 1}}, 0.1);
        assertThat(solution.x().atom(0)).containsExactly(0, 1, 0);
        assertThat(solution.y().atom(0)).containsExactly(new double[] {0.95, 1.1, 0.95}, within(1e-15));
    }

    @Test
    void satisfiesSaddlePointOptimalityConditions() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < Integer.getInteger("saddlery.fuzz", 300); trial++) {
            double[][] relatives = TestMarkets.generateRelatives(random);
            int n = relatives[0].length;
            double spread = SPREADS[random.nextInt(SPREADS.length)];
            Solution solution = solve(relatives, spread);
            double[] x = solution.x().atom(0);
            double[] y = solution.y().atom(0);
            double[] gx = new double[n];
            double[] gy = new double[n];
            double value = 0;
            for (double[] day : relatives) {
                TestMarkets.addGradients(day, x, y, gx, gy);
                value += TestMarkets.computePayoff(day, x, y);
            }
            Vectors.scale(-1, gy);
            double tolerance = 1e-11 * relatives.length;
            String description = "trial " + trial + ": " + relatives.length + " x " + n + " at " + spread;
            assertThat(TestMarkets.computeSlackOfX(gx, x) + TestMarkets.computeSlackOfY(gy, y, spread))
                    .as(description)
                    .isLessThan(tolerance);
            assertThat(solution.value().value()).as(description).isCloseTo(value, within(tolerance));
            assertThat(solution.gap()).as(description).isBetween(0.0, tolerance);
            assertThat(solution.stop()).as(description).isEqualTo(Solution.Stop.GAP);
            assertThat(Vectors.sum(x)).isCloseTo(1, within(1e-14));
            assertThat(Vectors.sum(y)).isCloseTo(n, within(1e-12));
            assertThat(Arrays.stream(x).min().orElseThrow()).isNotNegative();
            assertThat(Arrays.stream(y)
                            .map(factor -> Math.abs(factor - 1))
                            .max()
                            .orElseThrow())
                    .isLessThan(spread + 1e-15);
        }
    }

    @Test
    void satisfiesBestResponseOptimalityConditions() throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < Integer.getInteger("saddlery.fuzz", 300); trial++) {
            double[][] relatives = TestMarkets.generateRelatives(random);
            double spread = SPREADS[random.nextInt(SPREADS.length)];
            Capabilities game = TestMarkets.SADDLERY.game(TestMarkets.writeGame(directory, relatives, spread));
            double perturbationScale = new double[] {0, 0, 0.01, 1, 1e4}[random.nextInt(5)];
            double[] linear = random.doubles(relatives[0].length)
                    .map(u -> perturbationScale * u)
                    .toArray();
            int rounds = trial % 20 == 0 ? 0 : relatives.length;
            for (Seat seat : Seat.values()) {
                LossSum sum = game.require(LossSum.key(seat));
                List<double[]> opponents = new ArrayList<>();
                for (int t = 1; t <= rounds; t++) {
                    opponents.add(TestMarkets.samplePoint(game, seat.other(), random));
                    sum.add(t, Strategy.pure(opponents.get(t - 1)), 1);
                }
                BestResponse response = game.of(sum.total()).require(BestResponse.KEY);
                double[] best = TestMarkets.samplePoint(game, seat, random);
                double actual = response.minimise(linear, best);
                double[][] gradients = new double[2][best.length];
                double value = Vectors.dot(linear, best);
                for (int t = 0; t < rounds; t++) {
                    double[] x = seat.pick(best, opponents.get(t));
                    double[] y = seat.pick(opponents.get(t), best);
                    TestMarkets.addGradients(relatives[t], x, y, gradients[0], gradients[1]);
                    value += seat.sign() * TestMarkets.computePayoff(relatives[t], x, y);
                }
                double[] gradient = linear.clone();
                Vectors.addScaled(seat.sign(), gradients[seat.pick(0, 1)], gradient);
                double tolerance = 1e-11 * (1 + rounds + perturbationScale);
                String description =
                        "trial " + trial + ", " + seat + ": " + rounds + " x " + best.length + " at " + spread;
                assertThat(
                                seat == Seat.X
                                        ? TestMarkets.computeSlackOfX(gradient, best)
                                        : TestMarkets.computeSlackOfY(gradient, best, spread))
                        .as(description)
                        .isLessThan(tolerance);
                assertThat(actual).as(description).isCloseTo(value, within(tolerance));
                assertThat(actual - response.lowerBound()).as(description).isBetween(0.0, tolerance);
                assertThat(sum.total().domain().violation(best)).as(description).isLessThan(1e-13);
            }
        }
    }

    private Solution solve(double[][] relatives, double spread) throws IOException {
        return TestMarkets.SADDLERY
                .solve("game: " + TestMarkets.writeGame(directory, relatives, spread), StopCriteria.EXACT)
                .solution();
    }
}
