package io.saddlery.games.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the learning games against known optima, closed forms and direct search. */
class LearningGamesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final Path CHECKOUT = Path.of(System.getProperty("saddlery.checkout"));
    private static final Path SYNTHETIC = CHECKOUT.resolve("examples/learning/synthetic-samples.csv");

    @TempDir
    Path directory;

    private static Path requireDataFile(String name) {
        Path file = CHECKOUT.resolve("../shared/data/classification/" + name);
        assumeTrue(Files.exists(file));
        return file;
    }

    private static String createGame(String type, Path file, String options) {
        return "{type: " + type + ", file: '" + file + "', " + options + "}";
    }

    private static Answer solveGame(String game) {
        return SADDLERY.solve("game: " + game, StopCriteria.of(1e-10));
    }

    private Path writeTable(String text) throws IOException {
        return Files.writeString(directory.resolve("samples.csv"), text);
    }

    @ParameterizedTest
    @CsvSource({
        "heart_scale, false, 0, 0.3787752433", "heart_scale, false, 0.1, 0.5101474963",
        "breast_cancer.csv, true, 0, 0.1024165658", "breast_cancer.csv, true, 0.1, 0.1818612215"
    })
    void matchesKnownOptima(String name, boolean standardise, double epsilon, double optimum) {
        Answer answer = solveGame(createGame(
                "robust-logistic", requireDataFile(name), "standardise: " + standardise + ", epsilon: " + epsilon));
        assertThat(answer.solution().stop()).isEqualTo(Solution.Stop.GAP);
        assertThat(answer.solution().value().lower()).isCloseTo(optimum, within(2e-10));
        assertThat((double) answer.details().get("worst-case-objective")).isCloseTo(optimum, within(2e-10));
    }

    @Test
    void shareOfOneIsPlainRegression() {
        assertThat(solveGame(createGame("dro-logistic", requireDataFile("heart_scale"), "share: 1"))
                        .solution()
                        .value()
                        .value())
                .isCloseTo(0.3787752433, within(2e-10));
    }

    @ParameterizedTest
    @CsvSource({
        "dro-logistic, share: 0.5",
        "dro-logistic, share: 0.1",
        "dro-logistic, share: 0.001",
        "robust-logistic, epsilon: 0.1",
        "robust-logistic, epsilon: 50"
    })
    void closesTheGapOnFeaturesOfVeryDifferentSizes(String type, String option) {
        assertThat(solveGame(createGame(type, requireDataFile("breast_cancer.csv"), option + ", intercept: true"))
                        .solution()
                        .gap())
                .isLessThan(1e-8);
    }

    @Test
    void adversaryWeightsTheExampleNearerTheBoundary() throws IOException {
        // The margins are w and 2w, so the optimum is that of log(1 + exp(−w)) + c·w², at w = ln 3 for this c.
        double ridge = 0.125 / Math.log(3);
        Solution solution = solveGame(
                        createGame("dro-logistic", writeTable("a,label\n1,1\n-2,0\n"), "share: 0.5, ridge: " + ridge))
                .solution();
        assertThat(solution.value().value()).isCloseTo(Math.log(4 / 3.0) + Math.log(3) / 8, within(1e-10));
        assertThat(solution.x().mean()[0]).isCloseTo(Math.log(3), within(1e-4));
        assertThat(solution.y().mean()[0]).isCloseTo(1, within(1e-8));
    }

    /** With one feature, the game's value is the minimum of a convex function of one weight. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-8, 1, 1e4})
    void certifiedBoundsContainTheValueFoundByTernarySearch(double scale) throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        for (int exampleCount : new int[] {2, 7, 49}) {
            // Small integers give ties, zeros and contradictory labels.
            double[] margins = random.ints(exampleCount, -1, 4)
                    .mapToDouble(margin -> scale * margin)
                    .toArray();
            Path file = writeTable(IntStream.range(0, exampleCount)
                    .mapToObj(i -> (i % 2 == 0 ? -margins[i] : margins[i]) + "," + i % 2 + "\n")
                    .collect(Collectors.joining("", "a,label\n", "")));
            for (double ridge : new double[] {1e-6, 0.005, 100}) {
                for (double fraction : new double[] {1, 0.7, 1e-3}) {
                    assertBoundsContainMinimum(
                            createGame("dro-logistic", file, "share: " + fraction + ", ridge: " + ridge),
                            w -> computeTailLoss(margins, w, 0, fraction) + ridge * w * w);
                }
                for (double epsilon : new double[] {0, 0.3 * scale, 5 * scale}) {
                    assertBoundsContainMinimum(
                            createGame("robust-logistic", file, "epsilon: " + epsilon + ", ridge: " + ridge),
                            w -> computeTailLoss(margins, w, epsilon * Math.abs(w), 1) + ridge * w * w);
                }
            }
        }
    }

    /** The mean logistic loss of the worst {@code fraction} of the examples. */
    private static double computeTailLoss(double[] margins, double w, double shift, double fraction) {
        double[] losses = Arrays.stream(margins)
                .map(margin -> shift - margin * w)
                .map(z -> Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z))))
                .sorted()
                .toArray();
        double remaining = 1;
        double sum = 0;
        for (int i = losses.length - 1; i >= 0; i--) {
            double weight = Math.min(remaining, 1 / (fraction * losses.length));
            sum += weight * losses[i];
            remaining -= weight;
        }
        return sum;
    }

    private static void assertBoundsContainMinimum(String game, DoubleUnaryOperator objective) {
        double low = -1e4;
        double high = 1e4;
        for (int i = 0; i < 160; i++) {
            double step = (high - low) / 3;
            if (objective.applyAsDouble(low + step) < objective.applyAsDouble(high - step)) {
                high -= step;
            } else {
                low += step;
            }
        }
        Figure value = solveGame(game).solution().value();
        assertThat(value.certified()).as(game).isTrue();
        assertThat(objective.applyAsDouble(low)).as(game).isBetween(value.lower() - 1e-13, value.upper() + 1e-13);
        assertThat(value.upper() - value.lower()).as(game).isLessThan(1e-8);
    }

    @Test
    void boostingClassifiesAnIntervalWithThreeStumps() throws IOException {
        Answer answer = solveGame(createGame("boosting", writeTable("a,label\n1,no\n2,yes\n3,no\n"), ""));
        assertThat(answer.solution().value().value()).isCloseTo(1 / 3.0, within(1e-10));
        assertThat((double) answer.details().get("least-margin")).isCloseTo(1 / 3.0, within(1e-10));
        assertThat(answer.details()).containsEntry("accuracy", 1.0);
        assertThat(answer.details().get("model").toString())
                .contains("feature=a, above=1.5, class=yes", "above=2.5, class=no");
    }

    @Test
    void savedModelUsesOriginalFeatureUnits() throws IOException {
        Path file = writeTable("a,b,label\n100,7,0\n110,7,0\n130,7,1\n160,7,1\n");
        Map<String, Object> details = solveGame(
                        createGame("robust-logistic", file, "standardise: true, intercept: true"))
                .details();
        Map<?, ?> model = (Map<?, ?>) details.get("model");
        double[] weights = (double[]) model.get("weights");
        double loss = DoubleStream.of(100, 110, 130, 160)
                .map(a -> (a > 120 ? 1 : -1) * (weights[0] * a + weights[1] * 7 + (double) model.get("intercept")))
                .map(margin -> Math.log(1 + Math.exp(-margin)) / 4)
                .sum();
        assertThat((double) details.get("mean-loss")).isCloseTo(loss, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(strings = {"boosting", "dro-logistic", "robust-logistic"})
    void sumsAndGradientsAgreeWithThePayoff(String type) {
        Capabilities game = SADDLERY.game(createGame(type, SYNTHETIC, ""));
        Payoff payoff = game.require(Payoff.KEY);
        SplittableRandom random = new SplittableRandom(1);
        for (Seat seat : Seat.values()) {
            LossSum sum = game.require(LossSum.key(seat));
            double[] own = drawPoint(game, seat, random);
            double[] next = drawPoint(game, seat, random);
            Arrays.setAll(next, j -> own[j] + 1e-6 * (next[j] - own[j]));
            double[] totals = new double[2];
            for (int t = 1; t <= 100; t++) {
                double[] other = drawPoint(game, seat.other(), random);
                sum.add(t, Strategy.pure(other), 0.01);
                totals[0] += 0.01 * seat.sign() * payoff.value(t, seat.pick(own, other), seat.pick(other, own));
                totals[1] += 0.01 * seat.sign() * payoff.value(t, seat.pick(next, other), seat.pick(other, next));
            }
            LossSum restored = game.require(LossSum.key(seat));
            State.restore(restored, State.save(sum).orElseThrow());
            double[] gradient = new double[own.length];
            restored.total().gradient(own, gradient);
            assertThat(restored.total().value(own)).isCloseTo(totals[0], within(1e-13));
            assertThat(Vectors.dot(gradient, next) - Vectors.dot(gradient, own))
                    .isCloseTo(totals[1] - totals[0], within(1e-10));
        }
    }

    private static double[] drawPoint(Capabilities game, Seat seat, SplittableRandom random) {
        Domain domain = game.require(Game.KEY).domain(seat);
        double[] point = random.doubles(domain.dimension(), -1, 1).toArray();
        game.of(domain).require(Projection.KEY).project(point);
        return point;
    }
}
