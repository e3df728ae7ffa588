package io.saddlery.engine.run;

import io.saddlery.api.Figure;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A metric's value at each checkpoint that a run reached.
 *
 * @param theorem the theorem that bounds it in this run, or the empty string
 * @param bounds that theorem's bound at each round, if there is one
 * @param direction which of its values are better
 */
public record Curve(long[] rounds, List<Figure> figures, String theorem, double[] bounds, Direction direction) {
    /** Returns the value at {@code round}, if that is the curve's last round. */
    public Optional<Figure> findFinalValue(long round) {
        int last = rounds.length - 1;
        return last >= 0 && rounds[last] == round ? Optional.of(figures.get(last)) : Optional.empty();
    }

    /** Returns the theorem's bound at the last round, if one applies there. */
    public OptionalDouble bound() {
        double last = bounds.length == 0 ? Double.POSITIVE_INFINITY : bounds[bounds.length - 1];
        return last == Double.POSITIVE_INFINITY ? OptionalDouble.empty() : OptionalDouble.of(last);
    }
}
