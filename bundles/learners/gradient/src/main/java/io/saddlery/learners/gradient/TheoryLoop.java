package io.saddlery.learners.gradient;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.numerics.gap.DynamicGap;

/** The inner loop of {@code preset: theory}: the K_t steps of OMMO's algorithm 3, with lemma C.1's step sizes. */
final class TheoryLoop implements InnerLoop {
    private static final double MIN_RATE = 1e-6;

    private final AlternatingIterate iterate;
    private final GapReductionCriterion criterion;
    private final PlConstants constants;
    private final DynamicGap gap;
    private final Payoff payoff;
    private final SaddleSolver solver;

    TheoryLoop(AlternatingIterate iterate, LearnerContext context) {
        this.iterate = iterate;
        Capabilities game = context.game();
        constants = PlConstants.find(game)
                .orElseThrow(
                        () -> BadInput.at(
                                "preset",
                                "theory needs the game's PL and smoothness constants, which it does not declare; remove the preset"));
        if (constants.computeRate() < MIN_RATE) {
            throw BadInput.at(
                    "preset",
                    "theory would take over " + Math.round(1 / constants.computeRate())
                            + " steps per round in this game, above the limit of " + Math.round(1 / MIN_RATE)
                            + "; remove the preset");
        }
        criterion = new GapReductionCriterion(iterate, context);
        gap = new DynamicGap(game);
        payoff = game.require(Payoff.KEY);
        solver = game.require(SaddleSolver.KEY);
    }

    @Override
    public void runRound(long round) {
        double initialGap = criterion.beginRound(round);
        boolean moving = !criterion.isInitialGapZero();
        for (long remainingSteps =
                        moving ? constants.countInnerSteps(initialGap, computePotential(round, initialGap)) : 0;
                moving && remainingSteps > 0;
                remainingSteps--) {
            moving = iterate.applyStepPair(constants.computeTheoryStepX(), constants.computeStepY());
        }
        criterion.endRound(!moving || criterion.isReached());
    }

    /** Returns a + b/10, where a is max f(x, ·) minus the value of the game, and b is max f(x, ·) − f(x, y). */
    private double computePotential(long round, double initialGap) {
        Strategy x = iterate.getStrategy(Seat.X);
        Strategy y = iterate.getStrategy(Seat.Y);
        gap.computeGap(round, x, y);
        double excessOverValue = gap.getMaxPayoff()
                - solver.solve(round, StopCriteria.EXACT).value().value();
        double excessOverPlay = gap.getMaxPayoff() - payoff.expected(round, x, y);
        return Math.max(excessOverValue + excessOverPlay / 10, Math.ulp(initialGap));
    }

    @Override
    public void restart() {
        criterion.restart();
    }

    @Override
    public void persist(State state) {
        criterion.persist(state);
    }
}
