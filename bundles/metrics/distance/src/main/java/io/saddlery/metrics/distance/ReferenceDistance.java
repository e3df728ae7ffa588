package io.saddlery.metrics.distance;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.gap.QuadraticGrowth;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The distance from the average mixed strategy to a reference, summed over the measured players. If the reference is
 * the solver's equilibrium, it is certified only where strong convexity bounds that equilibrium's error.
 */
final class ReferenceDistance implements Metric {
    /** One of the integral probability metrics in table 1 of the OFTPL paper. */
    @FunctionalInterface
    interface Measure {
        /** The distance, with bounds that hold if each point of the reference may be misplaced by {@code radius}. */
        Figure computeBounds(SignedMeasure difference, Domain domain, double radius);
    }

    /** A distance with the given error bound. */
    static Figure withError(double distance, double error) {
        return new Figure(distance, Math.max(0, distance - error), distance + error, true);
    }

    private final MetricContext context;
    private final Game game;
    private final Measure measure;
    private final QuadraticGrowth growth;
    private final List<Seat> seats;
    private final Set<Seat> overVertices = EnumSet.noneOf(Seat.class);
    private final Map<Seat, Strategy> references = new EnumMap<>(Seat.class);
    private final Optional<HindsightSolver> hindsight;

    ReferenceDistance(
            MetricContext context, Optional<Reference> reference, Optional<Seat> selectedSeat, Measure measure) {
        this.context = context;
        this.measure = measure;
        Capabilities capabilities = context.game();
        game = capabilities.require(Game.KEY);
        growth = QuadraticGrowth.of(capabilities);
        for (Seat seat : Seat.values()) {
            Domain domain = game.domain(seat);
            reference
                    .flatMap(strategies -> strategies.findStrategy(seat, domain.dimension()))
                    .ifPresent(s -> references.put(seat, s));
            if (capabilities.has(Property.BILINEAR) && capabilities.of(domain).has(Simplex.KEY)) {
                overVertices.add(seat);
            }
        }
        seats = Stream.of(Seat.values())
                .filter(seat ->
                        selectedSeat.orElse(seat) == seat && (reference.isEmpty() || references.containsKey(seat)))
                .toList();
        if (seats.isEmpty()) {
            throw BadInput.at(
                    "reference",
                    "it has no strategy to measure to; give "
                            + selectedSeat.map(Seat::toString).orElse("x or y"));
        }
        hindsight = reference.isEmpty() ? Optional.of(capabilities.require(HindsightSolver.KEY)) : Optional.empty();
    }

    /** The domain's diameter, or 1 if that is 0 or infinite. */
    static double getLengthScale(Domain domain) {
        return domain.diameter() > 0 && Double.isFinite(domain.diameter()) ? domain.diameter() : 1;
    }

    @Override
    public Figure figure(long rounds) {
        Optional<Solution> saddle = hindsight.map(solver -> solver.solveFirstRounds(rounds));
        double radius =
                saddle.map(solution -> growth.computeRadius(solution, rounds)).orElse(0.0);
        Figure total = Figure.exact(0);
        for (Seat seat : seats) {
            Strategy average = context.average(seat);
            Strategy target = saddle.map(solution -> seat.pick(solution.x(), solution.y()))
                    .orElseGet(() -> Objects.requireNonNull(references.get(seat)));
            total = total.plus(measure.computeBounds(
                    overVertices.contains(seat)
                            ? SignedMeasure.subtractOverVertices(average, target)
                            : SignedMeasure.subtract(average, target),
                    game.domain(seat),
                    Double.isFinite(radius) ? radius : 0));
        }
        return Double.isFinite(radius) ? total : Figure.estimate(total.value());
    }
}
