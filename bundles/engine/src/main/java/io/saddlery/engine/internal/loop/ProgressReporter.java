package io.saddlery.engine.internal.loop;

import io.saddlery.engine.run.Control;

/** Reports a run's progress and triggers periodic checkpoints. It reads the clock about once a millisecond. */
final class ProgressReporter {
    private static final long TARGET_TICK_NANOS = 1_000_000;
    private static final long MIN_SAVE_INTERVAL_NANOS = 2_000_000_000;
    private static final int PLAY_TO_SAVE_TIME_RATIO = 30;
    private static final int MAX_ROUNDS_PER_TICK = 1 << 12;

    private final Control control;
    private final Runnable saveCheckpoint;
    private int roundsPerTick = 1;
    private long reportedRounds;
    private long lastTickNanos = System.nanoTime();
    private long nextSaveNanos = lastTickNanos + MIN_SAVE_INTERVAL_NANOS;

    ProgressReporter(Control control, Runnable saveCheckpoint) {
        this.control = control;
        this.saveCheckpoint = saveCheckpoint;
    }

    /** Returns how many rounds to play before the next {@link #tick}. */
    int getRoundsPerTick() {
        return roundsPerTick;
    }

    void tick(long round) {
        reportRound(round);
        long now = System.nanoTime();
        roundsPerTick = Math.clamp(
                now - lastTickNanos < TARGET_TICK_NANOS ? 2L * roundsPerTick : roundsPerTick / 2,
                1,
                MAX_ROUNDS_PER_TICK);
        lastTickNanos = now;
        if (now - nextSaveNanos > 0) {
            saveCheckpoint.run();
            lastTickNanos = System.nanoTime();
            nextSaveNanos =
                    lastTickNanos + Math.max(MIN_SAVE_INTERVAL_NANOS, PLAY_TO_SAVE_TIME_RATIO * (lastTickNanos - now));
        }
    }

    void reportRound(long round) {
        control.addPlayedRounds(round - reportedRounds);
        reportedRounds = round;
    }
}
