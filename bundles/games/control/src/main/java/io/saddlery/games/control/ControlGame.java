package io.saddlery.games.control;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.geometry.SafeStepLength;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import java.util.Map;
import java.util.Optional;

/** A game whose minimiser chooses a feedback gain, written row by row. */
abstract class ControlGame implements Game {
    /** The cost grows steeply well inside the stability margin, and a round may take two steps. */
    private static final double MARGIN_FRACTION = 0.125;

    final Plant plant;
    private final Domain x;
    private final Domain y;
    private final double[] startX;
    private final double[] startY;

    ControlGame(Plant plant, Domain x, Domain y, double[] startX, double[] startY) {
        this.plant = plant;
        this.x = x;
        this.y = y;
        this.startX = startX;
        this.startY = startY;
    }

    static Domain createGainDomain(GameContext context, int entries) {
        return context.domain("free", Map.of("dimension", entries));
    }

    /** Wraps a solver's bounds, which reach the goal if their gap is within it or is small relative to the scale. */
    static Solution createSolution(double[] x, double[] y, Figure value, StopCriteria goal, double scale) {
        boolean reached = value.upper() - value.lower() <= Math.max(goal.gap(), 1e-9 * scale);
        return new Solution(
                Strategy.pure(x), Strategy.pure(y), value, reached ? Solution.Stop.GAP : Solution.Stop.STALLED);
    }

    abstract Payoff createPayoff();

    /** Returns the input matrix, with a column for each input, x's first. */
    abstract double[][] inputs();

    /** Finds the best response of a player that chooses a gain, or empty if its loss has no minimum. */
    abstract Optional<Riccati.Result> findBestGain(long round, Seat seat, double[] opponent);

    abstract boolean choosesGain(Seat seat);

    abstract SaddleSolver createSolver(Capabilities capabilities);

    @Override
    public final Domain x() {
        return x;
    }

    @Override
    public final Domain y() {
        return y;
    }

    @Override
    public final double[] start(Seat seat) {
        return seat.pick(startX, startY).clone();
    }

    @Override
    public final long label(long round) {
        return plant.drift() == 0 ? 0 : round;
    }

    @Override
    public final void offer(Offers offers) {
        offers.supply(Payoff.KEY, this::createPayoff);
        offers.derive(SaddleSolver.KEY, capabilities -> Optional.of(createSolver(capabilities)));
        offers.supply(SafeStepLength.KEY, this::computeSafeStepLength);
        offers.deny(Property.CONVEX_CONCAVE, "the cost is not convex in the gain");
        offers.deny(Lipschitz.KEY, "the cost grows without bound near an unstable policy");
        for (Seat seat : Seat.values()) {
            offers.derive(
                    LossSum.key(seat),
                    capabilities -> capabilities
                            .of(new PayoffOnlyGame(this))
                            .find(LossSum.key(seat))
                            .map(listed -> new PolicyLossSum(this, seat, listed)));
        }
    }

    private SafeStepLength computeSafeStepLength() {
        ClosedLoop loop = new ClosedLoop(plant, inputs());
        loop.setGain(0, startX);
        loop.computeCovariance(1);
        return new SafeStepLength(MARGIN_FRACTION * loop.computeStabilityMargin());
    }

    /** The same game with only a payoff, so that the deployed oracles derive its loss sums. */
    private record PayoffOnlyGame(ControlGame game) implements Game {
        @Override
        public Domain x() {
            return game.x();
        }

        @Override
        public Domain y() {
            return game.y();
        }

        @Override
        public long label(long round) {
            return game.label(round);
        }

        @Override
        public void offer(Offers offers) {
            offers.supply(Payoff.KEY, game::createPayoff);
        }
    }
}
