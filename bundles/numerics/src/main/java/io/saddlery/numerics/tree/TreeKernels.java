package io.saddlery.numerics.tree;

import io.saddlery.numerics.tree.TreeLayout.Segment;

/** The passes over one segment, in scalar code. {@link VectorTreeKernels} overrides them, and gives the same bits. */
class TreeKernels {
    /** Updates the regrets, weights and totals, and leaves each set's expected loss in the slot of its first action. */
    void updateRegrets(Segment segment, TreeRegrets state, double[] losses) {
        int width = segment.width();
        int end = segment.firstSlot() + width * segment.actionCount();
        for (int i = 0; i < width; i++) {
            int first = segment.firstSlot() + i;
            // Losses are taken relative to the first, so that equal losses give regrets of exactly 0.
            double offset = losses[first];
            double expected = 0;
            for (int slot = first + width; slot < end; slot += width) {
                expected += state.strategy[slot] * (losses[slot] - offset);
            }
            double total = 0;
            for (int slot = first; slot < end; slot += width) {
                double regret = expected - (losses[slot] - offset);
                double previous = state.regrets[slot];
                double positive = clip(previous);
                double sum =
                        positive * state.positiveDiscount + (previous - positive) * state.negativeDiscount + regret;
                double weight = clip(clip(sum) * state.nextDiscount + regret * state.prediction);
                state.regrets[slot] = sum;
                state.strategy[slot] = weight;
                total += weight;
            }
            state.totals[segment.firstSet() + i] = total;
            losses[first] = offset + expected;
        }
    }

    /** Normalises the weights, writes the plan, and adds it to the sum of plans with {@code weight}. */
    void updatePlan(Segment segment, TreeRegrets state, double weight) {
        int width = segment.width();
        int end = segment.firstSlot() + width * segment.actionCount();
        double uniform = 1.0 / segment.actionCount();
        for (int i = 0; i < width; i++) {
            double total = state.totals[segment.firstSet() + i];
            double factor = total < Double.MIN_NORMAL ? 0 : 1 / total;
            double addend = total < Double.MIN_NORMAL ? uniform : 0;
            for (int slot = segment.firstSlot() + i; slot < end; slot += width) {
                double probability = state.strategy[slot] * factor + addend;
                state.strategy[slot] = probability;
                state.plan[slot] = probability * state.reaches[i];
                state.planSum[slot] += state.plan[slot] * weight;
            }
        }
    }

    /** Leaves each set's minimum loss in the slot of its first action. */
    void minimiseActions(Segment segment, double[] losses) {
        int width = segment.width();
        int end = segment.firstSlot() + width * segment.actionCount();
        for (int first = segment.firstSlot(); first < segment.firstSlot() + width; first++) {
            for (int slot = first + width; slot < end; slot += width) {
                losses[first] = Math.min(losses[first], losses[slot]);
            }
        }
    }

    /** The positive part. This form is exact, and faster than {@code Math.max}. */
    private static double clip(double value) {
        return (value + Math.abs(value)) * 0.5;
    }
}
