package io.saddlery.shell;

import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.Statistic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The weights that a backtest's learners hold next: a row for each asset that any holds, and a column for each learner. */
final class NextWeightsTable {
    static final String DETAILS_KEY = "next-weights";

    private static final int MAX_ASSETS = 100;
    private static final int DIGITS = 4;

    private NextWeightsTable() {}

    /** Formats the details of each run, under the heading that is its key. */
    static String format(Map<String, Map<String, Object>> detailsByHeading) {
        List<Map<String, Double>> columns = detailsByHeading.values().stream()
                .map(details -> TreeValues.asMap(details.get(DETAILS_KEY), TreeValues::asDouble))
                .toList();
        Map<String, Double> maxWeightByAsset = new LinkedHashMap<>();
        columns.forEach(
                weights -> weights.forEach((asset, weight) -> maxWeightByAsset.merge(asset, weight, Math::max)));
        maxWeightByAsset.values().removeIf(weight -> weight == 0);
        List<String> assets = new ArrayList<>(maxWeightByAsset.keySet());
        if (assets.size() > MAX_ASSETS) {
            assets.sort(Comparator.comparingDouble(asset -> -maxWeightByAsset.getOrDefault(asset, 0.0)));
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(createRow("next weights", detailsByHeading.keySet().stream()));
        rows.add(createRow(
                "decided",
                detailsByHeading.values().stream()
                        .map(details -> String.valueOf(details.getOrDefault("decided", "-")))));
        for (String asset : assets.subList(0, Math.min(assets.size(), MAX_ASSETS))) {
            rows.add(createRow(asset, columns.stream().map(weights -> formatWeight(weights.getOrDefault(asset, 0.0)))));
        }
        return TextLayout.formatColumns(rows)
                + (assets.size() > MAX_ASSETS
                        ? "and " + (assets.size() - MAX_ASSETS) + " more assets, which summary.json lists\n"
                        : "");
    }

    private static List<String> createRow(String heading, Stream<String> cells) {
        return Stream.concat(Stream.of(heading), cells).toList();
    }

    private static String formatWeight(double weight) {
        return weight == 0 ? "-" : Statistic.formatDigits(weight, DIGITS);
    }
}
