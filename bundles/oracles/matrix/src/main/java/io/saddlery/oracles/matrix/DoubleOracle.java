package io.saddlery.oracles.matrix;

import io.saddlery.api.Figure;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Solves a game from best responses alone: it solves the subgame of the responses found so far, and adds the responses
 * to that equilibrium (McMahan, Gordon and Blum, 2003; for continuous games, Adam et al., 2021). Subgame equilibria
 * oscillate, so where strategies are means it also adds responses to convex combinations with the best strategies so
 * far (Wentges, 1997).
 */
final class DoubleOracle {
    private static final double RESOLUTION = 0x1p-49;
    private static final double ROUNDING = 1e-11;
    private static final int MAX_CONVEX_SUBGAME_SIZE = 4000;
    private static final int MAX_NONCONVEX_SUBGAME_SIZE = 600;
    private static final int MAX_WARM_START_ATOMS = 16;
    private static final int SMOOTHING_STEPS = 6;

    private final Game game;
    private final ResponseOracle oracle;
    private final StopCriteria goal;
    private final Subgame subgame;
    private final double scale;
    private CertifiedStrategy x;
    private CertifiedStrategy y;
    private Optional<Solution.Stop> limit = Optional.empty();

    private DoubleOracle(Game game, ResponseOracle oracle, StopCriteria goal, WorkerPool workers) {
        this.game = game;
        this.oracle = oracle;
        this.goal = goal;
        x = certifyStrategy(Seat.X, Strategy.pure(game.start(Seat.X)), game.start(Seat.Y));
        y = certifyStrategy(Seat.Y, Strategy.pure(game.start(Seat.Y)), game.start(Seat.X));
        CertifiedStrategy nextX = certifyStrategy(
                Seat.X, Strategy.pure(y.response()), x.response().clone());
        CertifiedStrategy nextY = certifyStrategy(
                Seat.Y, Strategy.pure(x.response()), y.response().clone());
        double spread = -Math.min(x.opponentLoss().value(), nextX.opponentLoss().value())
                - Math.min(y.opponentLoss().value(), nextY.opponentLoss().value());
        scale = Math.max(
                spread, Math.max(Double.MIN_NORMAL, Math.ulp(x.opponentLoss().value())));
        subgame = new Subgame(oracle, game.start(Seat.X), game.start(Seat.Y), scale, workers, this::isLimitReached);
        subgame.addStrategy(Seat.Y, x.response());
        subgame.addStrategy(Seat.X, y.response());
        submitCandidate(Seat.X, nextX);
        submitCandidate(Seat.Y, nextY);
    }

    static Solution solve(Game game, ResponseOracle oracle, StopCriteria goal, WorkerPool workers) {
        DoubleOracle solver = new DoubleOracle(game, oracle, goal, workers);
        goal.warmStart().ifPresent(start -> {
            solver.addWarmStart(Seat.X, start.x());
            solver.addWarmStart(Seat.Y, start.y());
        });
        solver.runIterations(goal.gap(), Integer.MAX_VALUE);
        if (!oracle.usesMeans()) {
            // An atom's position is accurate only to about the square root of the gap, and these extra steps are cheap.
            solver.runIterations(goal.gap() * 1e-4, 24);
            solver.mergeAtoms(Seat.X);
            solver.mergeAtoms(Seat.Y);
        }
        return solver.buildSolution();
    }

    private void addWarmStart(Seat seat, Strategy start) {
        Strategy mixture = oracle.usesMeans() ? Strategy.pure(start.mean()) : start;
        int[] order = AtomMerger.sortByWeight(mixture);
        for (int k = 0; k < Math.min(order.length, MAX_WARM_START_ATOMS); k++) {
            subgame.addStrategy(seat, mixture.atom(order[k]).clone());
        }
        if (order.length <= MAX_WARM_START_ATOMS) {
            submitCandidate(seat, certifyStrategy(seat, mixture));
        }
    }

    private void runIterations(double targetGap, int maxSteps) {
        double bestGap = getGap();
        int lastImprovingStep = 0;
        for (int step = 0;
                step < maxSteps && getGap() > Math.max(targetGap, RESOLUTION * getMagnitude()) && !isLimitReached();
                step++) {
            if (!runIteration()
                    || getResponseGap() < 1e-3 * getGap()
                    || subgame.getSize()
                            > (oracle.usesMeans() ? MAX_CONVEX_SUBGAME_SIZE : MAX_NONCONVEX_SUBGAME_SIZE)) {
                return;
            }
            if (getGap() < 0.99 * bestGap) {
                bestGap = getGap();
                lastImprovingStep = step;
            } else if (step - lastImprovingStep > 10 + (getGap() > 1e-8 * getMagnitude() ? 2 * subgame.getSize() : 0)) {
                return;
            }
        }
    }

    /** Runs one iteration, and returns whether any response was new. */
    private boolean runIteration() {
        subgame.solve();
        Strategy newX = subgame.getEquilibriumStrategy(Seat.X);
        Strategy newY = subgame.getEquilibriumStrategy(Seat.Y);
        boolean grewY = addResponses(Seat.X, newX);
        boolean grewX = addResponses(Seat.Y, newY);
        return grewX || grewY;
    }

    private boolean addResponses(Seat seat, Strategy equilibrium) {
        boolean grew = submitCandidate(seat, certifyStrategy(seat, equilibrium));
        if (oracle.usesMeans()) {
            double fraction = 1;
            for (int k = 0; k < SMOOTHING_STEPS; k++) {
                fraction /= 2;
                double[] blend = getBest(seat).strategy().atom(0).clone();
                Vectors.scale(1 - fraction, blend);
                Vectors.addScaled(fraction, equilibrium.atom(0), blend);
                grew |= submitCandidate(seat, certifyStrategy(seat, Strategy.pure(blend)));
            }
        }
        return grew;
    }

    private CertifiedStrategy certifyStrategy(Seat seat, Strategy strategy) {
        return certifyStrategy(
                seat,
                strategy,
                oracle.usesMeans() ? getBest(seat).response().clone() : subgame.findBestAtom(seat.other(), strategy));
    }

    private CertifiedStrategy certifyStrategy(Seat seat, Strategy strategy, double[] start) {
        Figure opponentLoss = oracle.computeBestResponse(seat.other(), strategy, start);
        if (!Double.isFinite(opponentLoss.value())) {
            throw new RunFailure("the payoff must be finite, but the loss at a best response of " + seat.other()
                    + " is " + opponentLoss.value() + "; restrict the domains to where it is defined");
        }
        return new CertifiedStrategy(strategy, opponentLoss, start);
    }

    /** Keeps the candidate if it is the best so far, and returns whether its response is new to the subgame. */
    private boolean submitCandidate(Seat seat, CertifiedStrategy candidate) {
        CertifiedStrategy best = getBest(seat);
        if (!best.opponentLoss().certified()) {
            // A local search can miss the best response, so a later response may correct the estimate.
            double loss = seat.other().sign() * computeExpectedPayoff(seat, best.strategy(), candidate.response());
            best = loss < best.opponentLoss().value()
                    ? new CertifiedStrategy(best.strategy(), Figure.estimate(loss), candidate.response())
                    : best;
        }
        setBest(seat, candidate.getGuarantee() > best.getGuarantee() ? candidate : best);
        return subgame.addStrategy(seat.other(), candidate.response());
    }

    private double computeExpectedPayoff(Seat seat, Strategy strategy, double[] opponent) {
        List<Atom> atoms = IntStream.range(0, strategy.size())
                .mapToObj(k -> new Atom(strategy.atom(k)))
                .toList();
        double[] payoffs = oracle.computePayoffs(seat.other(), opponent, atoms);
        return IntStream.range(0, payoffs.length)
                .mapToDouble(k -> strategy.weight(k) * payoffs[k])
                .sum();
    }

    /** Merges as many atoms as the goal allows. */
    private void mergeAtoms(Seat seat) {
        Domain domain = game.domain(seat);
        CertifiedStrategy best = getBest(seat);
        double slack =
                getGap() <= goal.gap() ? (goal.gap() - getGap()) / 2 : Math.max(getGap(), RESOLUTION * getMagnitude());
        int lastSize = 0;
        for (double fraction = 0x1p-4; fraction > 1e-8 && !isLimitReached(); fraction /= 4) {
            Strategy merged = AtomMerger.mergeAtoms(best.strategy(), fraction * domain.diameter(), fraction * 1e-3);
            boolean inside = IntStream.range(0, merged.size())
                    .allMatch(k -> domain.violation(merged.atom(k)) <= 1e-14 * domain.diameter());
            if (inside && merged.size() != lastSize) {
                lastSize = merged.size();
                CertifiedStrategy candidate = certifyStrategy(seat, merged);
                if (candidate.getGuarantee() >= best.getGuarantee() - slack
                        && (candidate.opponentLoss().certified()
                                || !best.opponentLoss().certified())) {
                    setBest(seat, candidate);
                    return;
                }
            }
        }
    }

    private CertifiedStrategy getBest(Seat seat) {
        return seat.pick(x, y);
    }

    private void setBest(Seat seat, CertifiedStrategy candidate) {
        x = seat.pick(candidate, x);
        y = seat.pick(y, candidate);
    }

    private double getGap() {
        return -x.getGuarantee() - y.getGuarantee();
    }

    /** The gap between the responses found, which is the part of the gap that further responses can close. */
    private double getResponseGap() {
        return -x.opponentLoss().value() - y.opponentLoss().value();
    }

    private double getMagnitude() {
        return Math.max(scale, Math.abs(y.opponentLoss().value()));
    }

    private boolean isLimitReached() {
        if (limit.isEmpty()) {
            limit = goal.listener().onProgress(y.getGuarantee(), -x.getGuarantee());
        }
        return limit.isPresent();
    }

    private Solution buildSolution() {
        double value = IntStream.range(0, y.strategy().size())
                .mapToDouble(k -> y.strategy().weight(k)
                        * computeExpectedPayoff(
                                Seat.X, x.strategy(), y.strategy().atom(k)))
                .sum();
        boolean certified = x.opponentLoss().certified() && y.opponentLoss().certified();
        Figure figure =
                new Figure(value, Math.min(value, y.getGuarantee()), Math.max(value, -x.getGuarantee()), certified);
        boolean reached = figure.upper() - figure.lower() <= (goal.gap() > 0 ? goal.gap() : ROUNDING * getMagnitude());
        return new Solution(
                x.strategy(), y.strategy(), figure, reached ? Solution.Stop.GAP : limit.orElse(Solution.Stop.STALLED));
    }
}
