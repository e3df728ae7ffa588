package io.saddlery.numerics.tree;

import io.saddlery.numerics.tree.TreeLayout.Segment;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API implementation of {@link TreeKernels}, with one information set in each lane. */
final class VectorTreeKernels extends TreeKernels {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED.length() >= TreeLayout.LANES
            ? DoubleVector.SPECIES_256
            : DoubleVector.SPECIES_128;

    /** Returns the base type, so that verifying the caller does not load the Vector API. */
    static TreeKernels create() {
        return new VectorTreeKernels();
    }

    @Override
    void updateRegrets(Segment segment, TreeRegrets state, double[] losses) {
        int width = segment.width();
        int end = segment.firstSlot() + width * segment.actionCount();
        double[] strategy = state.strategy;
        double[] regrets = state.regrets;
        DoubleVector half = DoubleVector.broadcast(SPECIES, 0.5);
        DoubleVector positiveDiscount = DoubleVector.broadcast(SPECIES, state.positiveDiscount);
        DoubleVector negativeDiscount = DoubleVector.broadcast(SPECIES, state.negativeDiscount);
        DoubleVector nextDiscount = DoubleVector.broadcast(SPECIES, state.nextDiscount);
        DoubleVector prediction = DoubleVector.broadcast(SPECIES, state.prediction);
        for (int i = 0; i < width; i += SPECIES.length()) {
            int first = segment.firstSlot() + i;
            DoubleVector offset = DoubleVector.fromArray(SPECIES, losses, first);
            DoubleVector expected = DoubleVector.zero(SPECIES);
            for (int slot = first + width; slot < end; slot += width) {
                expected = expected.add(DoubleVector.fromArray(SPECIES, strategy, slot)
                        .mul(DoubleVector.fromArray(SPECIES, losses, slot).sub(offset)));
            }
            DoubleVector total = DoubleVector.zero(SPECIES);
            for (int slot = first; slot < end; slot += width) {
                DoubleVector regret = expected.sub(
                        DoubleVector.fromArray(SPECIES, losses, slot).sub(offset));
                DoubleVector previous = DoubleVector.fromArray(SPECIES, regrets, slot);
                DoubleVector positive = previous.add(previous.abs()).mul(half);
                DoubleVector sum = positive.mul(positiveDiscount)
                        .add(previous.sub(positive).mul(negativeDiscount))
                        .add(regret);
                DoubleVector predicted =
                        sum.add(sum.abs()).mul(half).mul(nextDiscount).add(regret.mul(prediction));
                DoubleVector weight = predicted.add(predicted.abs()).mul(half);
                sum.intoArray(regrets, slot);
                weight.intoArray(strategy, slot);
                total = total.add(weight);
            }
            total.intoArray(state.totals, segment.firstSet() + i);
            offset.add(expected).intoArray(losses, first);
        }
    }

    @Override
    void updatePlan(Segment segment, TreeRegrets state, double weight) {
        int width = segment.width();
        int end = segment.firstSlot() + width * segment.actionCount();
        double[] strategy = state.strategy;
        double[] plan = state.plan;
        double[] planSum = state.planSum;
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector one = DoubleVector.broadcast(SPECIES, 1.0);
        DoubleVector minTotal = DoubleVector.broadcast(SPECIES, Double.MIN_NORMAL);
        DoubleVector uniform = DoubleVector.broadcast(SPECIES, 1.0 / segment.actionCount());
        DoubleVector weights = DoubleVector.broadcast(SPECIES, weight);
        for (int i = 0; i < width; i += SPECIES.length()) {
            DoubleVector total = DoubleVector.fromArray(SPECIES, state.totals, segment.firstSet() + i);
            VectorMask<Double> isZero = total.lt(minTotal);
            DoubleVector factor = one.div(total).blend(zero, isZero);
            DoubleVector addend = zero.blend(uniform, isZero);
            DoubleVector reach = DoubleVector.fromArray(SPECIES, state.reaches, i);
            for (int slot = segment.firstSlot() + i; slot < end; slot += width) {
                DoubleVector probability = DoubleVector.fromArray(SPECIES, strategy, slot)
                        .mul(factor)
                        .add(addend);
                DoubleVector product = probability.mul(reach);
                probability.intoArray(strategy, slot);
                product.intoArray(plan, slot);
                DoubleVector.fromArray(SPECIES, planSum, slot)
                        .add(product.mul(weights))
                        .intoArray(planSum, slot);
            }
        }
    }

    @Override
    void minimiseActions(Segment segment, double[] losses) {
        int width = segment.width();
        int end = segment.firstSlot() + width * segment.actionCount();
        for (int first = segment.firstSlot(); first < segment.firstSlot() + width; first += SPECIES.length()) {
            DoubleVector minimum = DoubleVector.fromArray(SPECIES, losses, first);
            for (int slot = first + width; slot < end; slot += width) {
                minimum = minimum.min(DoubleVector.fromArray(SPECIES, losses, slot));
            }
            minimum.intoArray(losses, first);
        }
    }
}
