package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.api.game.AnswerFormatter;
import io.saddlery.api.game.Solution;
import io.saddlery.api.tree.Treeplex;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Presents an answer as behavioural strategies, with the value to player 1. */
record BehaviorFormatter(TreeModel model) implements AnswerFormatter {
    /** The table lists at most this many sets of each player, those with the largest probability of being reached. */
    private static final int MAX_TABLE_SETS = 25_000;

    @Override
    public boolean xMaximises() {
        return true;
    }

    @Override
    public Map<String, Object> formatFields(Solution solution) {
        Map<String, Object> players = new LinkedHashMap<>();
        for (Seat seat : Seat.values()) {
            SequenceForm.Player player = model.getOriginalPlayer(seat);
            double[] behavior = computeBehavior(solution, seat);
            int[] starts = player.treeplex().starts();
            Map<String, Object> sets = new LinkedHashMap<>();
            for (int set = 0; set < player.sets().size(); set++) {
                sets.put(
                        Long.toString(player.sets().get(set).number()),
                        Arrays.copyOfRange(behavior, starts[set], starts[set + 1]));
            }
            players.put(seat.toString(), sets);
        }
        return Map.of("behavior", players);
    }

    @Override
    public Map<String, Object> formatDetails(Solution solution) {
        List<Map<String, Object>> rows = new ArrayList<>();
        Map<String, Object> details = new LinkedHashMap<>(Map.of("information-sets", rows));
        for (Seat seat : Seat.values()) {
            SequenceForm.Player player = model.getOriginalPlayer(seat);
            Treeplex treeplex = player.treeplex();
            double[] behavior = computeBehavior(solution, seat);
            double[] plan = treeplex.toPlan(behavior);
            IntStream.range(0, treeplex.setCount())
                    .boxed()
                    .sorted(Comparator.comparingDouble(set -> -plan[treeplex.parents()[set]]))
                    .limit(MAX_TABLE_SETS)
                    .sorted()
                    .forEach(set -> {
                        InformationSet description = player.sets().get(set);
                        Map<String, Object> row = new LinkedHashMap<>();
                        row.put("player", seat.toString());
                        row.put("set", description.number());
                        row.put("label", description.label());
                        row.put("strategy", formatActions(description.actions(), behavior, treeplex.starts()[set]));
                        rows.add(row);
                    });
            if (treeplex.setCount() > MAX_TABLE_SETS) {
                details.put("sets-of-" + seat + "-only-in-behavior", treeplex.setCount() - MAX_TABLE_SETS);
            }
        }
        return details;
    }

    private double[] computeBehavior(Solution solution, Seat seat) {
        return model.computeBehavior(seat, seat.pick(solution.x(), solution.y()).mean());
    }

    /** Lists the actions whose probability is not 0 to six decimals. An action without a label is shown by position. */
    private static String formatActions(List<String> actions, double[] behavior, int start) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
            long millionths = Math.round(1e6 * behavior[start + i]);
            if (millionths > 0) {
                parts.add((actions.get(i).isEmpty() ? "#" + (i + 1) : actions.get(i)) + ": "
                        + BigDecimal.valueOf(millionths, 6).stripTrailingZeros().toPlainString());
            }
        }
        return String.join(", ", parts);
    }
}
