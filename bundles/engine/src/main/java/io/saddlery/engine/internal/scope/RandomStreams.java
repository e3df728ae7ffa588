package io.saddlery.engine.internal.scope;

import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Creates the random streams of one game, learner or set of metrics, and saves and restores their positions.
 *
 * <p>Only streams that are requested during construction are saved, because a restored plug-in requests exactly those
 * again. A later request could either continue a saved stream or start a new one, so it is reported instead.
 */
public final class RandomStreams implements Stateful {
    private final long seed;
    private final List<RandomStream> streams = new ArrayList<>();
    private @Nullable Runnable lateRequestListener;

    public RandomStreams(long seed) {
        this.seed = seed;
    }

    RandomStream createStream(String role, String purpose) {
        return new RandomStream(seed)
                .child(role)
                .withChildListener(this::register)
                .child(purpose);
    }

    private synchronized void register(RandomStream stream) {
        if (lateRequestListener == null) {
            streams.add(stream);
        } else {
            lateRequestListener.run();
        }
    }

    /** Marks the end of construction. The listener runs for each stream that is requested afterwards. */
    public synchronized void endConstruction(Runnable listener) {
        lateRequestListener = listener;
    }

    public synchronized boolean isEmpty() {
        return streams.isEmpty();
    }

    /** Call this after the owner's own {@code persist}, which may move a stream while it restores. */
    @Override
    public synchronized void persist(State state) {
        Map<Long, Integer> occurrences = new HashMap<>();
        for (RandomStream stream : streams) {
            String name = "engine-random/" + Long.toHexString(stream.key()) + "-"
                    + occurrences.merge(stream.key(), 1, Integer::sum);
            // A position is absent from format-1 state, and for a per-thread stream saved with fewer threads.
            if (state.contains(name + "/position")) {
                state.part(name, stream);
            }
        }
    }
}
