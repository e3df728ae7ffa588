package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.curvature.ConvexityModulus;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds saddle points of convex-concave games and solutions of variational inequalities, using only the operator. */
final class ConvexConcaveSolver implements SaddleSolver {
    /** A gap below this fraction of its terms ends the refinement; the reported bounds keep it. */
    private static final double ROUNDING = 1e-13;
    /** The longest Newton step, relative to the point, that is attributed to the solver's rounding error. */
    private static final double MAX_CORRECTION = 1e-9;

    private static final int MAX_DENSE_DIMENSION = 2000;

    private final Capabilities capabilities;
    private final @Nullable Payoff payoff;
    private final RoundOperator operatorAdapter;
    private final ConvexityModulus modulus;
    private final ProductSet space;
    private final MonotoneSolver solver;
    private final StationarityCheck stationarity;
    private final double[] start;
    private final Map<Seat, Optional<PlayerResponder>> responders = new EnumMap<>(Seat.class);

    private record PlayerResponder(LossSum loss, BestResponse response) {}

    private ConvexConcaveSolver(Capabilities capabilities, Game game, ProductSet space) {
        this.capabilities = capabilities;
        this.space = space;
        payoff = capabilities.find(Payoff.KEY).orElse(null);
        operatorAdapter = new RoundOperator(capabilities, game);
        modulus = ConvexityModulus.of(capabilities);
        solver = new MonotoneSolver(space, false);
        stationarity = new StationarityCheck(space.getRegions(), true);
        start = Vectors.concatenate(game.start(Seat.X), game.start(Seat.Y));
    }

    /** A variational inequality's gap is valid for any operator, so a game with no payoff needs no function class. */
    static Optional<SaddleSolver> of(Capabilities subject) {
        return subject.find(Game.KEY)
                .filter(game -> subject.has(Payoff.KEY)
                        ? subject.has(Property.CONVEX_CONCAVE) || subject.has(Property.MONOTONE)
                        : subject.has(Operator.KEY))
                .flatMap(game -> ConstraintSet.of(subject.of(game.x()))
                        .flatMap(x -> ConstraintSet.of(subject.of(game.y()))
                                .map(y -> new ConvexConcaveSolver(subject, game, new ProductSet(List.of(x, y))))));
    }

    @Override
    public Solution solve(long round, StopCriteria goal) {
        operatorAdapter.setRound(round);
        double lambda = space.isBounded() ? 0 : modulus.get();
        StopCondition progress = new StopCondition(goal, candidate -> computeTangentBounds(round, candidate, lambda));
        SolutionCandidate best = solver.solve(operatorAdapter, getStartPoint(goal), lambda, progress);
        Strategy x = Strategy.pure(operatorAdapter.getBlock(Seat.X, best.getPoint()));
        Strategy y = Strategy.pure(operatorAdapter.getBlock(Seat.Y, best.getPoint()));
        Figure value = computeTangentBounds(round, best, lambda);
        if (!isGapNegligible(value, best) && (progress.getStopReason().isEmpty() || !space.isBounded())) {
            value = computeResponseBounds(round, x, y, value);
        }
        if (Double.isInfinite(value.upper() - value.lower())
                && progress.getStopReason().isEmpty()) {
            if (!solver.isResidualNegligible() && solver.hasDiverged()) {
                throw new RunFailure(
                        "the game has no saddle point, as a player's gain is unbounded; bound the domains");
            }
            value = certifyAffine(round, best).orElse(Figure.estimate(value.value()));
        }
        boolean reached = goal.gap() > 0
                ? value.upper() - value.lower() <= goal.gap()
                : isGapNegligible(value, best) || solver.isConverged();
        Solution.Stop stop = reached ? Solution.Stop.GAP : Solution.Stop.STALLED;
        return new Solution(x, y, value, progress.getStopReason().orElse(stop));
    }

    private double[] getStartPoint(StopCriteria goal) {
        if (goal.warmStart().isEmpty()) {
            return start;
        }
        Solution previous = goal.warmStart().get();
        return Vectors.concatenate(previous.x().mean(), previous.y().mean());
    }

    /** Bounds the value by each player's best response to the linearisation of its loss. */
    private Figure computeTangentBounds(long round, SolutionCandidate best, double lambda) {
        if (payoff == null) {
            return new Figure(0, 0, best.computeGap(lambda), true);
        }
        double value = payoff.value(
                round,
                operatorAdapter.getBlock(Seat.X, best.getPoint()),
                operatorAdapter.getBlock(Seat.Y, best.getPoint()));
        return new Figure(
                value, value - best.computeImprovement(0, lambda), value + best.computeImprovement(1, lambda), true);
    }

    private static boolean isGapNegligible(Figure value, SolutionCandidate best) {
        double terms = Math.abs(value.value()) + Vectors.norm(best.getOperatorValue()) * Vectors.norm(best.getPoint());
        return value.upper() - value.lower() <= ROUNDING * terms;
    }

    private Figure computeResponseBounds(long round, Strategy x, Strategy y, Figure known) {
        double lower = Math.max(known.lower(), computeLossLowerBound(round, Seat.X, x, y));
        double upper = Math.min(known.upper(), -computeLossLowerBound(round, Seat.Y, y, x));
        return new Figure(known.value(), Math.min(lower, known.value()), Math.max(upper, known.value()), true);
    }

    /** A proven lower bound on a player's loss against {@code opponent}. */
    private double computeLossLowerBound(long round, Seat seat, Strategy own, Strategy opponent) {
        Optional<PlayerResponder> responder = responders.computeIfAbsent(seat, this::createResponder);
        if (responder.isEmpty()) {
            return Double.NEGATIVE_INFINITY;
        }
        responder.get().loss().clear();
        responder.get().loss().add(round, opponent, 1);
        return responder.get().response().computeMinimum(own.mean()).lower();
    }

    private Optional<PlayerResponder> createResponder(Seat seat) {
        return capabilities
                .find(LossSum.key(seat))
                .flatMap(loss -> capabilities
                        .of(loss.total())
                        .find(BestResponse.KEY)
                        .map(response -> new PlayerResponder(loss, response)));
    }

    /**
     * Bounds the value of an affine game at the nearest point where the operator is 0 in the unbounded coordinates. Best
     * responses cannot do so if the loss is linear in a direction, since they amplify the opponent's rounding error.
     */
    private Optional<Figure> certifyAffine(long round, SolutionCandidate best) {
        double[][] matrix = operatorAdapter.getJacobian();
        int dimension = space.getDimension();
        if (matrix == null && (!capabilities.has(Property.BILINEAR) || dimension > MAX_DENSE_DIMENSION)) {
            return Optional.empty();
        }
        double[] offset = new double[dimension];
        operatorAdapter.computeOffset(offset);
        if (matrix == null) {
            matrix = operatorAdapter.computeMatrix(offset);
        }
        double[] point = best.getPoint().clone();
        if (stationarity.check(matrix, offset, point) != RankRevealingLu.Consistency.CONSISTENT) {
            return Optional.empty();
        }
        double[] operator = new double[dimension];
        double[] step = new double[dimension];
        operatorAdapter.apply(point, operator);
        stationarity.computeNewtonStep(matrix, operator, step);
        // A long step means that the solver's point, which is the one returned, is not a solution.
        if (!(Vectors.maxAbs(step) <= MAX_CORRECTION * Math.max(1, Vectors.maxAbs(point)))) {
            return Optional.empty();
        }
        Vectors.addScaled(1, step, point);
        SolutionCandidate corrected = new SolutionCandidate(space);
        corrected.set(point, operator);
        return Optional.of(computeTangentBounds(round, corrected, 0))
                .filter(bounds -> Double.isFinite(bounds.upper() - bounds.lower()));
    }
}
