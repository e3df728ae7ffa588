package io.saddlery.acceptance;

import static io.saddlery.acceptance.OnlineGames.SADDLERY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.RunResult;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the claim in the header of each online min-max example. Runs are ordered by sweep, learner and seed. */
class OnlineExamplesTest {
    /** Reads an example with one seed and few checkpoints, since solving at each takes most of the time. */
    private static Experiment readExample(String name, int checkpointCount) {
        Path file = Path.of(System.getProperty("saddlery.checkout"), "examples", name + ".yaml");
        return Experiment.read(file).with(List.of("seeds=1", "checkpoints=" + checkpointCount));
    }

    /** Runs an example, and checks that every reported bound holds at every checkpoint. */
    private static List<RunResult> runExample(String name, int checkpointCount) {
        List<RunResult> runs =
                SADDLERY.plan(readExample(name, checkpointCount), new Control()).execute();
        for (RunResult run : runs) {
            assertThat(run.status()).as(run.reason()).isEqualTo(RunResult.Status.DONE);
            for (Curve curve : run.curves().values()) {
                for (int i = 0; i < curve.bounds().length; i++) {
                    assertThat(curve.figures().get(i).value()).isLessThanOrEqualTo(curve.bounds()[i] + 1e-9);
                }
            }
        }
        return runs;
    }

    private static double getValue(RunResult run, String metric) {
        return run.metric(metric).value();
    }

    /** Interpolates the curve linearly in ln t. */
    private static double interpolateAt(Curve curve, double round) {
        int next = 1;
        while (curve.rounds()[next] < round) {
            next++;
        }
        double from = (double) curve.rounds()[next - 1];
        double fraction = Math.log(round / from) / Math.log((double) curve.rounds()[next] / from);
        return (1 - fraction) * curve.figures().get(next - 1).value()
                + fraction * curve.figures().get(next).value();
    }

    /** The increase over the last decade divided by that over the previous one: 1 for ln T, 3.16 for √T, 10 for T. */
    private static double computeDecadeRatio(RunResult run, String metric) {
        Curve curve = run.curve(metric);
        double middle = interpolateAt(curve, (double) run.rounds() / 10);
        return (getValue(run, metric) - middle) / (middle - interpolateAt(curve, (double) run.rounds() / 100));
    }

    @ParameterizedTest
    @CsvSource({
        "theorem-1-ogda, sdual-gap, true",
        "theorem-2-ommns, sdual-gap, true",
        "affine-vi, vi-regret, true",
        "cournot, vi-regret, false"
    })
    void regretGrowsLogarithmically(String name, String metric, boolean expectsBound) {
        List<RunResult> runs = runExample("ommo/" + name, 12);
        assertThat(runs.getFirst().curve(metric).bound().isPresent()).isEqualTo(expectsBound);
        for (RunResult run : runs) {
            assertThat(run.metric(metric).certified()).isTrue();
            assertThat(getValue(run, metric)).isPositive();
            assertThat(computeDecadeRatio(run, metric))
                    .as(run.identity().label())
                    .isBetween(0.6, 1.5);
        }
    }

    @Test
    void paperFigureSeparatesLogarithmicFromSquareRootGrowth() {
        List<RunResult> runs = runExample("paper", 12);
        assertThat(computeDecadeRatio(runs.get(0), "sdual-gap")).isBetween(0.6, 1.5);
        assertThat(computeDecadeRatio(runs.get(1), "sdual-gap")).isBetween(0.6, 1.5);
        assertThat(computeDecadeRatio(runs.get(2), "sdual-gap")).isBetween(2.3, 4.0);
    }

    @Test
    void manipulationHidesPortfolioRegretFromTheStaticGap() {
        List<RunResult> runs = runExample("ommo/example-3-3-portfolio", 1);
        for (int i = 0; i < 3; i++) {
            assertThat(runs.get(3 * i).curve("sdual-gap").theorem()).isEqualTo("OMMO theorem 2");
            assertThat(getValue(runs.get(i), "sdual-gap")).isCloseTo(getValue(runs.get(i), "regret-x"), within(1e-8));
            RunResult manipulated = runs.get(6 + i);
            assertThat(Math.abs(getValue(manipulated, "sdual-gap"))).isLessThan(getValue(manipulated, "regret-x") / 10);
        }
    }

    @Test
    void dynamicRegretIsSublinearOnlyForTheEnsembles() {
        List<RunResult> runs = runExample("ommo/theorem-3-7-dynamic", 1);
        double[] growth = new double[3];
        for (int i = 0; i < 3; i++) {
            assertThat(getValue(runs.get(6 + i), "gap-variation"))
                    .isCloseTo(getValue(runs.get(i), "gap-variation"), within(1e-3));
            growth[i] = getValue(runs.get(6 + i), "dsp-regret") / getValue(runs.get(i), "dsp-regret");
        }
        // The last horizon is 16 times the first.
        assertThat(growth[0]).isLessThan(4);
        assertThat(growth[1]).isLessThan(4);
        assertThat(growth[2]).isCloseTo(16, within(1.0));
    }

    @Test
    void windowRegretIsLinearOnlyForTheBaseLearner() {
        List<RunResult> runs = runExample("ommo/theorem-b-2-windows", 1);
        assertThat(runs.get(0).curve("sasp-regret").theorem()).isEqualTo("OMMO theorem B.2");
        assertThat(runs.get(1).curve("sasp-regret").theorem()).isEqualTo("OMMO theorem B.3");
        for (int i = 0; i < 3; i++) {
            assertThat(getValue(runs.get(4 + i), "sasp-regret")).isLessThan(1.5 * getValue(runs.get(i), "sasp-regret"));
        }
        assertThat(getValue(runs.get(7), "sasp-regret")).isGreaterThan(3 * getValue(runs.get(3), "sasp-regret"));
    }

    @Test
    void adversaryKeepsNashRegretSmallFarFromTheSaddlePoint() {
        List<RunResult> runs = runExample("ommo/adaptive-adversary", 1);
        assertThat(runs)
                .allSatisfy(run -> assertThat(getValue(run, "dne-regret")).isLessThanOrEqualTo(1));
        assertThat(getValue(runs.getFirst(), "saddle-distance")).isGreaterThan(0.5);
    }

    @Test
    void averagePlayMissesTheSaddlePoint() {
        RunResult run = runExample("ommo/corollary-3-4-average", 1).getFirst();
        assertThat(getValue(run, "sdual-gap")).isCloseTo(0.19, within(0.005));
        assertThat(getValue(run, "saddle-distance")).isCloseTo(Math.log(2) / 2, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"linear-quadratic", "lqr-imitation"})
    void controlGapBarelyGrowsAfterConvergence(String name) {
        RunResult run = runExample("ommo/" + name, 12).getFirst();
        assertThat(getValue(run, "dual-gap")).isLessThan(1.1 * interpolateAt(run.curve("dual-gap"), 40));
    }

    @Test
    void onlyHindsightIsGoodOnBothSequences() {
        List<RunResult> runs = runExample("ommo/section-5-hindsight", 1);
        for (int i = 0; i < 3; i++) {
            double worst = Math.max(getValue(runs.get(i), "dsp-regret"), getValue(runs.get(3 + i), "dsp-regret"));
            assertThat(worst >= 4000 / 32.0).isEqualTo(!runs.get(i).identity().clairvoyant());
        }
    }

    @Test
    void dynamicMetricsAreEqualOnlyWithoutCoupling() {
        List<RunResult> runs = runExample("ommo/theorem-3-9-separable", 1);
        for (RunResult run : runs.subList(0, 2)) {
            assertThat(getValue(run, "dsp-regret")).isCloseTo(getValue(run, "dual-gap"), within(1e-7));
        }
        assertThat(getValue(runs.get(2), "dsp-regret")).isLessThan(getValue(runs.get(2), "dual-gap") / 10);
        assertThat(getValue(runs.get(3), "dsp-regret")).isGreaterThan(getValue(runs.get(3), "dual-gap") * 10);
    }

    @Test
    void alternatingStepsStayWithinTheVariationBound() {
        List<RunResult> runs = runExample("ommo/theorem-3-agda", 1);
        assertThat(runs)
                .allSatisfy(run -> assertThat(run.curve("dual-gap").bound()).isPresent());
        assertThat(getValue(runs.get(1), "dual-gap")).isLessThan(getValue(runs.get(0), "dual-gap"));
    }

    @Test
    void dualGapBoundsTheOtherRegrets() {
        assertThat(runExample("ommo/theorem-b-5-regrets", 1))
                .allSatisfy(run -> assertThat(getValue(run, "dual-gap"))
                        .isGreaterThanOrEqualTo(getValue(run, "dne-regret"))
                        .isGreaterThanOrEqualTo(getValue(run, "regret-x") + getValue(run, "regret-y")));
    }

    @Test
    void everyLearnerHasLinearRegretOnTheSecondSequence() {
        assertThat(runExample("ommo/theorem-c-1-incompatibility", 1).subList(3, 6))
                .allSatisfy(run -> assertThat(getValue(run, "sne-regret") + getValue(run, "regret-y"))
                        .isGreaterThanOrEqualTo(0.032 * 2000));
    }
}
