package io.saddlery.numerics.tree;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * One player's state in counterfactual regret minimisation (Zinkevich, Johanson, Bowling and Piccione, 2007). Arrays
 * are indexed by the slots of a {@link TreeLayout}. An update does not allocate.
 */
public final class TreeRegrets implements Stateful {
    final double[] regrets;

    /** Action probabilities; between the two passes of an update, weights that sum to {@link #totals}. */
    final double[] strategy;

    final double[] totals;
    final double[] plan;
    final double[] planSum;

    /** The probability of the parent sequence of each set in the current segment. */
    final double[] reaches = new double[TreeLayout.MAX_WIDTH];

    // The coefficients of the current update.
    double positiveDiscount;
    double negativeDiscount;
    double nextDiscount;
    double prediction;

    private final TreeLayout layout;
    private final RegretRule rule;
    private long round;

    /** Starts from the behavioural strategy of {@code start}, a realisation plan that is indexed by sequence. */
    public TreeRegrets(TreeLayout layout, RegretRule rule, double[] start) {
        this.layout = layout;
        this.rule = rule;
        regrets = new double[layout.getSlotCount()];
        strategy = new double[regrets.length];
        plan = new double[regrets.length];
        planSum = new double[regrets.length];
        totals = Vectors.filled(layout.parentSlots.length, 1);
        double[] behavior = layout.getTreeplex().toBehavior(start);
        // In descending order, a forced move is overwritten by the sequence whose slot it shares.
        for (int i = behavior.length - 1; i >= 0; i--) {
            strategy[layout.getSlot(i)] = behavior[i];
        }
        plan[TreeLayout.ROOT_SLOT] = 1;
        updatePlan(TreeKernelDispatch.get(), 0);
    }

    /** Returns the current realisation plan; read-only. */
    public double[] getPlan() {
        return plan;
    }

    /** Returns the weighted sum of the plans that the updates produced; read-only. Its root slot has the total weight. */
    public double[] getPlanSum() {
        return planSum;
    }

    /** Learns from the loss of each slot against the opponent's plan, and overwrites {@code losses}. */
    public void update(double[] losses) {
        update(losses, rule.computeWeight(round + 1));
    }

    /** As {@link #update(double[])}, with the weight of the new plan in the sum of plans. */
    public void update(double[] losses, double weight) {
        TreeKernelDispatch.addWork(losses.length);
        TreeKernels kernels = TreeKernelDispatch.get();
        positiveDiscount = RegretRule.computeDiscount(round, rule.alpha());
        negativeDiscount = RegretRule.computeDiscount(round, rule.beta());
        round++;
        prediction = rule.prediction();
        nextDiscount = prediction == 0 ? 1 : RegretRule.computeDiscount(round, rule.alpha());
        for (int k = layout.segments.length - 1; k >= 0; k--) {
            kernels.updateRegrets(layout.segments[k], this, losses);
            layout.addToParents(layout.segments[k], losses);
        }
        updatePlan(kernels, weight);
    }

    /**
     * Moves to a multiple of a plan, and clears the sum of plans. Each set keeps its total positive regret, which acts as
     * its inverse step size. A set that this plan or the current one does not reach keeps its strategy.
     */
    public void restart(double[] target) {
        for (TreeLayout.Segment segment : layout.segments) {
            int width = segment.width();
            int end = segment.firstSlot() + width * segment.actionCount();
            for (int first = segment.firstSlot(); first < segment.firstSlot() + width; first++) {
                double reach = 0;
                double currentReach = 0;
                double totalRegret = 0;
                for (int slot = first; slot < end; slot += width) {
                    reach += target[slot];
                    currentReach += plan[slot];
                    totalRegret += Math.max(0, regrets[slot]);
                }
                for (int slot = first; slot < end && reach > 0 && currentReach > 0; slot += width) {
                    strategy[slot] = target[slot] / reach;
                    regrets[slot] = totalRegret * strategy[slot];
                }
            }
        }
        Arrays.fill(totals, 1);
        Arrays.fill(planSum, 0);
        updatePlan(TreeKernelDispatch.get(), 0);
    }

    private void updatePlan(TreeKernels kernels, double weight) {
        planSum[TreeLayout.ROOT_SLOT] += weight;
        int[] parentSlots = layout.parentSlots;
        for (TreeLayout.Segment segment : layout.segments) {
            int firstSet = segment.firstSet();
            for (int i = 0; i < segment.width(); i++) {
                reaches[i] = plan[parentSlots[firstSet + i]];
            }
            kernels.updatePlan(segment, this, weight);
        }
    }

    @Override
    public void persist(State state) {
        round = state.count("round", round);
        state.array("regrets", regrets);
        state.array("strategy", strategy);
        state.array("plan", plan);
        state.array("plan-sum", planSum);
    }
}
