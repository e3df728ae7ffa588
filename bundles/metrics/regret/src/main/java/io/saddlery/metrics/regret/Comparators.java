package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.gap.StaticGaps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The distinct cumulative saddle points z′ of a run's checkpoints, computed in advance. A metric that needs z′ in every
 * round keeps one accumulator for each, so its whole curve takes one pass.
 */
final class Comparators {
    /** A z′, and the last checkpoint that it belongs to. */
    record SaddlePoint(Strategy x, Strategy y, long lastRound) {
        Strategy getOpponent(Seat seat) {
            return seat.pick(y, x);
        }
    }

    private final List<SaddlePoint> points = new ArrayList<>();
    private final Map<Long, Integer> indices = new HashMap<>();
    private final Map<Long, Solution> saddles = new HashMap<>();

    private Comparators() {}

    static Comparators create(MetricContext context) {
        Comparators comparators = new Comparators();
        HindsightSolver hindsight = context.game().require(HindsightSolver.KEY);
        long[] checkpoints = context.checkpoints();
        for (long rounds : checkpoints) {
            comparators.saddles.put(rounds, hindsight.solveFirstRounds(rounds));
        }
        Map<List<Double>, Integer> seen = new HashMap<>();
        for (int i = checkpoints.length - 1; i >= 0; i--) {
            Solution saddle = hindsight.solveFirstRounds(checkpoints[i]);
            int index = seen.computeIfAbsent(flatten(saddle), _ -> seen.size());
            if (index == comparators.points.size()) {
                comparators.points.add(new SaddlePoint(saddle.x(), saddle.y(), checkpoints[i]));
            }
            comparators.indices.put(checkpoints[i], index);
        }
        return comparators;
    }

    /**
     * Comparators for a regret on g′. If the players do not interact, z′ only adds a constant to g′, so any point
     * serves.
     */
    static Comparators createForRegret(MetricContext context) {
        Game game = context.game().require(Game.KEY);
        if (!context.game().has(Property.SEPARABLE)
                && game.x().diameter() > 0
                && game.y().diameter() > 0) {
            return create(context);
        }
        Comparators comparators = new Comparators();
        long[] checkpoints = context.checkpoints();
        comparators.points.add(new SaddlePoint(
                Strategy.pure(game.start(Seat.X)),
                Strategy.pure(game.start(Seat.Y)),
                checkpoints[checkpoints.length - 1]));
        return comparators;
    }

    private static List<Double> flatten(Solution saddle) {
        return Stream.of(saddle.x(), saddle.y())
                .flatMapToDouble(strategy -> IntStream.range(0, strategy.size())
                        .boxed()
                        .flatMapToDouble(i -> DoubleStream.concat(
                                DoubleStream.of(strategy.weight(i)), Arrays.stream(strategy.atom(i)))))
                .boxed()
                .toList();
    }

    /** The points, in descending order of their last checkpoint. */
    List<SaddlePoint> getPoints() {
        return points;
    }

    /** A sum of the term for each point. The {@link StaticGaps} of {@code game}, if any, computes the terms that it can. */
    RoundTotals.Sums createSums(
            Capabilities game,
            Function<StaticGaps, RoundTotals.TermBatch> selectBatch,
            Function<SaddlePoint, RoundTotals.Term> term) {
        List<RoundTotals.TermBatch> batches = RoundTotals.Sums.createInstances(
                game,
                () -> game.find(StaticGaps.KEY)
                        .filter(_ -> points.stream()
                                .allMatch(
                                        point -> point.x().isPure() && point.y().isPure()))
                        .map(factory -> factory.create(listActions(SaddlePoint::x), listActions(SaddlePoint::y)))
                        .map(selectBatch)
                        .orElse(RoundTotals.TermBatch.NONE));
        return new RoundTotals.Sums(
                points.stream()
                        .map(point -> new RoundTotals.Total(term.apply(point), point.lastRound()))
                        .toList(),
                batches);
    }

    private double[][] listActions(Function<SaddlePoint, Strategy> player) {
        return points.stream().map(point -> player.apply(point).atom(0)).toArray(double[][]::new);
    }

    /** The index in {@link #points} of a checkpoint's z′. */
    int getIndex(long rounds) {
        return indices.getOrDefault(rounds, 0);
    }

    /** Widens a metric value's bounds by the gap of the checkpoint's z′. */
    Figure widenBounds(long rounds, Figure figure) {
        Solution saddle = saddles.get(rounds);
        return saddle == null ? figure : Figures.widenForSaddle(saddle, figure);
    }
}
