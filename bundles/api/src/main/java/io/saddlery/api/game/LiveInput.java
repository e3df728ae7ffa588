package io.saddlery.api.game;

import io.saddlery.api.BadInput;
import io.saddlery.api.Key;
import java.util.List;

/** Offered by a game whose rounds can arrive live, as the input lines of {@code stream}. */
public interface LiveInput {
    /** Offered by a {@link Game}, which must then override {@link Game#persist}. */
    Key<LiveInput> KEY = Key.restricted(LiveInput.class, "live data");

    /** {@return the JSON keys of the lines that the game accepts, such as "prices"} */
    List<String> inputKeys();

    /**
     * Receives the data of the next round.
     *
     * @param round the round number, from 1
     * @param kind one of {@link #inputKeys}
     * @param rows the line's matrix, or its vector as one row
     * @return false if the data only prepared the round, as the first prices do
     * @throws BadInput if the data are invalid; the game is then unchanged
     */
    boolean accept(long round, String kind, double[][] rows);
}
