package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.tree.RegretRule;
import io.saddlery.numerics.tree.TreeLayout;
import io.saddlery.numerics.tree.TreeRegrets;
import java.util.Arrays;

/**
 * Alternating regret minimisation under one rule, which keeps each player's best plan so far. The plans orbit an
 * equilibrium, so the average of their averages, whose weights fall to 0 at both ends, is usually the best. A run may
 * also restart from it, as PDLP does for linear programs (Applegate et al., 2021).
 */
final class SelfPlay {
    private static final int ITERATIONS_PER_SAMPLE = 4;
    private static final int MIN_RESTART_ITERATION = 20;

    /** A run restarts when its gap has fallen by this factor, or else when its iteration count has doubled. */
    private static final double RESTART_DECAY = 0.1;

    private final RegretRule rule;
    private final boolean restarts;
    private final double[][] smoothedSums = new double[2][];
    private long iteration;
    private long restartIteration;
    private double restartGap = Double.POSITIVE_INFINITY;

    private final TreeLayout[] layouts;
    private final LossMatrix[] matrices;
    private final SupportProduct[] products = new SupportProduct[2];
    private final TreeRegrets[] regrets = new TreeRegrets[2];
    private final double[][] losses = new double[2][];
    private final double[][] bestPlans = new double[2][];

    /** What each player's best plan loses against a best response, in the units of the matrices. */
    private final double[] worstLosses = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};

    /** The arrays are indexed by player: 0 for x, and 1 for y. */
    SelfPlay(TreeLayout[] layouts, LossMatrix[] matrices, RegretRule rule, boolean restarts) {
        this.rule = rule;
        this.restarts = restarts;
        this.layouts = layouts;
        this.matrices = matrices;
        for (int player = 0; player < 2; player++) {
            TreeLayout layout = layouts[player];
            regrets[player] = new TreeRegrets(
                    layout, rule, new double[layout.getTreeplex().sequenceCount()]);
            products[player] = new SupportProduct(matrices[player], layouts[1 - player].getSlotCount());
            losses[player] = new double[layout.getSlotCount()];
            smoothedSums[player] = new double[layout.getSlotCount()];
            bestPlans[player] = regrets[player].getPlan().clone();
        }
    }

    void iterate(long iterationCount) {
        for (long i = 0; i < iterationCount; i++) {
            long age = ++iteration - restartIteration;
            double weight = rule.computeWeight(age);
            for (int player = 0; player < 2; player++) {
                products[player].multiply(regrets[1 - player].getPlan(), losses[player]);
                regrets[player].update(losses[player], weight);
                if (age % ITERATIONS_PER_SAMPLE == 1) {
                    Vectors.addScaled(1, regrets[player].getPlanSum(), smoothedSums[player]);
                }
            }
        }
    }

    /** Evaluates the current and the average plans against best responses, and restarts if a restart criterion holds. */
    void evaluatePlans() {
        double gap = 0;
        for (int player = 0; player < 2; player++) {
            evaluatePlan(player, regrets[player].getPlan());
            evaluatePlan(player, regrets[player].getPlanSum());
            gap += evaluatePlan(player, smoothedSums[player]);
        }
        if (restarts
                && iteration > MIN_RESTART_ITERATION
                && (gap < RESTART_DECAY * restartGap || iteration >= 2 * restartIteration)) {
            restartGap = gap;
            restartIteration = iteration;
            for (int player = 0; player < 2; player++) {
                regrets[player].restart(smoothedSums[player]);
                Arrays.fill(smoothedSums[player], 0);
            }
        }
    }

    long getIterationCount() {
        return iteration;
    }

    /** Returns the gap of the best plans. */
    double getGap() {
        return worstLosses[0] + worstLosses[1];
    }

    double getWorstLoss(Seat seat) {
        return worstLosses[seat.pick(0, 1)];
    }

    /** Returns a multiple of a player's best plan, indexed by sequence. */
    double[] copyBestPlan(Seat seat) {
        TreeLayout layout = layouts[seat.pick(0, 1)];
        double[] plan = new double[layout.getTreeplex().sequenceCount()];
        layout.copyToSequences(bestPlans[seat.pick(0, 1)], plan);
        return plan;
    }

    /** Returns what a multiple of a plan loses against a best response. */
    private double evaluatePlan(int player, double[] plan) {
        int opponent = 1 - player;
        matrices[opponent].multiply(plan, losses[opponent]);
        double worstLoss = -layouts[opponent].computeMinimum(losses[opponent]) / plan[TreeLayout.ROOT_SLOT];
        if (worstLoss < worstLosses[player]) {
            worstLosses[player] = worstLoss;
            Vectors.copy(plan, bestPlans[player]);
        }
        return worstLoss;
    }
}
