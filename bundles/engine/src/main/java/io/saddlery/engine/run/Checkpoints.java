package io.saddlery.engine.run;

import io.saddlery.api.Stateful;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;

/** Stores one run's state, so that it can be resumed. */
public interface Checkpoints {
    /** Stores nothing. */
    Checkpoints NONE = new Checkpoints() {
        @Override
        public Optional<Map<String, double[]>> load() {
            return Optional.empty();
        }

        @Override
        public void save(Stateful run) {}
    };

    /** Returns the latest saved state, if any. */
    Optional<Map<String, double[]>> load();

    /**
     * Saves the state. Called between rounds, every few seconds and when the run is stopped.
     *
     * @throws UncheckedIOException if the state cannot be written, which ends the experiment
     */
    void save(Stateful run);
}
