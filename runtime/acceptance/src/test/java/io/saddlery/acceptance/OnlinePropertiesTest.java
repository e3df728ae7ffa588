package io.saddlery.acceptance;

import static io.saddlery.acceptance.OnlineGames.SADDLERY;
import static io.saddlery.acceptance.OnlineGames.formatExperiment;
import static io.saddlery.acceptance.OnlineGames.runLearner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.engine.Plan;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Property tests of the online min-max learners and metrics on random games. */
class OnlinePropertiesTest {
    private static final List<String> LEARNERS = List.of(
            "ogda",
            "ommns",
            "mmflh",
            "mmflh-causal",
            "agda",
            "extragradient",
            "optimistic-gradient",
            "proximal-point",
            "follow-the-leader");
    private static final String ALL_METRICS =
            "regret-x, regret-y, sdual-gap, sne-regret, saddle-distance, average-gap, last-gap,"
                    + " dynamic-regret-x, dynamic-regret-y, dual-gap, dne-regret, dsp-regret, {type: sasp-regret, window: 9}, vi-regret,"
                    + " path-length, response-path, response-drift, gap-variation, payoff-variation, dynamic-gap-variation";

    static IntStream seeds() {
        return IntStream.range(0, 18);
    }

    private static String formatRandomDomain(SplittableRandom random) {
        String shape = List.of(
                        "box, lower: -1, upper: 2",
                        "simplex",
                        "ball, radius: 0.7",
                        "box, lower: -1, upper: 1, sum: 0.5")
                .get(random.nextInt(4));
        return "{type: %s, dimension: %d}".formatted(shape, random.nextInt(2, 5));
    }

    private static String formatRandomGame(int seed, boolean bounded, double coupling) {
        SplittableRandom random = new SplittableRandom(seed);
        String free = "{type: free, dimension: 3}";
        return "{type: quadratic, x: %s, y: %s, seed: %d, coupling: %s, curvature: %s, condition: 2, %s}"
                .formatted(
                        bounded ? formatRandomDomain(random) : free,
                        bounded ? formatRandomDomain(random) : free,
                        seed,
                        coupling,
                        random.nextDouble(0.5, 2),
                        List.of("drift: 0.02", "noise: 0.5", "switches: 4").get(seed % 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void regretsSatisfyTheirInequalities(int seed) {
        RunResult run = runLearner(
                formatRandomGame(seed, true, 2),
                120,
                LEARNERS.get(seed / 2),
                "sdual-gap, regret-x, regret-y, dual-gap, dne-regret, dynamic-regret-x, dynamic-regret-y, vi-regret, dsp-regret, sasp-regret");
        ToDoubleFunction<String> metricValue = name -> run.metric(name).value();
        double individual = metricValue.applyAsDouble("regret-x") + metricValue.applyAsDouble("regret-y");
        assertThat(individual)
                .isBetween(metricValue.applyAsDouble("sdual-gap") - 1e-9, metricValue.applyAsDouble("dual-gap") + 1e-9);
        assertThat(metricValue.applyAsDouble("dne-regret"))
                .isLessThanOrEqualTo(metricValue.applyAsDouble("dual-gap") + 1e-9);
        assertThat(metricValue.applyAsDouble("vi-regret")).isLessThanOrEqualTo(individual + 1e-9);
        assertThat(metricValue.applyAsDouble("sasp-regret"))
                .isLessThanOrEqualTo(metricValue.applyAsDouble("dsp-regret") + 1e-9);
        assertThat(metricValue.applyAsDouble("dynamic-regret-x") + metricValue.applyAsDouble("dynamic-regret-y"))
                .isCloseTo(metricValue.applyAsDouble("dual-gap"), within(1e-9));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void dspRegretEqualsDualGapWithoutCoupling(int seed) {
        RunResult run = runLearner(formatRandomGame(seed, true, 0), 80, LEARNERS.get(seed / 2), "dsp-regret, dual-gap");
        assertThat(run.metric("dsp-regret").value())
                .isCloseTo(run.metric("dual-gap").value(), within(1e-9));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void reportedBoundsHold(int seed) {
        String game = formatRandomGame(seed, true, 1.5);
        assertBounded(runLearner(game, 150, "ogda", "sdual-gap"), "sdual-gap");
        assertBounded(runLearner(game, 150, "{type: ommns, preset: theory}", "sdual-gap"), "sdual-gap");
        for (String base : List.of("ogda", "{type: ommns, preset: theory}")) {
            String learner = "{type: mmflh, preset: theory, k: %d, base: %s}".formatted(2 + seed % 4, base);
            assertBounded(runLearner(game, 150, learner, "{type: sasp-regret, window: 30}"), "sasp-regret");
        }
        assertBounded(runLearner(formatRandomGame(seed, false, 3), 100, "agda", "dual-gap"), "dual-gap");
        assertBounded(
                runLearner(formatRandomGame(seed, false, 0.3), 6, "{type: agda, preset: theory}", "dual-gap"),
                "dual-gap");
    }

    private static void assertBounded(RunResult run, String metric) {
        assertThat(run.curve(metric).bound()).as(run.identity().label()).isPresent();
        assertThat(run.metric(metric).value())
                .isLessThanOrEqualTo(run.curve(metric).bound().orElseThrow() * (1 + 1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mmflh",
                "mmflh-causal",
                "agda",
                "extragradient",
                "optimistic-gradient",
                "proximal-point",
                "follow-the-leader"
            })
    void scalingThePayoffLeavesThePlayUnchanged(String learner) {
        for (String domain : List.of(OnlineGames.FREE_DOMAIN, OnlineGames.formatBox(1))) {
            List<double[]> plays = DoubleStream.of(1, 0x1p20, 0x1p-20)
                    .mapToObj(scale -> OnlineGames.formatQuadratic(
                            domain,
                            OnlineGames.formatPhase(9, scale, 1, 2, -0.8),
                            OnlineGames.formatPhase(5, scale, 0.5, -1, 2)))
                    .map(game -> runLearner(game, 60, learner, "path-length").average())
                    .map(average -> Vectors.concatenate(average.x(), average.y()))
                    .toList();
            assertThat(plays).allSatisfy(play -> assertThat(play).containsExactly(plays.get(0), within(1e-12)));
        }
    }

    @Test
    void parallelExpertsMatchSerialBitForBit() {
        String domain = "{type: ball, dimension: 60}";
        String game = "{type: quadratic, x: %s, y: %s, drift: 0.01}".formatted(domain, domain);
        String experiment = formatExperiment(
                game, 150, "{type: mmflh, k: 4}, mmflh-causal", "dsp-regret, {type: sasp-regret, window: 9}");
        List<RunResult> serial = SADDLERY.threads(1).run(experiment);
        List<RunResult> parallel = SADDLERY.threads(5).run(experiment);
        for (int i = 0; i < serial.size(); i++) {
            assertSame(parallel.get(i), serial.get(i));
        }
    }

    private static void assertSame(RunResult run, RunResult expected) {
        assertThat(run.average().x()).containsExactly(expected.average().x());
        assertThat(run.last().y()).containsExactly(expected.last().y());
        assertThat(run.metrics()).isEqualTo(expected.metrics());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: mmflh, base: ommns}",
                "{type: mmflh-causal, base: agda}",
                "extragradient",
                "proximal-point",
                "follow-the-leader"
            })
    void resumedRunMatchesBitForBit(String learner) {
        String text =
                formatExperiment(formatRandomGame(learner.length(), true, 1), 50, learner, ALL_METRICS + ", pause");
        InMemoryCheckpoints checkpoints = new InMemoryCheckpoints();
        assertThat(playRun(text, 23, checkpoints).rounds()).isEqualTo(23);
        assertThat(checkpoints.load()).isPresent();
        assertSame(playRun(text, 0, checkpoints), playRun(text, 0, Checkpoints.NONE));
    }

    private static RunResult playRun(String text, long cancelRound, Checkpoints checkpoints) {
        Control control = new Control();
        Plan plan = SADDLERY.with(new CancellingMetric(control, cancelRound))
                .plan(Experiment.parse(text, Path.of("")), control);
        return plan.play(plan.runs().get(0), Distributor.LOCAL, checkpoints);
    }

    private static final class InMemoryCheckpoints implements Checkpoints {
        private Optional<Map<String, double[]>> state = Optional.empty();

        @Override
        public Optional<Map<String, double[]>> load() {
            return state;
        }

        @Override
        public void save(Stateful run) {
            state = State.save(run);
        }
    }

    /** Cancels the run after a round. */
    private record CancellingMetric(Control control, long cancelRound)
            implements MetricFactory<Descriptor.None>, Observer {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("pause", "Stops the run.");
        }

        @Override
        public Metric create(Descriptor.None parameters, MetricContext context) {
            context.tally(CancellingMetric.class, () -> this);
            return rounds -> Figure.exact(0);
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            if (round == cancelRound) {
                control.cancel();
            }
        }

        @Override
        public void persist(State state) {}
    }

    /** The same payoffs as a formula and as matrices use the local search and the exact solver, respectively. */
    @Test
    void searchedViRegretMatchesExactValue() {
        String box = OnlineGames.formatBox(1);
        String formulaGame =
                "{type: formula, x: %s, y: %s, payoff: 'x^2/2 + x*y - y^2/2 + 0.5*x*cos(3.141592653589793*t)'}"
                        .formatted(box, box);
        String matrixGame = OnlineGames.formatQuadratic(
                box, OnlineGames.formatPhase(1, 1, 1, 1, -0.5), OnlineGames.formatPhase(1, 1, 1, 1, 0.5));
        String learner = "{type: optimistic-gradient, step: 0.3}";
        assertThat(OnlineGames.measureMetric(formulaGame, 41, learner, "vi-regret"))
                .isCloseTo(OnlineGames.measureMetric(matrixGame, 41, learner, "vi-regret"), within(1e-6));
    }
}
