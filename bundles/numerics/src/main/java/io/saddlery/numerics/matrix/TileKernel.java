package io.saddlery.numerics.matrix;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The Vector API kernel of {@link OuterProducts}; narrower vectors cover a tile in several passes. It is unrolled by
 * hand, because only locals stay in registers, and a vector is boxed if it is passed to a method that was not inlined.
 */
final class TileKernel {
    static final int ROWS = 4;
    static final int MAX_LANES = 8;
    static final int COLUMNS = 3 * MAX_LANES;

    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

    private TileKernel() {}

    /** c[row + i][column + j] += Σₖ left[k, i] · right[k, j] over one tile, both factors being stored by k. */
    static void addTile(double[] left, double[] right, int depth, double[][] c, int row, int column) {
        int lanes = DOUBLES.length();
        double[] out0 = c[row];
        double[] out1 = c[row + 1];
        double[] out2 = c[row + 2];
        double[] out3 = c[row + 3];
        for (int first = 0; first < COLUMNS; first += 3 * lanes) {
            int to = column + first;
            DoubleVector sum00 = DoubleVector.fromArray(DOUBLES, out0, to);
            DoubleVector sum01 = DoubleVector.fromArray(DOUBLES, out0, to + lanes);
            DoubleVector sum02 = DoubleVector.fromArray(DOUBLES, out0, to + 2 * lanes);
            DoubleVector sum10 = DoubleVector.fromArray(DOUBLES, out1, to);
            DoubleVector sum11 = DoubleVector.fromArray(DOUBLES, out1, to + lanes);
            DoubleVector sum12 = DoubleVector.fromArray(DOUBLES, out1, to + 2 * lanes);
            DoubleVector sum20 = DoubleVector.fromArray(DOUBLES, out2, to);
            DoubleVector sum21 = DoubleVector.fromArray(DOUBLES, out2, to + lanes);
            DoubleVector sum22 = DoubleVector.fromArray(DOUBLES, out2, to + 2 * lanes);
            DoubleVector sum30 = DoubleVector.fromArray(DOUBLES, out3, to);
            DoubleVector sum31 = DoubleVector.fromArray(DOUBLES, out3, to + lanes);
            DoubleVector sum32 = DoubleVector.fromArray(DOUBLES, out3, to + 2 * lanes);
            for (int k = 0; k < depth; k++) {
                int offset = k * COLUMNS + first;
                DoubleVector right0 = DoubleVector.fromArray(DOUBLES, right, offset);
                DoubleVector right1 = DoubleVector.fromArray(DOUBLES, right, offset + lanes);
                DoubleVector right2 = DoubleVector.fromArray(DOUBLES, right, offset + 2 * lanes);
                DoubleVector factor = DoubleVector.broadcast(DOUBLES, left[ROWS * k]);
                sum00 = factor.fma(right0, sum00);
                sum01 = factor.fma(right1, sum01);
                sum02 = factor.fma(right2, sum02);
                factor = DoubleVector.broadcast(DOUBLES, left[ROWS * k + 1]);
                sum10 = factor.fma(right0, sum10);
                sum11 = factor.fma(right1, sum11);
                sum12 = factor.fma(right2, sum12);
                factor = DoubleVector.broadcast(DOUBLES, left[ROWS * k + 2]);
                sum20 = factor.fma(right0, sum20);
                sum21 = factor.fma(right1, sum21);
                sum22 = factor.fma(right2, sum22);
                factor = DoubleVector.broadcast(DOUBLES, left[ROWS * k + 3]);
                sum30 = factor.fma(right0, sum30);
                sum31 = factor.fma(right1, sum31);
                sum32 = factor.fma(right2, sum32);
            }
            sum00.intoArray(out0, to);
            sum01.intoArray(out0, to + lanes);
            sum02.intoArray(out0, to + 2 * lanes);
            sum10.intoArray(out1, to);
            sum11.intoArray(out1, to + lanes);
            sum12.intoArray(out1, to + 2 * lanes);
            sum20.intoArray(out2, to);
            sum21.intoArray(out2, to + lanes);
            sum22.intoArray(out2, to + 2 * lanes);
            sum30.intoArray(out3, to);
            sum31.intoArray(out3, to + lanes);
            sum32.intoArray(out3, to + 2 * lanes);
        }
    }
}
