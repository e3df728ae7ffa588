package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.Comparison;
import io.saddlery.report.ResultsFolder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares what a browser draws with the CSV files beside the page. The page is operated by observations.js. */
class ReportPageTest {
    private static final String MARKUP = "</script><img src=x onerror=document.title=7>{a|b}";
    private static final int DAY_COUNT = 900;
    private static final int ASSET_COUNT = 36;
    private static final String QUADRATIC_GAME =
            "game: {type: quadratic, x: &line {type: box, dimension: 1, lower: -1, upper: 1}, y: *line, noise: 0.5}\n";

    @TempDir
    static Path directory;

    private static Map<String, Map<String, Object>> pages;

    @BeforeAll
    static void openPages() throws IOException {
        writePrices("dated.csv", true, ASSET_COUNT);
        writePrices("undated.csv", false, 3);
        runExperiment(
                "dated",
                "{game: {type: portfolio, prices: dated.csv}, learners: [{type: eg, eta: 2, label: eg}], metrics: [wealth, drawdown]}");
        runExperiment("undated", "{game: {type: portfolio, prices: undated.csv}, learners: [ons], metrics: [wealth]}");
        runExperiment("sweep", QUADRATIC_GAME + """
                rounds: 100
                learners: [extragradient, {type: optimistic-gradient, label: OG}]
                metrics: [sdual-gap]
                seeds: 4
                checkpoints: 5
                sweep: {learners.step: [0.0001, 0.0002, 0.0004, 0.001, 0.002, 0.004, 0.1]}""");
        runExperiment(
                "paper",
                QUADRATIC_GAME + "rounds: 400\nlearners: [ogda, mmflh]\nmetrics: [sdual-gap]\nseeds: 3\nspacing: log");
        runExperiment("shifted", QUADRATIC_GAME + "rounds: 50\nlearners: [ogda]\nmetrics: [sdual-gap]\nseed: 7");
        runExperiment("mixed", """
                game: {type: formula, payoff: -(x - y)^2, x: &line {type: box, dimension: 1, lower: -1, upper: 1}, y: *line}
                rounds: 30
                learners: [{type: oftpl-mixed, samples: 30, label: "%s"}]
                metrics: [average-payoff]""".formatted(MARKUP));
        ResultsFolder.save(
                Saddlery.onClasspath().solve("game: {type: matrix, payoffs: [[2, 0], [0, 1]]}", StopCriteria.of(1e-9)),
                Optional.of(directory.resolve("solved")));
        ResultsFolder.save(
                Saddlery.onClasspath().solve("game: kuhn", StopCriteria.of(1e-6)),
                Optional.of(directory.resolve("tree")));
        saveRatedAnswer();
        Comparison.write(
                Stream.of("dated", "undated", "paper", "shifted", "mixed", "solved")
                        .map(directory::resolve)
                        .toList(),
                Optional.of(directory.resolve("comparison")));
        pages = Browser.observePages(
                directory, List.of("dated", "undated", "sweep", "paper", "comparison", "tree", "rated"));
    }

    private static void saveRatedAnswer() {
        Answer answer = Saddlery.onClasspath()
                .solve("game: {type: matrix, payoffs: [[-3, -3], [2, 0], [0, 1]]}", StopCriteria.EXACT);
        Map<String, Object> fields = Map.of(
                "ratings", Map.of("x", List.of(-3.0, 0.75, 0.5), "y", List.of(0.75, 0.5)),
                "selection", Map.of("method", "max-entropy", "rows", "maximise", "entropy-gap", 1e-12));
        ResultsFolder.save(
                new Answer(
                        answer.solution(),
                        1,
                        0,
                        answer.labels(),
                        Map.of(),
                        List.of(),
                        false,
                        fields,
                        answer.provenance()),
                Optional.of(directory.resolve("rated")));
    }

    private static void writePrices(String fileName, boolean isDated, int assetCount) throws IOException {
        SplittableRandom random = new SplittableRandom(assetCount);
        double[] prices = new double[assetCount];
        Arrays.fill(prices, 100);
        StringBuilder csv = new StringBuilder(isDated ? "date," : "")
                .append(IntStream.range(0, assetCount)
                        .mapToObj(i -> i == 0 ? "=a0" : "a" + i)
                        .collect(Collectors.joining(",")));
        for (int day = 0; day <= DAY_COUNT; day++) {
            Arrays.setAll(prices, i -> prices[i] * Math.exp(0.03 * random.nextGaussian()));
            csv.append('\n')
                    .append(isDated ? LocalDate.of(2020, 1, 1).plusDays(day) + "," : "")
                    .append(Arrays.stream(prices).mapToObj(Double::toString).collect(Collectors.joining(",")));
        }
        Files.writeString(directory.resolve(fileName), csv);
    }

    private static void runExperiment(String name, String yaml) {
        ExperimentRunner.run(ExperimentRunner.plan(directory, yaml), directory.resolve(name), false);
    }

    private static List<NamedCsvRecord> parseCsv(Object text) {
        return CsvReader.builder().ofNamedCsvRecord(text.toString()).stream().toList();
    }

    private static List<NamedCsvRecord> readCsv(String file, Predicate<NamedCsvRecord> filter) throws IOException {
        return parseCsv(Files.readString(directory.resolve(file))).stream()
                .filter(filter)
                .toList();
    }

    private static List<NamedCsvRecord> readDays(String file) throws IOException {
        return readCsv(file, row -> !row.getField("held").equals("next"));
    }

    private static double getNumber(NamedCsvRecord row, String column) {
        return Double.parseDouble(row.getField(column));
    }

    private static double[] getColumn(List<NamedCsvRecord> rows, String column) {
        return rows.stream().mapToDouble(row -> getNumber(row, column)).toArray();
    }

    private static Object getObservation(String page, String name) {
        return pages.get(page).get(name);
    }

    /** Returns the x (dimension 0) or y (dimension 1) values of the one series whose name starts with a prefix. */
    private static double[] getDrawn(String page, String observation, String namePrefix, int dimension) {
        List<Object> matches = TreeValues.asMap(getObservation(page, observation)).entrySet().stream()
                .filter(series -> series.getKey().startsWith(namePrefix))
                .map(Map.Entry::getValue)
                .toList();
        assertThat(matches).as("series named " + namePrefix).hasSize(1);
        return Arrays.stream(TreeValues.asMatrix(matches.getFirst()))
                .mapToDouble(point -> point[dimension])
                .toArray();
    }

    private static String formatPercent(double fraction) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * fraction);
    }

    @Test
    void drawsWealthAndDrawdownForEveryDay() throws IOException {
        List<NamedCsvRecord> days = readDays("dated/weights-0-eg.csv");
        assertThat(days).hasSize(DAY_COUNT);
        assertThat(getDrawn("dated", "wealth", "eg", 1)).containsExactly(getColumn(days, "wealth"));
        assertThat(getDrawn("dated", "wealth", "eg", 0))
                .containsExactly(days.stream()
                        .mapToDouble(day -> (double) Duration.ofDays(
                                        LocalDate.parse(day.getField("held")).toEpochDay())
                                .toMillis())
                        .toArray());
        double drawdown = getColumn(
                readCsv("dated/summary.csv", row -> row.getField("metric").equals("drawdown")), "mean")[0];
        assertThat(Arrays.stream(getDrawn("dated", "drawdown", "eg", 1)).min().orElseThrow())
                .isCloseTo(-drawdown, within(1e-12));
        Map<String, Object> details = TreeValues.asMap(
                TreeValues.asMap(Json.read(Files.readString(directory.resolve("dated/runs/0.result.json"))))
                        .get("details"));
        assertThat(getObservation("dated", "text"))
                .asString()
                .contains("worst drawdown " + formatPercent(drawdown) + details.get("drawdown-peak") + " to "
                        + details.get("drawdown-trough"));
        assertThat(getDrawn("dated", "zoomed", "eg", 1))
                .containsExactly(getColumn(
                        readCsv(
                                "dated/weights-0-eg.csv",
                                day -> day.getField("held").matches("2020-03-(0.|10)")),
                        "wealth"));
    }

    @Test
    void showsFirstAndLastDayInTooltip() throws IOException {
        List<NamedCsvRecord> days = readDays("dated/weights-0-eg.csv");
        Map.of("keyboard", days.getFirst(), "hover", days.getLast()).forEach((input, day) -> {
            List<String> lines = TreeValues.asList(getObservation("dated", input), TreeValues::asString);
            assertThat(lines.getFirst()).isEqualTo("date " + day.getField("held"));
            assertThat(Double.parseDouble(lines.getLast().replace("eg: ", "")))
                    .isCloseTo(getNumber(day, "wealth"), within(1e-6));
        });
    }

    @Test
    void listsEveryWeightForNextDayAndChosenDay() throws IOException {
        NamedCsvRecord next = readCsv(
                        "dated/weights-0-eg.csv", row -> row.getField("held").equals("next"))
                .getFirst();
        assertThat(getObservation("dated", "nextWeights"))
                .isEqualTo(next.getHeader().stream()
                        .skip(3)
                        .sorted(Comparator.comparingDouble(asset -> -getNumber(next, asset)))
                        .map(asset -> List.of(asset.replace("'", ""), formatPercent(getNumber(next, asset))))
                        .toList());
        NamedCsvRecord chosen = readCsv(
                        "dated/weights-0-eg.csv", row -> row.getField("held").equals("2020-02-01"))
                .getFirst();
        assertThat(parseCsv(getObservation("dated", "dayWeights")))
                .hasSize(ASSET_COUNT)
                .allSatisfy(row -> assertThat(getNumber(row, "eg"))
                        .isCloseTo(getNumber(chosen, row.getField("asset")), within(1e-7)));
    }

    @Test
    void fitsChartsToNarrowWindow() {
        assertThat(TreeValues.asList(getObservation("dated", "chartWidths"), TreeValues::asLong))
                .hasSize(5)
                .allSatisfy(width -> assertThat(width).isBetween(300L, 385L));
    }

    @Test
    void stacksUndatedWeightsAndKeepsEndsAndExtremes() throws IOException {
        List<NamedCsvRecord> days = readDays("undated/weights-0-ons.csv");
        double[] xs = getDrawn("undated", "weights", "a1", 0);
        double[] heldDays = getColumn(days, "held");
        assertThat(xs).startsWith(heldDays[0]).endsWith(heldDays[DAY_COUNT - 1]);
        double[] tops = new double[xs.length];
        for (String asset : List.of("'=a0", "a1", "a2")) {
            double[] weights = getColumn(days, asset);
            double[] drawnWeights = Arrays.stream(xs)
                    .map(x -> weights[Arrays.binarySearch(heldDays, x)])
                    .toArray();
            Arrays.setAll(tops, i -> tops[i] + drawnWeights[i]);
            assertThat(getDrawn("undated", "weights", asset.replace("'", ""), 1))
                    .containsExactly(tops, within(1e-6));
            // The page holds weights as float32, in which several days can tie for the maximum.
            assertThat((float) Arrays.stream(drawnWeights).max().orElseThrow())
                    .isEqualTo((float) Arrays.stream(weights).max().orElseThrow());
        }
        assertThat(getObservation("undated", "text"))
                .asString()
                .contains(xs.length + " of " + DAY_COUNT + " days are drawn");
    }

    @Test
    void drawsOneSweepLineForEachLearner() throws IOException {
        assertThat(TreeValues.asMap(getObservation("sweep", "sweep"))).hasSize(2);
        for (String learner : List.of("extragradient", "OG")) {
            List<NamedCsvRecord> rows =
                    readCsv("sweep/summary.csv", row -> row.getField("learner").startsWith(learner));
            String name = learner + ", slope ";
            assertThat(getDrawn("sweep", "sweep", name, 0)).containsExactly(getColumn(rows, "learners.step"));
            assertThat(getDrawn("sweep", "sweep", name, 1)).containsExactly(getColumn(rows, "mean"));
            assertThat(getDrawn("sweep", "sweepBands", name, 1))
                    .startsWith(rows.stream()
                            .mapToDouble(row -> getNumber(row, "mean") + getNumber(row, "ci95"))
                            .toArray());
        }
    }

    @Test
    void showsBestRowsFirstAndOffersTheRest() throws IOException {
        NamedCsvRecord best = readCsv("sweep/summary.csv", _ -> true).stream()
                .min(Comparator.comparingDouble(row -> getNumber(row, "mean")))
                .orElseThrow();
        String name = best.getField("learner").replaceAll("\\(.*", "") + ", step = " + best.getField("learners.step");
        assertThat(getDrawn("sweep", "curves", name, 1)).endsWith(getNumber(best, "mean"));
        assertThat(TreeValues.asList(getObservation("sweep", "best"), TreeValues::asString))
                .singleElement()
                .satisfies(text -> assertThat(Double.parseDouble(text.replaceAll(" .*", "")) / getNumber(best, "mean"))
                        .isCloseTo(1, within(1e-3)));
        assertThat(TreeValues.asMap(getObservation("sweep", "curves"))).hasSize(12);
        assertThat(getObservation("sweep", "text")).asString().contains("12 of 14 rows are shown", "sdual-gap ↓");
        assertThat(TreeValues.asMap(getObservation("sweep", "medians"))).hasSize(14);
    }

    @Test
    void drawsMediansAndQuartilesAgainstGradientCalls() throws IOException {
        Predicate<NamedCsvRecord> isSelected = row -> row.getField("learner").equals("extragradient(step=0.1)");
        NamedCsvRecord summary = readCsv("sweep/summary.csv", isSelected).getFirst();
        String name = "extragradient, step = 0.1";
        assertThat(getDrawn("sweep", "medians", name, 0))
                .containsExactly(getColumn(
                        readCsv(
                                "sweep/series.csv",
                                isSelected.and(row -> row.getField("seed").equals("0"))),
                        "gradient-calls"));
        assertThat(getDrawn("sweep", "medians", name, 1)).endsWith(getNumber(summary, "median"));
        assertThat(getDrawn("sweep", "quartiles", name, 1))
                .containsSequence(getNumber(summary, "q3"), getNumber(summary, "q1"));
    }

    @Test
    void omitsHiddenSeriesAndItsBoundFromExports() throws IOException {
        assertThat(getObservation("paper", "boundCount")).isEqualTo(1L);
        assertThat(TreeValues.asMap(getObservation("paper", "remainingBounds"))).isEmpty();
        assertThat(getObservation("paper", "svg"))
                .asString()
                .contains("mmflh †")
                .doesNotContain("ogda", "bound:");
        List<NamedCsvRecord> rows = parseCsv(getObservation("paper", "csv"));
        assertThat(rows).allSatisfy(row -> assertThat(row.getField("series")).startsWith("mmflh"));
        assertThat(getColumn(rows, "sdual-gap"))
                .endsWith(getColumn(
                        readCsv(
                                "paper/summary.csv",
                                row -> row.getField("learner").equals("mmflh")),
                        "mean"));
    }

    @Test
    void exportsOneColumnWithTextOfAtLeastEightPoints() throws Exception {
        String svg = getObservation("paper", "svg").toString();
        assertThat(svg).contains("width=\"3.25in\"", "viewBox=\"0 0 312 ");
        assertThat(Pattern.compile("([\\d.]+)px")
                        .matcher(svg)
                        .results()
                        .map(size -> Double.parseDouble(size.group(1)) * 3.25 * 72 / 312))
                .hasSizeGreaterThan(5)
                .allSatisfy(points -> assertThat(points).isGreaterThanOrEqualTo(8));
        assertThat(getObservation("paper", "pngWidth")).isEqualTo(1300L);
        Path source = Files.writeString(directory.resolve("figure.svg"), svg);
        Path converted = directory.resolve("figure.png");
        Process converter = new ProcessBuilder(
                        Browser.findProgram("rsvg-convert"),
                        "-d",
                        "200",
                        "-p",
                        "200",
                        "-o",
                        converted.toString(),
                        source.toString())
                .start();
        assertThat(converter.waitFor()).isZero();
        BufferedImage image = ImageIO.read(converted.toFile());
        assertThat(image.getWidth()).isEqualTo(650);
        int legendHeight = 50;
        int[] plotPixels = image.getRGB(
                0, legendHeight, image.getWidth(), image.getHeight() - legendHeight, null, 0, image.getWidth());
        assertThat(Arrays.stream(plotPixels)
                        .filter(pixel -> pixel == 0xffd55e00)
                        .count())
                .as("pixels of the second learner's colour")
                .isGreaterThan(50);
    }

    @Test
    void drawsTrajectoriesOnEqualAxes() {
        assertThat(TreeValues.asDouble(getObservation("paper", "aspectRatio"))).isCloseTo(1, within(1e-6));
    }

    @Test
    void keepsEachExperimentsOwnAxisAndSaddlePointInComparison() throws IOException {
        assertThat(getDrawn("comparison", "wealthByDate", "dated: eg", 1))
                .containsExactly(getColumn(readDays("dated/weights-0-eg.csv"), "wealth"));
        assertThat(getDrawn("comparison", "wealthByDay", "undated: ons", 1))
                .containsExactly(getColumn(readDays("undated/weights-0-ons.csv"), "wealth"));
        for (String name : List.of("paper", "shifted")) {
            double[] saddle = getColumn(
                    readCsv(
                            name + "/strategies.csv",
                            row -> row.getField("run").equals("0")
                                    && row.getField("strategy").equals("saddle")),
                    "value");
            assertThat(getDrawn("comparison", name, "cumulative saddle point", 0))
                    .containsExactly(saddle[0]);
            assertThat(getDrawn("comparison", name, "cumulative saddle point", 1))
                    .containsExactly(saddle[1]);
        }
        assertThat(TreeValues.asList(getObservation("comparison", "differences")))
                .contains(List.of("seed", "0", "0", "0", "7", "0", "0"));
    }

    /** Each player of Kuhn poker has 6 information sets, and the first player's value is -1/18. */
    @Test
    void searchesInformationSets() {
        assertThat(TreeValues.asList(getObservation("tree", "rows"))).hasSize(12);
        assertThat(TreeValues.asList(getObservation("tree", "matches")))
                .hasSize(6)
                .allSatisfy(row -> assertThat(TreeValues.asList(row)).contains("y"));
        assertThat(getObservation("tree", "text")).asString().contains("x, who maximises", "-0.0555");
    }

    @Test
    void listsEachPlayersBestRatingFirst() {
        assertThat(TreeValues.asList(
                        getObservation("rated", "rows"),
                        row -> TreeValues.asList(row).get(1)))
                .containsExactly("0.75", "0.5", "-3");
        assertThat(TreeValues.asList(
                        getObservation("rated", "columns"),
                        row -> TreeValues.asList(row).get(1)))
                .containsExactly("0.5", "0.75");
        assertThat(getObservation("rated", "text")).asString().contains("entropy-gap");
    }

    @Test
    void showsSolvedStrategiesAndKeepsLabelsAsText() {
        assertThat(getObservation("comparison", "strategy"))
                .isEqualTo(List.of(List.of("2", "0.666667"), List.of("1", "0.333333")));
        assertThat(getObservation("comparison", "value")).asString().startsWith("[[-0.66666666");
        assertThat(getObservation("comparison", "text"))
                .asString()
                .contains(MARKUP, "mixed strategy of x")
                .doesNotContain("NaN", "undefined");
        assertThat(getObservation("comparison", "imageCount")).isEqualTo(0L);
    }
}
