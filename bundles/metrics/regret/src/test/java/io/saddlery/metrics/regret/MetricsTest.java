package io.saddlery.metrics.regret;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Solution;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the regret, gap and variation metrics against their definitions on scalar quadratic games. */
class MetricsTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath().with(new ScriptedLearner());
    private static final String BOX = "{type: box, dimension: 1, lower: -1, upper: 1}";
    private static final String FREE = "{type: free, dimension: 1}";
    private static final String ALL = """
            [regret-x, regret-y, sdual-gap, sne-regret, saddle-distance, average-gap, last-gap, dynamic-regret-x,
              dynamic-regret-y, dual-gap, dne-regret, dsp-regret, {type: sasp-regret, window: 7}, vi-regret, path-length,
              response-path, response-drift, gap-variation, payoff-variation, dynamic-gap-variation]""";

    private static RunResult run(String domain, List<String> phases, int rounds, String metrics) {
        return SADDLERY.run(
                        """
                        game: {type: quadratic, x: %s, y: %s, phases: %s}
                        rounds: %d
                        checkpoints: 6
                        learners: [scripted]
                        %s
                        """.formatted(domain, domain, phases, rounds, metrics.isEmpty() ? "" : "metrics: " + metrics))
                .getFirst();
    }

    /** The last case has more phases than {@link RoundTotals} caches, and every third has no coupling. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 300})
    void everyPointOfEveryCurveIsTheDefinitionAtThatHorizon(int count) {
        SplittableRandom random = new SplittableRandom(count);
        List<String> phases = new ArrayList<>();
        List<ScalarQuadratic> cycle = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ScalarQuadratic quadratic = new ScalarQuadratic(
                    random.nextDouble(0.2, 2),
                    count % 3 == 2 ? 0 : random.nextDouble(-2, 2),
                    random.nextDouble(0.2, 2),
                    random.nextDouble(-2, 2),
                    random.nextDouble(-2, 2));
            int length = count > 10 ? 1 : random.nextInt(1, 12);
            phases.add(quadratic.formatPhase(length));
            cycle.addAll(Collections.nCopies(length, quadratic));
        }
        RunResult run = run(BOX, phases, count + 30, ALL);
        long[] horizons = run.curve("regret-x").rounds();
        for (int i = 0; i < horizons.length; i++) {
            int index = i;
            ReferenceMetrics expected = new ReferenceMetrics(IntStream.range(0, (int) horizons[i])
                    .mapToObj(t -> cycle.get(t % cycle.size()))
                    .toList());
            expected.computeExactMetrics().forEach((name, value) -> {
                Figure figure = run.curve(name).figures().get(index);
                assertThat(figure.value()).as("%s at %d", name, horizons[index]).isCloseTo(value, within(1e-9));
                assertThat(figure.certified()).as(name).isTrue();
                assertThat(value).as(name).isBetween(figure.lower() - 1e-9, figure.upper() + 1e-9);
                assertThat(figure.upper() - figure.lower()).as(name).isLessThan(1e-5);
            });
            expected.computeGridMetrics()
                    .forEach((name, value) -> assertThat(
                                    run.curve(name).figures().get(index).value())
                            .as("%s at %d", name, horizons[index])
                            .isCloseTo(value, within(2e-3 * Math.abs(value) + 1e-9)));
        }
    }

    /** The thread count changes which rounds are queued together, and which thread evaluates them. */
    @ParameterizedTest
    @ValueSource(strings = {"dsp-regret", "dne-regret", "gap-variation", "payoff-variation", "dynamic-gap-variation"})
    void queuedRoundsGiveTheSameBitsOnAnyNumberOfThreads(String metric) {
        String yaml = """
                {game: {type: quadratic, noise: 0.3, x: {type: box, dimension: 1, lower: -1}, y: {type: box, dimension: 1, lower: -1}},
                 rounds: 600, checkpoints: 4, learners: [scripted], metrics: [%s]}""".formatted(metric);
        assertThat(SADDLERY.threads(3).run(yaml).getFirst().curve(metric).figures())
                .hasSize(4)
                .isEqualTo(
                        SADDLERY.threads(1).run(yaml).getFirst().curve(metric).figures());
    }

    @Test
    void roundWithoutSaddlePointFailsInThatRound() {
        RunResult result = SADDLERY.run("""
                {game: {type: quadratic, x: {type: free, dimension: 1}, y: {type: box, dimension: 1},
                        phases: [{rounds: 700, P: [[1]], Q: [[1]]}, {rounds: 100, Q: [[1]], a: [1]}]},
                 rounds: 3000, checkpoints: 2, learners: [scripted], metrics: [dne-regret]}""").getFirst();
        assertThat(result.reason()).contains("round 701");
    }

    @Test
    void saspRegretIsNegativeWhenPlayTracksEveryRound() {
        List<ScalarQuadratic> rounds = IntStream.rangeClosed(1, 30)
                .mapToObj(t -> new ScalarQuadratic(1, 0, 1, -ScriptedLearner.getX(t), ScriptedLearner.getY(t)))
                .toList();
        RunResult run = run(
                BOX, rounds.stream().map(quadratic -> quadratic.formatPhase(1)).toList(), 30, ALL);
        assertThat(run.metric("sasp-regret").value())
                .isNegative()
                .isCloseTo(new ReferenceMetrics(rounds).computeExactMetrics().get("sasp-regret"), within(1e-9));
    }

    @Test
    void variationIsCertifiedOnlyWhereTheChangeIsLinear() {
        String first = new ScalarQuadratic(1, 0.5, 1, 0, 0).formatPhase(5);
        RunResult linear = run(BOX, List.of(first, new ScalarQuadratic(1, 0.5, 1, 0.25, -0.5).formatPhase(5)), 10, ALL);
        assertThat(linear.metric("payoff-variation")).isEqualTo(Figure.exact(0.75));
        assertThat(linear.metric("gap-variation").certified()).isTrue();
        RunResult curved = run(BOX, List.of(first, new ScalarQuadratic(2, 0.5, 1, 0, 0).formatPhase(5)), 10, ALL);
        assertThat(curved.metric("payoff-variation")).isEqualTo(new Figure(0.5, 0.5, Double.POSITIVE_INFINITY, false));
        assertThat(curved.metric("gap-variation").certified()).isFalse();
    }

    @Test
    void variationIsInfiniteOnAFreeDomainUnlessNothingChanges() {
        String first = new ScalarQuadratic(1, 0.5, 1, 0, 0).formatPhase(5);
        RunResult changing = run(FREE, List.of(first, new ScalarQuadratic(1, 0.5, 1, 0.25, 0).formatPhase(5)), 10, ALL);
        RunResult fixed = run(FREE, List.of(first, first), 10, ALL);
        for (String name : List.of("gap-variation", "payoff-variation", "dynamic-gap-variation")) {
            assertThat(changing.metric(name).value()).as(name).isEqualTo(Double.POSITIVE_INFINITY);
            assertThat(fixed.metric(name).value()).as(name).isCloseTo(0, within(1e-12));
        }
    }

    @Test
    void unboundedLossGivesInfiniteRegret() {
        RunResult run = run(
                FREE,
                List.of(new ScalarQuadratic(0, 1, 0, 0, 0).formatPhase(1)),
                10,
                "[regret-x, dual-gap, response-path, vi-regret]");
        assertThat(run.metrics()).hasSize(4);
        assertThat(run.metrics().values()).allMatch(figure -> figure.value() == Double.POSITIVE_INFINITY);
    }

    @Test
    void defaultMetricsDependOnGameKind() {
        assertThat(run(BOX, List.of(new ScalarQuadratic(1, 1, 1, 0, 0).formatPhase(1)), 10, "")
                        .metrics())
                .containsOnlyKeys("regret-x", "regret-y", "sdual-gap", "average-gap");
        assertThat(run(BOX, List.of(new ScalarQuadratic(0, 1, 0, 0, 0).formatPhase(1)), 10, "")
                        .metrics())
                .containsOnlyKeys("regret-x", "regret-y", "average-gap");
    }

    @Test
    void stalledSaddlePointGivesEstimate() {
        Strategy origin = Strategy.pure(0);
        Solution stalled = new Solution(origin, origin, new Figure(1, 0.5, 1.5, true), Solution.Stop.STALLED);
        Solution reached = new Solution(origin, origin, new Figure(1, 0.75, 1.25, true), Solution.Stop.GAP);
        assertThat(Figures.widenForSaddle(stalled, Figure.exact(3))).isEqualTo(Figure.estimate(3));
        assertThat(Figures.widenForSaddle(reached, Figure.exact(3))).isEqualTo(new Figure(3, 2.5, 3.5, true));
    }
}
