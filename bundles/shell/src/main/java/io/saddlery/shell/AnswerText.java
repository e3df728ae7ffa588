package io.saddlery.shell;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Solution;
import io.saddlery.engine.Answer;
import io.saddlery.report.FigureText;
import io.saddlery.report.Statistic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Formats a solver's answer as text. */
final class AnswerText {
    private AnswerText() {}

    static String of(Answer answer) {
        Solution solution = answer.solution();
        Figure value = solution.value();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "value",
                (value.certified() ? "" : "~")
                        + FigureText.formatValue(value)
                        + (answer.rounds() > 1 ? ", summed over " + answer.rounds() + " rounds" : "")));

        rows.add(List.of(
                "bounds", FigureText.formatBounds(value) + (value.certified() ? ", certified" : ", an estimate")));
        rows.add(List.of("gap", Statistic.formatDigits(solution.gap(), 3)));
        rows.addAll(SelectionText.listRows(answer));
        rows.add(List.of("stop", describeStop(solution.stop())));
        rows.add(List.of("seconds", Statistic.formatDigits(answer.seconds(), 2)));
        StringBuilder text = new StringBuilder(TextLayout.formatColumns(rows)).append("strategies\n");
        for (Seat seat : Seat.values()) {
            Strategy strategy = seat.pick(solution.x(), solution.y());
            // A behavioural strategy is in the details, and says more than its realisation plan.
            if (strategy.dimension() > 0 && !answer.fields().containsKey("behavior")) {
                text.append(DetailsFormatter.formatEntry(
                        seat.toString(),
                        describeStrategy(strategy, answer.labels().get(seat))));
            }
        }
        return text
                + SelectionText.formatRatings(answer)
                + DetailsFormatter.format(answer.details())
                + Notes.formatNotes(answer.notes());
    }

    private static Object describeStrategy(Strategy strategy, List<String> labels) {
        if (strategy.isPure()) {
            return DetailsFormatter.labelCoordinates(strategy.atom(0), labels);
        }
        return IntStream.range(0, strategy.size())
                .boxed()
                .sorted(Comparator.comparingDouble(atom -> -strategy.weight(atom)))
                .map(atom -> new TreeMap<>(Map.of(
                        "probability",
                        strategy.weight(atom),
                        "strategy",
                        DetailsFormatter.labelCoordinates(strategy.atom(atom), labels))))
                .toList();
    }

    private static String describeStop(Solution.Stop stop) {
        return switch (stop) {
            case GAP -> "the gap was reached";
            case STALLED -> "stalled: the solver could get no closer";
            case TIME_LIMIT -> "the time limit, before the gap";
            case INTERRUPTED -> "interrupted, before the gap";
        };
    }
}
