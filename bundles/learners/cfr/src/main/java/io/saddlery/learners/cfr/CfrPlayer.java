package io.saddlery.learners.cfr;

import io.saddlery.api.State;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.theory.Property;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.learner.LinearLossLearner;
import io.saddlery.numerics.tree.RegretRule;
import io.saddlery.numerics.tree.TreeLayout;
import io.saddlery.numerics.tree.TreeRegrets;

/** One player's counterfactual regret minimisation. */
final class CfrPlayer implements LinearLossLearner {
    private final TreeLayout layout;
    private final TreeRegrets regrets;
    private final double[] plan;
    private final double[] losses;

    CfrPlayer(RegretRule rule, SeatContext context) {
        context.assume(Property.CONVEX_CONCAVE);
        context.weightAverage(rule::computeWeight);
        layout = new TreeLayout(context.oracles().require(Treeplex.KEY));
        plan = context.start();
        regrets = new TreeRegrets(layout, rule, plan);
        losses = new double[layout.getSlotCount()];
    }

    /** Returns the current realisation plan; read-only. */
    @Override
    public double[] getPoint() {
        layout.copyToSequences(regrets.getPlan(), plan);
        return plan;
    }

    @Override
    public void observeLoss(double[] gradient) {
        layout.sumIntoSlots(gradient, losses);
        regrets.update(losses);
    }

    @Override
    public void persist(State state) {
        regrets.persist(state);
    }
}
