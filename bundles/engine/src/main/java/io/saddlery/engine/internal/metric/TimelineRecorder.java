package io.saddlery.engine.internal.metric;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.engine.run.Timeline;
import java.util.Arrays;

/** Accumulates a run's playing time, and records it with the gradient call count at each checkpoint. */
public final class TimelineRecorder implements Stateful {
    // The offsets of one reading's fields in the readings array, which is a stored format.
    private static final int ROUND = 0;
    private static final int NANOS = 1;
    private static final int GRADIENT_CALLS = 2;
    private static final int FIELD_COUNT = 3;

    private double[] readings = new double[0];
    private int length;
    private long elapsedNanos;
    /** False after restoring a state that has no timeline, because the earlier cost is then unknown. */
    private boolean enabled = true;

    public void addNanos(long nanos) {
        elapsedNanos += nanos;
    }

    /** Appends the cost after {@code round} rounds, unless that is already the last reading. */
    public void addReading(long round, long gradientCalls) {
        if (!enabled || (length > 0 && readings[length - FIELD_COUNT + ROUND] == (double) round)) {
            return;
        }
        if (length == readings.length) {
            readings = Arrays.copyOf(readings, 2 * length + FIELD_COUNT);
        }
        readings[length + ROUND] = (double) round;
        readings[length + NANOS] = (double) elapsedNanos;
        readings[length + GRADIENT_CALLS] = (double) gradientCalls;
        length += FIELD_COUNT;
    }

    public Timeline toTimeline() {
        int count = length / FIELD_COUNT;
        Timeline timeline = new Timeline(new long[count], new double[count], new long[count]);
        Arrays.setAll(timeline.rounds(), i -> (long) readings[i * FIELD_COUNT + ROUND]);
        Arrays.setAll(timeline.seconds(), i -> readings[i * FIELD_COUNT + NANOS] / 1e9);
        Arrays.setAll(timeline.gradientCalls(), i -> (long) readings[i * FIELD_COUNT + GRADIENT_CALLS]);
        return timeline;
    }

    @Override
    public void persist(State state) {
        enabled &= state.contains("readings");
        if (enabled) {
            elapsedNanos = state.count("nanos", elapsedNanos);
            readings = state.variableLengthArray("readings", readings, length);
            length = state.isRestoring() ? readings.length : length;
        }
    }
}
