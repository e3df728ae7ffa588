package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.MatrixFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files in layouts from public bug reports. cases.jsonl gives each one's value, and the option if it is ambiguous. */
class UserFilesTest {
    private static final Path INPUTS = Path.of("src/test/resources/inputs").toAbsolutePath();
    private static final Saddlery SADDLERY = Saddlery.onClasspath();

    /** What decides each file that has several readings. */
    private static final Map<String, Map<String, Object>> DECISIONS = Map.of(
            "prices/stooq-pl.csv", Map.of("column", "Zamkniecie"),
            "prices/ccxt.csv", Map.of("column", 5),
            "prices/binance-spot.csv", Map.of("column", 5),
            "prices/investing-de.csv", Map.of("column", "Zuletzt"),
            "matrices/pd-named-numeric-index.csv", Map.of("labels", true),
            "matrices/hdr123.csv", Map.of("header", true),
            "matrices/pandas-int-noindex.csv", Map.of("header", true),
            "matrices/bimatrix-pos.csv", Map.of("decimal", "point"));

    static Stream<Map<String, Object>> readCases() throws IOException {
        return Files.readAllLines(INPUTS.resolve("cases.jsonl")).stream()
                .map(line -> TreeValues.asMap(Json.read(line)));
    }

    @ParameterizedTest
    @MethodSource("readCases")
    void givesTheKnownValue(Map<String, Object> testCase) {
        Map<String, Object> game = new HashMap<>();
        List<String> files = new ArrayList<>();
        if (testCase.get("matrix") instanceof String file) {
            files.add(file);
            game.put("file", INPUTS.resolve(file).toString());
        } else {
            TreeValues.asMap(testCase.get("game")).forEach((key, value) -> {
                files.addAll(value instanceof String file ? List.of(file) : TreeValues.asList(value, String::valueOf));
                List<String> paths = files.stream()
                        .map(file -> INPUTS.resolve(file).toString())
                        .toList();
                game.put(key, value instanceof String ? paths.getFirst() : paths);
            });
        }
        if (DECISIONS.containsKey(files.getFirst())) {
            assertThatThrownBy(() -> computeValue(testCase, game))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining((String) testCase.get("ambiguous"));
            game.putAll(DECISIONS.get(files.getFirst()));
        }
        assertThat(computeValue(testCase, game))
                .isCloseTo(
                        TreeValues.asDouble(testCase.get("expected")),
                        within(TreeValues.asDouble(testCase.getOrDefault("tolerance", 1e-4))));
    }

    private static double computeValue(Map<String, Object> testCase, Map<String, Object> game) {
        if (testCase.get("metric") instanceof String metric) {
            game.put("type", "portfolio");
            return SADDLERY.run(Json.write(
                            Map.of("game", game, "learners", List.of("buy-and-hold"), "metrics", List.of(metric))))
                    .getFirst()
                    .metric(metric)
                    .value();
        }
        MatrixFiles.Options options = new MatrixFiles.Options(
                game.containsKey("decimal") ? DecimalMark.POINT : DecimalMark.AUTO,
                Optional.ofNullable((Boolean) game.get("header")),
                Optional.ofNullable((Boolean) game.get("labels")),
                Optional.empty(),
                Optional.empty());
        Matrix matrix =
                MatrixFiles.read(Path.of((String) game.get("file")), options, 1).matrix();
        return SADDLERY.solve(matrix, true, StopCriteria.EXACT).value().value();
    }

    @Test
    void rejectsTwoBinaryColumnsUnlessTheLabelIsNamed() {
        String game = "{type: robust-logistic, epsilon: 0, file: '" + INPUTS.resolve("two-binary-columns.csv") + "'";
        assertThatThrownBy(() -> SADDLERY.game(game + "}")).hasMessageContaining("set 'label'");
        assertThat(SADDLERY.game(game + ", label: 1}").require(Game.KEY).x().dimension())
                .isPositive();
    }

    /** By hand: the three assets return 1.25, 0.8 and 1.25; then 0.8, 1 and cash; then 1.1, 1.25 and cash. */
    @Test
    void holdsADelistedAssetAsCash(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(
                directory.resolve("p.csv"),
                "date,a,b,gone\n2020-01-01,8,5,4\n2021-01-01,10,4,5\n2022-01-01,8,4,\n2024-01-01,8.8,5,\n");
        RunResult run = SADDLERY.run("""
                game: {type: portfolio, prices: '%s'}
                learners: [uniform]
                metrics: [wealth, annual-return, turnover, drawdown, calmar, sortino]""".formatted(file)).getFirst();
        double[] growth = {3.3 / 3, 2.8 / 3, 3.35 / 3};
        double wealth = growth[0] * growth[1] * growth[2];
        double annualReturn = Math.pow(wealth, 0.25) - 1;
        assertThat(run.metric("wealth").value()).isCloseTo(wealth, within(1e-14));
        assertThat(run.metric("annual-return").value()).isCloseTo(annualReturn, within(1e-12));
        assertThat(run.metric("calmar").value()).isCloseTo(annualReturn / (0.2 / 3), within(1e-10));
        assertThat(run.metric("sortino").value())
                .isCloseTo((0.45 / 9) / (0.2 / 3 / Math.sqrt(3)) * Math.sqrt(0.75), within(1e-10));
        double traded = 1 + (0.15 + 0.3) / 3.3 + (0.4 / 3 + 0.2 / 3) / 2.8;
        assertThat(run.metric("turnover").value()).isCloseTo(traded / 3, within(1e-14));
        assertThat(run.played().details())
                .containsEntry("decided", "2024-01-01")
                .containsEntry("drawdown-peak", "2021-01-01")
                .containsEntry("drawdown-trough", "2022-01-01");
        assertThat(TreeValues.asMap(run.played().details().get("next-weights")))
                .containsEntry("gone", 0.0)
                .containsEntry("cash", 1 / 3.0);
    }
}
