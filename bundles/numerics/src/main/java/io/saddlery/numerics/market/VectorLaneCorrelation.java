package io.saddlery.numerics.market;

import static io.saddlery.numerics.market.LaneCorrelation.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API implementation of the tile of {@link LaneCorrelation}, with the same bits. */
final class VectorLaneCorrelation {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_256;

    private VectorLaneCorrelation() {}

    static boolean isSupported() {
        return FloatVector.SPECIES_PREFERRED.length() >= LANES;
    }

    static void addTile(float[] weights, float[] signal, float[] out, int first) {
        FloatVector a = FloatVector.fromArray(SPECIES, out, first);
        FloatVector b = FloatVector.fromArray(SPECIES, out, first + LANES);
        FloatVector c = FloatVector.fromArray(SPECIES, out, first + 2 * LANES);
        FloatVector d = FloatVector.fromArray(SPECIES, out, first + 3 * LANES);
        FloatVector e = FloatVector.fromArray(SPECIES, out, first + 4 * LANES);
        FloatVector f = FloatVector.fromArray(SPECIES, out, first + 5 * LANES);
        // The window of the signal slides in registers, because loading all of it would limit the loop.
        FloatVector s0 = FloatVector.fromArray(SPECIES, signal, first);
        FloatVector s1 = FloatVector.fromArray(SPECIES, signal, first + LANES);
        FloatVector s2 = FloatVector.fromArray(SPECIES, signal, first + 2 * LANES);
        FloatVector s3 = FloatVector.fromArray(SPECIES, signal, first + 3 * LANES);
        FloatVector s4 = FloatVector.fromArray(SPECIES, signal, first + 4 * LANES);
        // With != the compiler does not split this short loop into pre-, main and post-loops.
        for (int j = 0; j != weights.length; j += LANES) {
            FloatVector weight = FloatVector.fromArray(SPECIES, weights, j);
            FloatVector s5 = FloatVector.fromArray(SPECIES, signal, first + j + 5 * LANES);
            a = weight.fma(s0, a);
            b = weight.fma(s1, b);
            c = weight.fma(s2, c);
            d = weight.fma(s3, d);
            e = weight.fma(s4, e);
            f = weight.fma(s5, f);
            s0 = s1;
            s1 = s2;
            s2 = s3;
            s3 = s4;
            s4 = s5;
        }
        a.intoArray(out, first);
        b.intoArray(out, first + LANES);
        c.intoArray(out, first + 2 * LANES);
        d.intoArray(out, first + 3 * LANES);
        e.intoArray(out, first + 4 * LANES);
        f.intoArray(out, first + 5 * LANES);
    }
}
