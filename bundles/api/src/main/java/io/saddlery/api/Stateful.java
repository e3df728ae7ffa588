package io.saddlery.api;

/** An object with run state, which checkpoints and live streams save and restore. */
public interface Stateful {
    /**
     * Passes every field that changes during a run through {@code state}. A new object that is restored must continue
     * bit for bit as the saved one would have. If this method is not overridden, the run is resumed by replay.
     *
     * @param state saves or restores the fields; valid only during the call
     */
    default void persist(State state) {
        state.markIncomplete();
    }
}
