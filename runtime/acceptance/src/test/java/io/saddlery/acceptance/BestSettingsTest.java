package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Control;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestSettingsTest {
    @TempDir
    Path directory;

    private List<String> runAndReadMarks(Plan plan, String metric) throws IOException {
        ExperimentRunner.run(plan, directory.resolve("out"), false);
        return CsvFiles.readRows(directory.resolve("out/summary.csv")).stream()
                .filter(row -> metric.equals(row.get("metric")))
                .map(row -> "true".equals(row.get("best")) ? "best" : "-")
                .toList();
    }

    /** The first asset gains each day and the second is flat, so wealth and its volatility grow with the step. */
    @ParameterizedTest
    @CsvSource({"wealth, - best - best", "log-wealth, - best - best", "volatility, best - - best"})
    void marksBestInMetricDirection(String metric, String expected) throws IOException {
        Files.writeString(directory.resolve("r.csv"), "a,b\n" + "1.01,1\n1.1,1\n".repeat(10));
        Plan plan = ExperimentRunner.plan(
                directory,
                "{game: {type: portfolio, relatives: r.csv}, learners: [{x: optimistic-hedge, y: ogd}, ons], metrics: [wealth],"
                        + " sweep: {learners.0.x.eta: [0.01, 10, 0.1]}, best: " + metric + "}");
        assertThat(String.join(" ", runAndReadMarks(plan, metric))).isEqualTo(expected);
        assertThat(Files.readAllLines(directory.resolve("out/summary.tex")))
                .filteredOn(line -> line.startsWith("\\textbf{"))
                .hasSize(2)
                .allMatch(line -> line.contains("\\boldmath"));
    }

    /** The values are those of the runs in order: three settings, each with three seeds. NaN fails a run. */
    @ParameterizedTest
    @CsvSource({
        "mean,   1 1 100 2 2 2 3 3 3,   - best -",
        "median, 1 1 100 2 2 2 3 3 3,   best - -",
        "mean,   0 0 NaN 2 2 2 1 1 1,   - - best",
        "mean,   3 3 3 1 2 3 2 2 2,     - best -",
    })
    void ranksSettingsOverSeeds(String statistic, String values, String expected) throws IOException {
        Plan plan = planScripted(values, "seeds: 3, sweep: {learners.step: [1, 2, 3]}, statistic: " + statistic);
        assertThat(String.join(" ", runAndReadMarks(plan, "scripted"))).isEqualTo(expected);
    }

    @Test
    void marksBestSeparatelyForEachGame() throws IOException {
        Plan plan = planScripted("1 2 9 8", "sweep: {game.size: [4, 5], learners.step: [1, 2]}");
        assertThat(runAndReadMarks(plan, "scripted")).containsExactly("best", "-", "-", "best");
    }

    @Test
    void writesMedianAndQuartiles() throws IOException {
        runAndReadMarks(planScripted("5 1 2 40 3", "seeds: 5, statistic: median"), "scripted");
        assertThat(CsvFiles.readRows(directory.resolve("out/summary.csv")).getFirst())
                .containsEntry("mean", "10.2")
                .containsEntry("median", "3.0")
                .containsEntry("q1", "2.0")
                .containsEntry("q3", "5.0");
        assertThat(directory.resolve("out/summary.tex")).content().contains(" 3 [2, 5]$");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            best: last-gp                                   | best             | last-gp
            best: average-payoff                            | best             | average-payoff
            best: wealth                                    | best             | wealth
            statistic: mode                                 | statistic        | mode
            trajectory-limit: -1                            | trajectory-limit | -1
            rounds: 2000000000, trajectory-limit: 1999999999 | trajectory-limit | 1999999999
            sweep: {best: [last-gap, regret-x]}             | sweep.best       | regret-x
            best: sasp-regret, metrics: [{type: sasp-regret, window: 2}, {type: sasp-regret, window: 3}] | best | window=3
            """)
    void rejectsBadSettingWithKeyAndValue(String setting, String key, String value) {
        assertThatThrownBy(
                        () -> ExperimentRunner.plan(directory, "{game: quadratic, learners: [ogda], " + setting + "}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(key, value);
    }

    private Plan planScripted(String values, String settings) {
        String yaml = "{game: {type: matrix, random: gaussian, size: 4}, rounds: 1, learners: [extragradient],"
                + " metrics: [scripted], best: scripted, " + settings + "}";
        return Saddlery.onClasspath()
                .with(new ScriptedMetric(List.of(values.split(" ", -1)), new AtomicInteger()))
                .threads(1)
                .plan(Experiment.parse(yaml, directory), new Control());
    }

    /** Returns the next of its values each time that it is measured. */
    private record ScriptedMetric(List<String> values, AtomicInteger callCount)
            implements MetricFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("scripted", "Returns given values.");
        }

        @Override
        public Metric create(Descriptor.None none, MetricContext context) {
            return _ -> Figure.estimate(Double.parseDouble(values.get(callCount.getAndIncrement())));
        }
    }
}
