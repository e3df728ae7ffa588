package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.report.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks what the saved files of a backtest reveal, without a browser. */
class ReportDataTest {
    @TempDir
    Path directory;

    @BeforeEach
    void writePrices() throws IOException {
        Files.writeString(
                directory.resolve("prices.csv"), "date,=1+1,b\n2024-01-02,10,20\n2024-01-03,11,19\n2024-01-04,12,21\n");
    }

    private Path runExperiment(String name, String yaml) {
        ExperimentRunner.run(ExperimentRunner.plan(directory, yaml), directory.resolve(name), false);
        return directory.resolve(name);
    }

    @Test
    void omitsDirectoriesAndAmountsFromPage() {
        Path fixed = runExperiment(
                "a/results",
                "{game: {type: portfolio, prices: prices.csv, holdings: [713713.5, 237904.5]}, learners: [eg]}");
        Path swept = runExperiment("b/results", """
                game: {type: portfolio}
                learners: [eg]
                sweep: {game.holdings: [[713713.5, 237904.5], [1, 1]], game.prices: ['%s']}""".formatted(directory.resolve("prices.csv")));
        Path comparison = Comparison.write(List.of(fixed, swept), Optional.of(directory.resolve("comparison")))
                .directory();
        for (Path results : List.of(fixed, swept, comparison)) {
            assertThat(results.resolve("report.html"))
                    .content()
                    .contains("prices.csv", "[0.75,0.25]")
                    .doesNotContain(directory.getFileName().toString(), "713713", "237904");
        }
    }

    @Test
    void reportsMissingTableFile() throws IOException {
        Path results = runExperiment("results", "{game: {type: portfolio, prices: prices.csv}, learners: [eg]}");
        assertThat(results.resolve("report.html")).content().contains("\"isPartial\":false");
        Files.delete(results.resolve("weights-0-eg.csv"));
        Path rebuilt = Comparison.write(List.of(results), Optional.of(directory.resolve("rebuilt")))
                .directory();
        assertThat(rebuilt.resolve("report.html"))
                .content()
                .contains("\"isPartial\":true", "weights-0-eg.csv is missing");
    }

    @Test
    void keepsLabelsAsTextInCsvAndLatex() {
        Path results = runExperiment(
                "results",
                "{game: {type: portfolio, prices: prices.csv}, learners: [{type: ons, label: '=1+1 & \\\\x_{y}'}]}");
        assertThat(results.resolve("weights-0-ons.csv")).content().startsWith("decided,held,wealth,'=1+1,");
        assertThat(results.resolve("series.csv")).content().contains(",'=1+1 &").doesNotContain(",=1+1");
        assertThat(results.resolve("summary.tex"))
                .content()
                .contains("{=1+1 \\& \\textbackslash{}\\textbackslash{}x\\_\\{y\\}}");
    }
}
