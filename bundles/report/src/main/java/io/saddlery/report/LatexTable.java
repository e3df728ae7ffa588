package io.saddlery.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats the summary as a booktabs table. */
final class LatexTable {
    private LatexTable() {}

    static String format(List<RunGroup> groups) {
        List<String> swept = RunGroup.listSweptKeys(groups);
        List<String> sweptHeadings = swept.stream()
                .map(key -> RunGroup.formatSweptHeading(groups, key))
                .toList();
        List<String> metrics = RunGroup.listMetrics(groups);
        boolean showsSeeds = groups.stream().anyMatch(RunGroup::lacksSeeds);
        List<String> countNames = showsSeeds ? List.of("rounds", "seeds") : List.of("rounds");
        StringBuilder out = new StringBuilder(formatLegend(groups))
                .append("\\begin{tabular}{l" + "l".repeat(swept.size()) + "r".repeat(metrics.size() + countNames.size())
                        + "}\n\\toprule\n")
                .append(formatRow(Stream.of(List.of("learner"), sweptHeadings, countNames, metrics)
                        .flatMap(List::stream)
                        .map(LatexTable::escape)))
                .append("\\midrule\n");
        for (RunGroup group : groups) {
            // The braces keep a label such as [a] or *a from being read as an argument of the line break before it.
            List<String> cells = new ArrayList<>(List.of((group.bestMetric().isPresent() ? "\\textbf{" : "{")
                    + escape(group.label()) + "}" + (group.isClairvoyant() ? "$^\\dagger$" : "")));
            swept.forEach(key -> cells.add(escape(group.formatSweptValue(key))));
            cells.add(Long.toString(group.getRounds()));
            if (showsSeeds) {
                cells.add(group.formatSeedCount());
            }
            metrics.forEach(metric -> cells.add(group.computeStatistic(metric)
                    .map(statistic -> formatMath(group.formatStatistic(statistic)))
                    .map(cell -> group.bestMetric().equals(Optional.of(metric)) ? "{\\boldmath" + cell + "}" : cell)
                    .orElse("--")));
            out.append(formatRow(cells.stream()));
        }
        return out.append("\\bottomrule\n\\end{tabular}\n").toString();
    }

    private static String formatLegend(List<RunGroup> groups) {
        Set<String> lines = new LinkedHashSet<>(List.of("Needs \\usepackage{booktabs}."));
        for (RunGroup group : groups) {
            lines.add(
                    group.showsMedian()
                            ? "Medians over seeds, with the quartiles in brackets."
                            : "Means with 95% confidence intervals over seeds.");
            group.bestMetric()
                    .ifPresent(
                            metric -> lines.add("Bold marks each learner's best setting by " + escape(metric) + "."));
        }
        lines.add("\\approx marks an estimate, and \\dagger a clairvoyant learner.");
        return lines.stream().map(line -> "% " + line + "\n").collect(Collectors.joining());
    }

    private static String formatRow(Stream<String> cells) {
        return cells.collect(Collectors.joining(" & ", "", " \\\\\n"));
    }

    private static String formatMath(String statistic) {
        return "$"
                + statistic
                        .replaceAll("e(-?\\d+)", "\\\\times 10^{$1}")
                        .replace("~", "\\approx ")
                        .replace("±", "\\pm")
                        .replace("Infinity", "\\infty")
                + "$";
    }

    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints()
                .forEach(codePoint -> escaped.append(
                        switch (codePoint) {
                            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + Character.toString(codePoint);
                            case '\\' -> "\\textbackslash{}";
                            case '~' -> "\\textasciitilde{}";
                            case '^' -> "\\textasciicircum{}";
                            case '<' -> "\\textless{}";
                            case '>' -> "\\textgreater{}";
                            case '|' -> "\\textbar{}";
                            default -> Character.isISOControl(codePoint) ? " " : Character.toString(codePoint);
                        }));
        return escaped.toString();
    }
}
