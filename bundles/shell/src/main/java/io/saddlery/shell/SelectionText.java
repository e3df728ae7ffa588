package io.saddlery.shell;

import io.saddlery.api.Seat;
import io.saddlery.api.game.Solution;
import io.saddlery.engine.Answer;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.Statistic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Formats the selection and the ratings of a matrix's answer as text. */
final class SelectionText {
    private static final int MAX_RATINGS = 50;

    private SelectionText() {}

    private static Map<String, Object> getField(Answer answer, String name) {
        return TreeValues.asMap(answer.fields().getOrDefault(name, Map.of()));
    }

    static List<List<String>> listRows(Answer answer) {
        return getField(answer, "selection").entrySet().stream()
                .filter(entry -> entry.getValue() instanceof Double)
                .map(entry -> List.of(
                        entry.getKey(),
                        entry.getKey().endsWith("gap")
                                ? Statistic.formatDigits((Double) entry.getValue(), 3) + ", certified"
                                : DetailsFormatter.formatValue(entry.getValue())))
                .toList();
    }

    static String formatRatings(Answer answer) {
        StringBuilder text = new StringBuilder();
        boolean rowsMaximise = "maximise".equals(getField(answer, "selection").get("rows"));
        for (Seat seat : Seat.values()) {
            if (getField(answer, "ratings").get(seat.toString()) instanceof double[] ratings) {
                text.append(formatTable(answer, seat, ratings, rowsMaximise == (seat == Seat.X)));
            }
        }
        return text.toString();
    }

    private static String formatTable(Answer answer, Seat seat, double[] exactRatings, boolean maximises) {
        double[] probabilities =
                seat.pick(answer.solution().x(), answer.solution().y()).mean();
        List<String> labels = answer.labels().get(seat);
        // Ratings that differ only by rounding are ordered by probability.
        double value = answer.solution().value().value();
        double resolution = 8 * answer.solution().gap() + 8 * Math.ulp(value);
        boolean isEquilibrium = getField(answer, "selection").get("temperature") == null
                && answer.solution().stop() == Solution.Stop.GAP;
        double[] ratings = Arrays.stream(exactRatings)
                .map(rating -> isEquilibrium && Math.abs(rating - value) <= resolution
                        ? (Math.abs(value) <= resolution ? 0 : value)
                        : rating)
                .toArray();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("ratings of " + seat, "rating", "probability")));
        IntStream.range(0, ratings.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(k -> maximises ? -ratings[k] : ratings[k])
                        .thenComparingDouble(k -> -probabilities[k]))
                .limit(MAX_RATINGS)
                .forEach(k -> rows.add(List.of(
                        "  " + (labels.size() == ratings.length ? TextLayout.sanitise(labels.get(k)) : "#" + (k + 1)),
                        DetailsFormatter.formatValue(ratings[k]),
                        DetailsFormatter.formatValue(probabilities[k]))));
        return TextLayout.formatColumns(rows)
                + (ratings.length > MAX_RATINGS ? "  and " + (ratings.length - MAX_RATINGS) + " more\n" : "");
    }
}
