package io.saddlery.oracles.search;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.numerics.AtomAccumulator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An opponent's past play, from which any thread can rebuild the sum of losses. It is stored as the game's own sum if
 * that is compact, and otherwise as a bounded number of merged atoms for each distinct round.
 */
final class OpponentHistory implements Stateful {
    private static final double MIN_CELL_FRACTION = 1e-6;

    private final class Entry implements Stateful {
        private final AtomAccumulator atoms = new AtomAccumulator(opponent.dimension(), cell, maxAtoms, convex);
        private long round;
        private double weight;

        @Override
        public void persist(State state) {
            round = state.count("round", round);
            weight = state.number("weight", weight);
            state.part("atoms", atoms);
        }
    }

    private final Game game;
    private final Domain opponent;
    private final boolean convex;
    private final double cell;
    private final int maxAtoms;
    private final @Nullable LossSum compact;
    private final Map<Long, Entry> byLabel = new LinkedHashMap<>();

    OpponentHistory(LossSumFactory sums, int limit) {
        this.maxAtoms = limit;
        game = sums.game().require(Game.KEY);
        opponent = game.domain(sums.seat().other());
        convex = sums.getDomain(sums.seat().other()).has(Projection.KEY);
        double size = opponent.diameter();
        cell = MIN_CELL_FRACTION * (size > 0 && Double.isFinite(size) ? size : 1);
        compact = sums.compact() ? sums.createSum() : null;
    }

    void add(long round, Strategy play) {
        if (compact != null) {
            compact.add(round, play, 1);
            return;
        }
        Entry entry = byLabel.computeIfAbsent(game.label(round), _ -> new Entry());
        entry.round = round;
        entry.weight++;
        for (int i = 0; i < play.size(); i++) {
            entry.atoms.add(play.atom(i), play.weight(i));
        }
    }

    /** The number of distinct rounds that are stored. */
    int getRoundCount() {
        return byLabel.size();
    }

    void clear() {
        byLabel.clear();
        if (compact != null) {
            compact.clear();
        }
    }

    /** Overwrites {@code sum} with the losses of this history. */
    void copyTo(LossSum sum) {
        sum.clear();
        if (compact != null) {
            State.restore(sum, State.save(compact).orElseThrow());
        }

        byLabel.values().forEach(entry -> sum.add(entry.round, entry.atoms.toStrategy(), entry.weight));
    }

    /** A copy of a strategy, with nearby atoms merged if that makes a sum cheaper to evaluate. */
    Strategy mergeAtoms(Strategy play) {
        if (compact != null || 3 * play.size() <= maxAtoms) {
            return play.copy();
        }
        AtomAccumulator atoms = new AtomAccumulator(opponent.dimension(), cell, maxAtoms / 3, convex);
        for (int i = 0; i < play.size(); i++) {
            atoms.add(play.atom(i), play.weight(i));
        }
        return atoms.toStrategy();
    }

    @Override
    public void persist(State state) {
        if (compact != null) {
            state.part("sum", compact);
        }
        int count = state.count("rounds", byLabel.size());
        List<Entry> entries =
                state.isRestoring() ? Stream.generate(Entry::new).limit(count).toList() : List.copyOf(byLabel.values());
        byLabel.clear();
        for (int i = 0; i < count; i++) {
            state.part("round-" + i, entries.get(i));
            byLabel.put(game.label(entries.get(i).round), entries.get(i));
        }
    }
}
