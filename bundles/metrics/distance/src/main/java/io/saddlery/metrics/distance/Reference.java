package io.saddlery.metrics.distance;

import io.saddlery.api.BadInput;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The mixed strategies that a distance is measured to, in the format of saved results. */
public record Reference(
        @Param("x's strategy; without it x is not measured.")
        Optional<Atoms> x,

        @Param("y's strategy; without it y is not measured.")
        Optional<Atoms> y) {
    static final String REFERENCE_DESCRIPTION =
            "Mixed strategies, as {x: {points, weights}, y: {points, weights}}; by default the"
                    + " solver's equilibrium.";
    static final String SEAT_DESCRIPTION = "The one player to measure; by default the players' distances are added.";

    /** The parameters that all distances have. */
    public record Parameters(
            @Param(REFERENCE_DESCRIPTION) Optional<Reference> reference,
            @Param(SEAT_DESCRIPTION) Optional<Seat> seat) {}

    /** One player's distribution. */
    public record Atoms(
            @Param("The points; in one dimension, a list of numbers.")
            List<double[]> points,

            @Param(value = "A weight for each point, normalised to sum to 1; by default they are equal.", min = 0)
            Optional<double[]> weights) {
        Strategy toStrategy(int dimension) {
            double[] mass =
                    weights.orElseGet(() -> points.stream().mapToDouble(_ -> 1).toArray());
            double total = Vectors.sum(mass);
            if (mass.length != points.size() || !(total > 0) || Double.isInfinite(total)) {
                throw new BadInput("weights must have one entry for each of the " + points.size()
                        + " points and a positive, finite sum, but has " + mass.length + " with sum " + total);
            }
            Strategy strategy = new Strategy(dimension);
            strategy.clear();
            for (int i = 0; i < mass.length; i++) {
                if (points.get(i).length != dimension || !Vectors.allFinite(points.get(i))) {
                    throw BadInput.at(
                            "points[" + i + "]",
                            "must have " + dimension + " finite coordinates, but is " + Arrays.toString(points.get(i)));
                }
                strategy.add(points.get(i), mass[i] / total);
            }
            return strategy;
        }
    }

    Optional<Strategy> findStrategy(Seat seat, int dimension) {
        try {
            return seat.pick(x, y).map(atoms -> atoms.toStrategy(dimension));
        } catch (BadInput e) {
            throw e.within("reference." + seat);
        }
    }
}
