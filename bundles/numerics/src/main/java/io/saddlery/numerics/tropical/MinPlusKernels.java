package io.saddlery.numerics.tropical;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector kernels of this package. Non-negative doubles are ordered like their bits, and the minimum of integers is
 * one instruction where that of doubles, which handles NaN, is six.
 */
final class MinPlusKernels {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();
    static final int BLOCK = 2 * LANES;

    private MinPlusKernels() {}

    /** out[to + i] = the minimum over k < termCount of a[offset + i − k] + b[from + k], for each i in a block. */
    static void convolveBlock(double[] a, int offset, double[] b, int from, int termCount, double[] out, int to) {
        LongVector low = LongVector.broadcast(LONGS, Long.MAX_VALUE);
        LongVector high = low;
        for (int k = 0; k < termCount; k++) {
            DoubleVector step = DoubleVector.broadcast(SPECIES, b[from + k]);
            low = low.min(
                    DoubleVector.fromArray(SPECIES, a, offset - k).add(step).reinterpretAsLongs());
            high = high.min(DoubleVector.fromArray(SPECIES, a, offset - k + LANES)
                    .add(step)
                    .reinterpretAsLongs());
        }
        low.reinterpretAsDoubles().intoArray(out, to);
        high.reinterpretAsDoubles().intoArray(out, to + LANES);
    }

    /** The vector implementation of {@link DijkstraFrontier#relaxRow}; array lengths must be multiples of {@link #LANES}. */
    static long relax(
            double[] costs,
            double[] prices,
            double offset,
            double row,
            double[] distances,
            double[] predecessors,
            long[] tags,
            long distanceMask) {
        LongVector minKey = LongVector.broadcast(LONGS, Long.MAX_VALUE);
        for (int j = 0; j < distances.length; j += LANES) {
            DoubleVector candidate = DoubleVector.fromArray(SPECIES, costs, j)
                    .sub(DoubleVector.fromArray(SPECIES, prices, j))
                    .add(offset);
            DoubleVector current = DoubleVector.fromArray(SPECIES, distances, j);
            VectorMask<Double> improved = candidate.lt(current);
            DoubleVector best = current.blend(candidate, improved);
            best.intoArray(distances, j);
            DoubleVector.fromArray(SPECIES, predecessors, j)
                    .blend(DoubleVector.broadcast(SPECIES, row), improved)
                    .intoArray(predecessors, j);
            minKey = minKey.min(best.reinterpretAsLongs().and(distanceMask).or(LongVector.fromArray(LONGS, tags, j)));
        }
        return minKey.reduceLanes(VectorOperators.MIN);
    }
}
