package io.saddlery.metrics.regret;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Solution;
import io.saddlery.api.metric.Metric;
import java.util.function.Function;

/** Arithmetic on metric values with bounds. */
final class Figures {
    /** A solver that stalls with a gap below this fraction of the value has reached the limit of float64. */
    private static final double ROUNDING = 1e-10;

    private Figures() {}

    /** Clamps a value that cannot be negative by definition, but may be through rounding or a local search. */
    static Figure clampNonNegative(Figure figure) {
        return new Figure(
                Math.max(0, figure.value()),
                Math.max(0, figure.lower()),
                Math.max(0, figure.upper()),
                figure.certified());
    }

    /**
     * Widens the bounds of a value that depends on a computed z′ by {@code slack}. The result is an estimate unless z′
     * is a certified saddle point.
     */
    static Figure widenForSaddle(Solution saddle, Figure figure, double slack) {
        Figure value = saddle.value();
        boolean reached = saddle.stop() == Solution.Stop.GAP || saddle.gap() <= ROUNDING * Math.abs(value.value());
        return value.certified() && reached
                ? figure.plus(new Figure(0, -slack, slack, true))
                : Figure.estimate(figure.value());
    }

    static Figure widenForSaddle(Solution saddle, Figure figure) {
        return widenForSaddle(saddle, figure, Math.max(0, saddle.gap()));
    }

    static Figure max(Figure a, Figure b) {
        return new Figure(
                Math.max(a.value(), b.value()),
                Math.max(a.lower(), b.lower()),
                Math.max(a.upper(), b.upper()),
                a.certified() && b.certified());
    }

    /** The sum of a metric over both players. */
    static Metric sumOverPlayers(Function<Seat, Metric> metric) {
        Metric x = metric.apply(Seat.X);
        Metric y = metric.apply(Seat.Y);
        return rounds -> x.figure(rounds).plus(y.figure(rounds));
    }
}
