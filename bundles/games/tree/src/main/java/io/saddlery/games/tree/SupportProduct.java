package io.saddlery.games.tree;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Multiplies a {@link LossMatrix} by a sequence of plans whose supports are small and change slowly, as those of regret
 * matching do. It lists the terms of the slots that were played recently, so that a product is one loop with no branch.
 */
final class SupportProduct {
    /** Slots that have left the support are dropped after this many products. */
    private static final int PRODUCTS_PER_RESET = 128;

    private static final int BLOCK_LENGTH = 128;

    private final LossMatrix matrix;

    /** 0 for the opponent's slots whose terms are listed, and 1 for the others. */
    private final double[] unlisted;

    private int[] sources = {};
    private int[] targets = {};
    private double[] values = {};
    private int termCount;
    private int productsUntilReset;

    SupportProduct(LossMatrix matrix, int opponentSlotCount) {
        this.matrix = matrix;
        unlisted = new double[opponentSlotCount];
    }

    void multiply(double[] plan, double[] losses) {
        if (productsUntilReset-- == 0) {
            productsUntilReset = PRODUCTS_PER_RESET;
            Arrays.fill(unlisted, 1);
            termCount = 0;
        }
        for (int from = 0; from < plan.length; from += BLOCK_LENGTH) {
            int to = Math.min(plan.length, from + BLOCK_LENGTH);
            if (Vectors.dot(plan, unlisted, from, to) > 0) {
                listNewSlots(plan, from, to);
            }
        }
        Arrays.fill(losses, 0);
        for (int k = 0; k < termCount; k++) {
            losses[targets[k]] += plan[sources[k]] * values[k];
        }
        matrix.addReferences(losses);
    }

    private void listNewSlots(double[] plan, int from, int to) {
        LossMatrix.Rows terms = matrix.getTermsByOpponentSlot();
        for (int slot = from; slot < to; slot++) {
            if (plan[slot] * unlisted[slot] > 0) {
                unlisted[slot] = 0;
                for (int k = terms.starts()[slot]; k < terms.starts()[slot + 1]; k++) {
                    addTerm(slot, terms.columns()[k], terms.values()[k]);
                }
            }
        }
    }

    private void addTerm(int source, int target, double value) {
        if (termCount == values.length) {
            sources = Arrays.copyOf(sources, 2 * termCount + 64);
            targets = Arrays.copyOf(targets, sources.length);
            values = Arrays.copyOf(values, sources.length);
        }
        sources[termCount] = source;
        targets[termCount] = target;
        values[termCount++] = value;
    }
}
