package io.saddlery.shell;

import io.saddlery.api.game.EquilibriumSelector;
import io.saddlery.api.game.EquilibriumSelector.Selection;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Provenance;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.Both;
import io.saddlery.formats.LabelledMatrix;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Solves a matrix in each of the ways that {@code solve} offers. */
record MatrixAnswers(Saddlery engine, LabelledMatrix game, boolean rowsMaximise, Supplier<Provenance> provenance) {
    static final String MAX_ENTROPY = "max-entropy";

    Answer findEquilibrium(StopCriteria criteria) {
        long startNanos = System.nanoTime();
        Solution solution = engine.solve(game.matrix(), rowsMaximise, criteria);
        boolean ambiguous = solution.stop() == Solution.Stop.GAP
                && engine.callSolver(
                        EquilibriumSelector.KEY,
                        selector -> selector.detectsOtherEquilibrium(game.matrix(), rowsMaximise, solution));
        String note = "the equilibrium is not unique; --select max-entropy returns a canonical one, with ratings";
        return createAnswer(solution, startNanos, ambiguous ? List.of(note) : List.of(), Map.of());
    }

    Answer findMaxEntropy(StopCriteria criteria) {
        long startNanos = System.nanoTime();
        Selection selection = engine.callSolver(
                EquilibriumSelector.KEY, selector -> selector.findMaxEntropy(game.matrix(), rowsMaximise, criteria));
        Map<String, Object> summary = Map.of("method", MAX_ENTROPY, "entropy-gap", selection.gap());
        return createAnswer(selection.solution(), startNanos, List.of(), createFields(selection, summary));
    }

    Answer findQuantalResponse(double temperature, StopCriteria criteria) {
        long startNanos = System.nanoTime();
        Selection selection = engine.callSolver(
                EquilibriumSelector.KEY,
                selector -> selector.findQuantalResponse(game.matrix(), rowsMaximise, temperature, criteria));
        Map<String, Object> summary = Map.of(
                "method",
                "logit",
                "temperature",
                temperature,
                "payoff",
                selection.solution().value().value(),
                "regularised-gap",
                selection.gap());
        String note = "a quantal response is not an equilibrium: the bounds are on the game's value, "
                + "and --gap applies to regularised-gap";
        return createAnswer(selection.solution(), startNanos, List.of(note), createFields(selection, summary));
    }

    private Map<String, Object> createFields(Selection selection, Map<String, Object> summary) {
        Map<String, Object> described = new TreeMap<>(summary);
        described.put("rows", rowsMaximise ? "maximise" : "minimise");
        return new TreeMap<>(Map.of(
                "selection",
                described,
                "ratings",
                new Both<>(selection.rowRatings(), selection.columnRatings()).toData(ratings -> ratings)));
    }

    private Answer createAnswer(Solution solution, long startNanos, List<String> notes, Map<String, Object> fields) {
        return new Answer(
                solution,
                1,
                (System.nanoTime() - startNanos) * 1e-9,
                new Both<>(game.rowLabels(), game.columnLabels()),
                Map.of(),
                Stream.concat(game.notes().stream(), notes.stream()).toList(),
                false,
                fields,
                provenance);
    }
}
