package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;

/**
 * A game tree as the bilinear form xᵀAy, which is player 1's payoff. A has one entry for each leaf whose payoff is not
 * 0, and entries at the same position add up. The arrays are read-only.
 *
 * @param rows player 1's sequence at each leaf
 * @param columns player 2's sequence at each leaf
 * @param entries player 1's payoff at each leaf, times the probability of the chance moves that lead to it
 * @param payoffRange the largest payoff minus the smallest
 */
record SequenceForm(Player x, Player y, int[] rows, int[] columns, double[] entries, double payoffRange) {
    /** A player's strategy set, and the description of each of its information sets. */
    record Player(Treeplex treeplex, List<InformationSet> sets) {}

    Player getPlayer(Seat seat) {
        return seat.pick(x, y);
    }

    Treeplex getTreeplex(Seat seat) {
        return getPlayer(seat).treeplex();
    }

    /** Returns a player's sequence at each leaf. */
    int[] getSequences(Seat seat) {
        return seat.pick(rows, columns);
    }

    /** Returns player 1's expected payoff. */
    double computePayoff(double[] planX, double[] planY) {
        double sum = 0;
        for (int i = 0; i < entries.length; i++) {
            sum += entries[i] * planX[rows[i]] * planY[columns[i]];
        }
        return sum;
    }

    /** Writes the gradient of player 1's payoff in one player's plan, times {@code factor}. */
    void computeGradient(Seat seat, double[] opponentPlan, double factor, double[] out) {
        int[] own = getSequences(seat);
        int[] other = getSequences(seat.other());
        Arrays.fill(out, 0);
        for (int i = 0; i < entries.length; i++) {
            out[own[i]] += entries[i] * opponentPlan[other[i]];
        }
        Vectors.scale(factor, out);
    }

    /** Bounds the spectral norm of A by the geometric mean of its largest absolute row and column sums. */
    double computeNormBound() {
        double bound = 1;
        for (Seat seat : Seat.values()) {
            bound *= Math.sqrt(Vectors.maxAbs(sumMagnitudes(seat)));
        }
        return bound;
    }

    /** Returns the sum of the absolute entries of each of a player's sequences. */
    double[] sumMagnitudes(Seat seat) {
        int[] sequences = getSequences(seat);
        double[] sums = new double[getTreeplex(seat).sequenceCount()];
        for (int i = 0; i < entries.length; i++) {
            sums[sequences[i]] += Math.abs(entries[i]);
        }
        return sums;
    }
}
