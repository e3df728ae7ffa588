package io.saddlery.games.tree;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Solution;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;

/**
 * The best plans so far, with bounds on player 1's value. The bounds come from best responses on the original leaves,
 * and include the rounding error, so they do not depend on how a plan was found.
 */
final class TreeCertificate {
    /** Covers the rounding in the entries and in the normalisation of a plan. */
    private static final int BASE_OPERATION_COUNT = 16;

    private final SequenceForm form;
    private final double[][] plans = new double[2][];
    private final double[] worstLosses = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
    private final double[] roundingErrors = new double[2];
    private final double relativeError;

    TreeCertificate(SequenceForm form) {
        this.form = form;
        relativeError = 0x1p-53 * (BASE_OPERATION_COUNT + countOperations(Seat.X) + countOperations(Seat.Y));
        for (Seat seat : Seat.values()) {
            plans[seat.pick(0, 1)] = new double[0];
        }
    }

    /** Bounds the number of roundings on the way from a leaf to the root, in a plan or a best response. */
    private double countOperations(Seat seat) {
        Treeplex treeplex = form.getTreeplex(seat);
        double[] counts = new double[treeplex.sequenceCount()];
        for (int sequence : form.getSequences(seat)) {
            counts[sequence]++;
        }
        for (int parent : treeplex.parents()) {
            counts[parent]++;
        }
        for (int set = 0; set < treeplex.setCount(); set++) {
            for (int i = treeplex.starts()[set]; i < treeplex.starts()[set + 1]; i++) {
                counts[i] += counts[treeplex.parents()[set]] + treeplex.actionCount(set) + 2;
            }
        }
        return Vectors.maxAbs(counts);
    }

    /** Normalises {@code weights} to a plan, and keeps it if it improves the player's bound. */
    void submit(Seat seat, double[] weights) {
        double[] plan = form.getTreeplex(seat).toPlan(weights);
        Treeplex responder = form.getTreeplex(seat.other());
        int[] own = form.getSequences(seat);
        int[] other = form.getSequences(seat.other());
        double[] entries = form.entries();
        double sign = seat.sign();
        double[] costs = new double[responder.sequenceCount()];
        double[] safeCosts = new double[costs.length];
        for (int i = 0; i < entries.length; i++) {
            double term = sign * entries[i] * plan[own[i]];
            costs[other[i]] += term;
            safeCosts[other[i]] += term - relativeError * Math.abs(term);
        }
        TreeplexDomain.minimiseInPlace(responder, costs);
        TreeplexDomain.minimiseInPlace(responder, safeCosts);
        if (-safeCosts[0] < worstLosses[seat.pick(0, 1)]) {
            plans[seat.pick(0, 1)] = plan;
            worstLosses[seat.pick(0, 1)] = -safeCosts[0];
            roundingErrors[seat.pick(0, 1)] = costs[0] - safeCosts[0];
        }
    }

    double[] getPlan(Seat seat) {
        return plans[seat.pick(0, 1)];
    }

    /** Returns the bound on what a player's plan loses against a best response. */
    double getWorstLoss(Seat seat) {
        return worstLosses[seat.pick(0, 1)];
    }

    double getGap() {
        return worstLosses[0] + worstLosses[1];
    }

    /** Whether the gap is as small as rounding allows. */
    boolean isAtPrecisionLimit() {
        return getGap() <= 16 * (roundingErrors[0] + roundingErrors[1]);
    }

    /** Returns the plans, with the value of the negated payoff, which x minimises. */
    Solution toSolution(Solution.Stop stop) {
        double lower = 0 - worstLosses[1];
        double upper = Math.max(lower, worstLosses[0] + 0.0);
        double value = Math.clamp(0 - form.computePayoff(plans[0], plans[1]), lower, upper);
        return new Solution(
                Strategy.pure(plans[0]), Strategy.pure(plans[1]), new Figure(value, lower, upper, true), stop);
    }
}
