package io.saddlery.api.game;

import io.saddlery.api.Key;
import java.util.Map;

/** Presents the answer of {@code solve} in the game's own terms. */
public interface AnswerFormatter {
    /** Offered by a {@link Game}. */
    Key<AnswerFormatter> KEY = Key.restricted(AnswerFormatter.class, "a presentation of answers");

    /** {@return whether the answer gives the value to x as a gain, which is the negated payoff} */
    boolean xMaximises();

    /**
     * Describes an answer for programs.
     *
     * @param solution the answer; read-only
     * @return extra top-level fields of the saved answer, with values as in {@link StrategyFormatter}
     */
    Map<String, Object> formatFields(Solution solution);

    /**
     * Describes an answer for people.
     *
     * @param solution the answer; read-only
     * @return extra entries of the answer's details; a list of maps is shown as a table
     */
    Map<String, Object> formatDetails(Solution solution);
}
