package io.saddlery.learners.perturbed;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.game.Game;

/**
 * Detects whether every round so far had the same payoff function. Only then may self-play reuse perturbations,
 * because a game that changes could be reacting to them.
 */
final class StationarityDetector implements Stateful {
    private final Game game;
    private final boolean reuse;
    private boolean started;
    private boolean changed;
    private long label;

    StationarityDetector(Game game, boolean reuse) {
        this.game = game;
        this.reuse = reuse;
    }

    void observeRound(long round) {
        long nextLabel = game.label(round);
        changed |= started && nextLabel != label;
        started = true;
        label = nextLabel;
    }

    boolean isStationary() {
        return !changed;
    }

    boolean allowsReuse() {
        return reuse && isStationary();
    }

    void clear() {
        started = false;
        changed = false;
    }

    @Override
    public void persist(State state) {
        started = state.flag("begun", started);
        changed = state.flag("changed", changed);
        label = state.count("label", label);
    }
}
