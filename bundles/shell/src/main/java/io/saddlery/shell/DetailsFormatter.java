package io.saddlery.shell;

import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.Statistic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats a game's details of a run, such as a list of pure strategies, in a few lines. */
final class DetailsFormatter {
    private static final int MAX_ITEMS = 12;
    private static final int DIGITS = 6;

    private DetailsFormatter() {}

    static String format(Map<String, Object> details) {
        StringBuilder text = new StringBuilder();
        details.forEach((name, value) -> text.append(formatEntry(name, value)));
        return text.toString();
    }

    static String formatEntry(String name, Object value) {
        if (value instanceof List<?> items && !items.isEmpty() && items.get(0) instanceof Map) {
            List<List<String>> rows = items.stream()
                    .limit(MAX_ITEMS)
                    .map(item -> TreeValues.asMap(item).values().stream()
                            .map(DetailsFormatter::formatValue)
                            .toList())
                    .map(cells -> List.of("    " + cells.get(0), String.join("  ", cells.subList(1, cells.size()))))
                    .toList();
            return "  " + TextLayout.sanitise(name) + ":\n" + TextLayout.formatColumns(rows)
                    + (items.size() > MAX_ITEMS ? "    and " + (items.size() - MAX_ITEMS) + " more\n" : "");
        }
        return "  " + TextLayout.sanitise(name + ": " + formatValue(value)) + "\n";
    }

    /** A point by its coordinates' names or, if it is truncated, by their one-based indices. */
    static Object labelCoordinates(double[] point, List<String> labels) {
        if (labels.size() != point.length && point.length <= MAX_ITEMS) {
            return point;
        }
        Map<String, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < point.length; i++) {
            String label = labels.size() == point.length ? labels.get(i) : "#" + (i + 1);
            named.put(named.containsKey(label) ? label + " #" + (i + 1) : label, point[i]);
        }
        return named;
    }

    static String formatValue(Object value) {
        if (value instanceof Double number) {
            return Statistic.formatDigits(number, DIGITS);
        }
        if (value instanceof Map) {
            return formatMapping(TreeValues.asMap(value));
        }
        if (TreeValues.isList(value)) {
            List<Object> items = TreeValues.asList(value);
            return "[" + joinItems(items.stream().map(DetailsFormatter::formatValue), items.size()) + "]";
        }
        return value.toString();
    }

    /** A long vector is truncated to its largest entries, and zeros are not counted. */
    private static String formatMapping(Map<String, Object> values) {
        List<Map.Entry<String, Object>> entries = new ArrayList<>(values.entrySet());
        if (entries.size() > MAX_ITEMS && values.values().stream().allMatch(Double.class::isInstance)) {
            entries.removeIf(entry -> (Double) entry.getValue() == 0);
            entries.sort(Comparator.comparingDouble(entry -> -Math.abs((Double) entry.getValue())));
        }
        return entries.isEmpty() && !values.isEmpty()
                ? "all 0"
                : joinItems(
                        entries.stream().map(entry -> entry.getKey() + " " + formatValue(entry.getValue())),
                        entries.size());
    }

    private static String joinItems(Stream<String> items, int count) {
        return items.limit(MAX_ITEMS).collect(Collectors.joining(", "))
                + (count > MAX_ITEMS ? ", and " + (count - MAX_ITEMS) + " more" : "");
    }
}
