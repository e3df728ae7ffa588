package io.saddlery.shell;

import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Direction;
import io.saddlery.engine.run.RunResult;
import io.saddlery.report.RunGroup;
import io.saddlery.report.Statistic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** An experiment's results for reading: a row for each learner and point of the sweep, and a column for each metric. */
final class RunTable {
    private static final int PAGE_WIDTH = 120;
    private static final int MAX_DETAILED_ROWS = 8;
    private static final List<String> BACKTEST_DETAILS = List.of("drawdown-peak", "drawdown-trough", "rounds-per-year");

    private final List<RunGroup> groups;
    private final Set<String> legend = new LinkedHashSet<>();

    private RunTable(List<RunGroup> groups) {
        this.groups = groups;
    }

    static String format(List<RunGroup> groups) {
        if (groups.isEmpty()) {
            return "";
        }
        RunTable table = new RunTable(groups);
        return table.formatMetrics()
                + TextLayout.formatLines("", table.legend)
                + table.formatDetails()
                + Notes.formatNotes(groups.stream()
                        .flatMap(group -> group.runs().stream())
                        .flatMap(run -> run.notes().stream())
                        .toList());
    }

    private String formatMetrics() {
        List<List<String>> keys = new ArrayList<>();
        RunGroup.listSweptKeys(groups)
                .forEach(key -> keys.add(
                        buildColumn(RunGroup.formatSweptHeading(groups, key), group -> group.formatSweptValue(key))));
        keys.add(buildColumn("learner", this::formatLabel));
        if (groups.stream().anyMatch(group -> group.bestMetric().isPresent())) {
            keys.add(buildColumn("best", this::formatBestMark));
        }
        return isBacktest() ? formatBacktest(keys) : formatBlocks(keys);
    }

    private boolean isBacktest() {
        return groups.stream().anyMatch(group -> getDetails(group).containsKey(NextWeightsTable.DETAILS_KEY));
    }

    /** Returns the details of a group's first finished run. */
    private static Map<String, Object> getDetails(RunGroup group) {
        return group.finished().stream()
                .findFirst()
                .flatMap(RunResult::play)
                .map(RunResult.Play::details)
                .orElse(Map.of());
    }

    /** A backtest has many metrics, so its one table has a column for each learner if those fit the page. */
    private String formatBacktest(List<List<String>> keys) {
        List<List<String>> fields = new ArrayList<>(keys);
        fields.addAll(buildValueColumns());
        for (String key : BACKTEST_DETAILS) {
            fields.add(buildColumn(
                    key, group -> DetailsFormatter.formatValue(getDetails(group).getOrDefault(key, "-"))));
        }
        if (groups.stream().anyMatch(group -> group.runs().size() > 1)) {
            legend.add("the drawdown's dates and the next weights are those of the first seed");
        }
        String byColumn = TextLayout.formatColumns(fields);
        return (byColumn.lines().allMatch(line -> line.length() <= PAGE_WIDTH) ? byColumn : formatTransposed(fields))
                + "\n";
    }

    /** Columns that exceed the page width continue in another block, under the same row names. */
    private String formatBlocks(List<List<String>> keys) {
        StringBuilder text = new StringBuilder();
        List<List<String>> block = new ArrayList<>(keys);
        for (List<String> column : buildValueColumns()) {
            if (block.size() > keys.size()
                    && block.stream().mapToInt(TextLayout::measureWidth).sum() + TextLayout.measureWidth(column)
                            > PAGE_WIDTH) {
                text.append(formatTransposed(block)).append('\n');
                block = new ArrayList<>(keys);
            }
            block.add(column);
        }
        return text + formatTransposed(block) + "\n";
    }

    private List<List<String>> buildValueColumns() {
        List<List<String>> columns = new ArrayList<>();
        columns.add(buildColumn("rounds", group -> Long.toString(group.getRounds())));
        if (groups.stream().anyMatch(group -> group.plannedSeedCount() > 1)) {
            columns.add(buildColumn("seeds", RunGroup::formatSeedCount));
        }
        for (String metric : RunGroup.listMetrics(groups)) {
            columns.add(buildColumn(metric, group -> formatMetric(group, metric)));
        }
        groups.stream()
                .flatMap(group -> group.finished().stream())
                .flatMap(run -> run.costs().keySet().stream())
                .distinct()
                .forEach(cost -> columns.add(buildColumn(cost, group -> formatCost(group, cost))));
        columns.add(buildColumn("seconds", group -> Statistic.formatDigits(group.computeMeanSeconds(), 2)));
        return columns;
    }

    private String formatLabel(RunGroup group) {
        if (!group.isClairvoyant()) {
            return group.label();
        }
        legend.add("* clairvoyant: it sees rounds before playing them");
        return group.label() + " *";
    }

    private String formatBestMark(RunGroup group) {
        group.bestMetric()
                .ifPresent(metric -> legend.add("best: the learner's setting with the "
                        + (group.getDirection(metric) == Direction.HIGHER ? "highest " : "lowest ") + metric));
        return group.bestMetric().isPresent() ? "best" : "";
    }

    private String formatMetric(RunGroup group, String metric) {
        Optional<Statistic> statistic = group.computeStatistic(metric);
        if (statistic.isEmpty()) {
            return group.finished().isEmpty() ? "failed" : "-";
        }
        if (!statistic.get().certified()) {
            legend.add("~ an estimate, not certified");
        }
        if (statistic.get().halfWidth() > 0) {
            legend.add(
                    group.showsMedian()
                            ? "[ , ] the quartiles around the median over seeds"
                            : "± the 95% confidence interval of the mean over seeds");
        }
        OptionalDouble bound = group.computeMeanBound(metric);
        if (bound.isEmpty()) {
            return group.formatStatistic(statistic.get());
        }
        Curve curve = group.listCurves(metric).get(0);
        legend.add("(≤ ...) the bound on " + metric + " of " + curve.theorem());
        return group.formatStatistic(statistic.get()) + " (≤ " + Statistic.formatDigits(bound.getAsDouble(), 4) + ")";
    }

    private static String formatCost(RunGroup group, String cost) {
        OptionalDouble mean = group.finished().stream()
                .flatMap(run -> Stream.ofNullable(run.costs().get(cost)))
                .mapToLong(count -> count)
                .average();
        return mean.isPresent() ? Long.toString(Math.round(mean.getAsDouble())) : "-";
    }

    private List<String> buildColumn(String heading, Function<RunGroup, String> cell) {
        List<String> column = new ArrayList<>(List.of(heading));
        for (RunGroup group : groups) {
            column.add(cell.apply(group));
        }
        return column;
    }

    private static String formatTransposed(List<List<String>> columns) {
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < columns.get(0).size(); i++) {
            List<String> row = new ArrayList<>();
            for (List<String> column : columns) {
                row.add(column.get(i));
            }
            rows.add(row);
        }
        return TextLayout.formatColumns(rows);
    }

    private String formatDetails() {
        List<RunGroup> detailed =
                groups.stream().filter(group -> !getDetails(group).isEmpty()).toList();
        int maxCount = isBacktest() ? 2 * MAX_DETAILED_ROWS : MAX_DETAILED_ROWS;
        StringBuilder text = new StringBuilder();
        Map<String, Map<String, Object>> backtests = new LinkedHashMap<>();
        for (RunGroup group : detailed.subList(0, Math.min(detailed.size(), maxCount))) {
            String heading = group.label() + (group.sweep().isEmpty() ? "" : " at " + group.sweep());
            if (getDetails(group).get(NextWeightsTable.DETAILS_KEY) instanceof Map) {
                backtests.put(
                        backtests.containsKey(heading) ? heading + " #" + (backtests.size() + 1) : heading,
                        getDetails(group));
            } else {
                String seed = group.runs().size() > 1
                        ? ", seed " + group.finished().getFirst().identity().seed()
                        : "";
                text.append(TextLayout.sanitise(heading + seed))
                        .append('\n')
                        .append(DetailsFormatter.format(getDetails(group)));
            }
        }
        return text
                + (backtests.isEmpty() ? "" : NextWeightsTable.format(backtests) + "\n")
                + (detailed.size() > maxCount ? "The details of the other rows are in summary.json.\n" : "");
    }
}
