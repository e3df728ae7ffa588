package io.saddlery.engine.run;

import java.util.concurrent.atomic.AtomicLong;

/** Lets another thread read an experiment's progress and cancel it. */
public final class Control {
    private final AtomicLong playedRounds = new AtomicLong();
    private volatile long plannedRounds;
    private volatile boolean cancelled;

    /** Asks every run to stop at its next round boundary, and to keep its results. */
    public void cancel() {
        cancelled = true;
    }

    public boolean cancelled() {
        return cancelled;
    }

    /** Returns the fraction of all planned rounds that have been played, from 0 to 1. */
    public double progress() {
        long total = plannedRounds;
        return total == 0 ? 0 : Math.min(1, playedRounds.get() / (double) total);
    }

    public void setPlannedRounds(long rounds) {
        plannedRounds = rounds;
    }

    public void addPlayedRounds(long rounds) {
        playedRounds.addAndGet(rounds);
    }
}
