package io.saddlery.engine.run;

import io.saddlery.api.Figure;
import io.saddlery.api.ResultTable;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Strategy;
import io.saddlery.engine.text.NameSuggester;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The result of a run, as plain data that refers to no plug-in class.
 *
 * @param reason why it did not finish, in one line; empty if it did
 * @param rounds how many rounds were played
 * @param seconds how long the run took, from creating the game to the last measurement
 * @param curves by metric; a failed run has none
 * @param timeline the cost at each checkpoint
 * @param costs such as oracle calls
 * @param bundles the version of each bundle that it used
 */
public record RunResult(
        Identity identity,
        Status status,
        String reason,
        long rounds,
        double seconds,
        Map<String, Curve> curves,
        Timeline timeline,
        Optional<Play> play,
        Map<String, Long> costs,
        List<String> notes,
        Map<String, String> bundles) {

    /** How a run ended. */
    public enum Status {
        DONE,
        /** One of its plug-ins was updated or removed. */
        STOPPED,
        INTERRUPTED,
        FAILED
    }

    /**
     * Identifies a run within its experiment.
     *
     * @param learnerIndex the index of its learner in the experiment's list, if that was saved
     * @param label the user's name for the learner, or its name with the parameters that were given
     */
    public record Identity(
            int index,
            OptionalInt learnerIndex,
            String learner,
            String label,
            Map<String, Object> parameters,
            Map<String, Object> sweep,
            long seed,
            boolean clairvoyant) {
        public Identity withLabel(String newLabel) {
            return new Identity(index, learnerIndex, learner, newLabel, parameters, sweep, seed, clairvoyant);
        }
    }

    /**
     * The strategies that a run played.
     *
     * @param mixed the average strategies, if the learner played distributions
     * @param saddle z′, if the run needed it
     * @param labels the coordinates' names, if they have any
     * @param trail for a low-dimensional game, samples of the play, dense at first for the first seed: each row is a round, then x, then y
     * @param details the game's and its domains' descriptions of the play, such as the next weights
     */
    public record Play(
            Both<double[]> last,
            Both<double[]> average,
            Optional<Both<Strategy>> mixed,
            Optional<Both<double[]>> saddle,
            Both<List<String>> labels,
            double[][] trail,
            Map<String, Object> details,
            List<ResultTable> tables) {
        /** The name of the table that has each round's play. */
        public static final String TRAJECTORY_TABLE = "trajectory";

        public Play withTables(List<ResultTable> newTables) {
            return new Play(last, average, mixed, saddle, labels, trail, details, newTables);
        }
    }

    public RunResult withIdentity(Identity newIdentity) {
        return new RunResult(
                newIdentity, status, reason, rounds, seconds, curves, timeline, play, costs, notes, bundles);
    }

    public RunResult withPlay(Optional<Play> newPlay) {
        return new RunResult(
                identity, status, reason, rounds, seconds, curves, timeline, newPlay, costs, notes, bundles);
    }

    /** Returns each metric's value at the last round played. */
    public Map<String, Figure> metrics() {
        Map<String, Figure> metrics = new LinkedHashMap<>();
        curves.forEach((name, curve) -> curve.findFinalValue(rounds).ifPresent(figure -> metrics.put(name, figure)));
        return metrics;
    }

    /** Returns one metric's value at the last round, or throws a {@link RunFailure} with the reason that it has none. */
    public Figure metric(String name) {
        return curve(name).findFinalValue(rounds).orElseThrow(() -> new RunFailure(reason));
    }

    public Curve curve(String name) {
        Curve curve = curves.get(name);
        if (curve == null) {
            throw new RunFailure(
                    status == Status.DONE ? NameSuggester.describeUnknown("metric", name, curves.keySet()) : reason);
        }
        return curve;
    }

    public Both<double[]> last() {
        return played().last();
    }

    public Both<double[]> average() {
        return played().average();
    }

    /** Returns the play, or throws a {@link RunFailure} with the reason that there is none. */
    public Play played() {
        return play.orElseThrow(() -> new RunFailure(reason));
    }
}
