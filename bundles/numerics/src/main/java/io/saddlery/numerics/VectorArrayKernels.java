package io.saddlery.numerics;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API implementations of the long loops in {@link ArrayKernels}, with the same bits. */
final class VectorArrayKernels {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;

    /** Sums use four lanes on every processor, because the order of their terms determines their rounding. */
    private static final VectorSpecies<Double> FOUR_LANES = DoubleVector.SPECIES_256;

    private VectorArrayKernels() {}

    static int getLaneCount() {
        return SPECIES.length();
    }

    static double dot(double[] a, double[] b, int from, int to) {
        DoubleVector sums = DoubleVector.zero(FOUR_LANES);
        for (int i = from; i < to; i += 8) {
            DoubleVector low = DoubleVector.fromArray(FOUR_LANES, a, i).mul(DoubleVector.fromArray(FOUR_LANES, b, i));
            DoubleVector high =
                    DoubleVector.fromArray(FOUR_LANES, a, i + 4).mul(DoubleVector.fromArray(FOUR_LANES, b, i + 4));
            sums = sums.add(low.add(high));
        }
        return (sums.lane(0) + sums.lane(1)) + (sums.lane(2) + sums.lane(3));
    }

    /** Writes twelve entries of a {@link ConstantMatrix} product, from the panel that starts at index {@code start}. */
    static void multiplyPanel(double[] panels, int start, double[] x, int length, double[] out, int first) {
        DoubleVector a = DoubleVector.zero(FOUR_LANES);
        DoubleVector b = a;
        DoubleVector c = a;
        for (int j = 0; j < length; j++) {
            int index = start + j * ConstantMatrix.PANEL_HEIGHT;
            DoubleVector factor = DoubleVector.broadcast(FOUR_LANES, x[j]);
            a = a.add(DoubleVector.fromArray(FOUR_LANES, panels, index).mul(factor));
            b = b.add(DoubleVector.fromArray(FOUR_LANES, panels, index + 4).mul(factor));
            c = c.add(DoubleVector.fromArray(FOUR_LANES, panels, index + 8).mul(factor));
        }
        a.intoArray(out, ConstantMatrix.findVectorStart(first, length));
        b.intoArray(out, ConstantMatrix.findVectorStart(first + 4, length));
        c.intoArray(out, ConstantMatrix.findVectorStart(first + 8, length));
    }

    /** Keeps a few columns of the sum in registers while it adds every row. The width is a multiple of 8. */
    static void addShortRows(double[] weights, double[][] rows, int[] rowIndices, int count, double[] out, int width) {
        int i = 0;
        for (; i + 16 <= width; i += 16) {
            addSixteenColumns(weights, rows, rowIndices, count, out, i);
        }
        if (i < width) {
            addEightColumns(weights, rows, rowIndices, count, out, i);
        }
    }

    private static void addSixteenColumns(
            double[] weights, double[][] rows, int[] rowIndices, int count, double[] out, int from) {
        DoubleVector a = DoubleVector.fromArray(FOUR_LANES, out, from);
        DoubleVector b = DoubleVector.fromArray(FOUR_LANES, out, from + 4);
        DoubleVector c = DoubleVector.fromArray(FOUR_LANES, out, from + 8);
        DoubleVector d = DoubleVector.fromArray(FOUR_LANES, out, from + 12);
        for (int j = 0; j < count; j++) {
            double[] row = rows[rowIndices[j]];
            DoubleVector weight = DoubleVector.broadcast(FOUR_LANES, weights[j]);
            a = a.add(DoubleVector.fromArray(FOUR_LANES, row, from).mul(weight));
            b = b.add(DoubleVector.fromArray(FOUR_LANES, row, from + 4).mul(weight));
            c = c.add(DoubleVector.fromArray(FOUR_LANES, row, from + 8).mul(weight));
            d = d.add(DoubleVector.fromArray(FOUR_LANES, row, from + 12).mul(weight));
        }
        a.intoArray(out, from);
        b.intoArray(out, from + 4);
        c.intoArray(out, from + 8);
        d.intoArray(out, from + 12);
    }

    private static void addEightColumns(
            double[] weights, double[][] rows, int[] rowIndices, int count, double[] out, int from) {
        DoubleVector a = DoubleVector.fromArray(FOUR_LANES, out, from);
        DoubleVector b = DoubleVector.fromArray(FOUR_LANES, out, from + 4);
        for (int j = 0; j < count; j++) {
            double[] row = rows[rowIndices[j]];
            DoubleVector weight = DoubleVector.broadcast(FOUR_LANES, weights[j]);
            a = a.add(DoubleVector.fromArray(FOUR_LANES, row, from).mul(weight));
            b = b.add(DoubleVector.fromArray(FOUR_LANES, row, from + 4).mul(weight));
        }
        a.intoArray(out, from);
        b.intoArray(out, from + 4);
    }

    /** As {@link ArrayKernels#addOuterToFourRowsScalar}, for a length that is a multiple of 4. */
    static void addOuterToFourRows(double factor, double[] u, int first, double[] v, int length, double[][] matrix) {
        double[] a = matrix[first];
        double[] b = matrix[first + 1];
        double[] c = matrix[first + 2];
        double[] d = matrix[first + 3];
        DoubleVector wa = DoubleVector.broadcast(FOUR_LANES, factor * u[first]);
        DoubleVector wb = DoubleVector.broadcast(FOUR_LANES, factor * u[first + 1]);
        DoubleVector wc = DoubleVector.broadcast(FOUR_LANES, factor * u[first + 2]);
        DoubleVector wd = DoubleVector.broadcast(FOUR_LANES, factor * u[first + 3]);
        for (int i = 0; i < length; i += 4) {
            DoubleVector term = DoubleVector.fromArray(FOUR_LANES, v, i);
            DoubleVector.fromArray(FOUR_LANES, a, i).add(term.mul(wa)).intoArray(a, i);
            DoubleVector.fromArray(FOUR_LANES, b, i).add(term.mul(wb)).intoArray(b, i);
            DoubleVector.fromArray(FOUR_LANES, c, i).add(term.mul(wc)).intoArray(c, i);
            DoubleVector.fromArray(FOUR_LANES, d, i).add(term.mul(wd)).intoArray(d, i);
        }
    }

    /** Processes the complete vectors in [from, to), and returns the index after the last one. */
    static int addEightRows(
            double[] weights, double[][] rows, int[] rowIndices, int j, double[] out, int from, int to) {
        double[] a = rows[rowIndices[j]];
        double[] b = rows[rowIndices[j + 1]];
        double[] c = rows[rowIndices[j + 2]];
        double[] d = rows[rowIndices[j + 3]];
        double[] e = rows[rowIndices[j + 4]];
        double[] f = rows[rowIndices[j + 5]];
        double[] g = rows[rowIndices[j + 6]];
        double[] h = rows[rowIndices[j + 7]];
        DoubleVector wa = DoubleVector.broadcast(SPECIES, weights[j]);
        DoubleVector wb = DoubleVector.broadcast(SPECIES, weights[j + 1]);
        DoubleVector wc = DoubleVector.broadcast(SPECIES, weights[j + 2]);
        DoubleVector wd = DoubleVector.broadcast(SPECIES, weights[j + 3]);
        DoubleVector we = DoubleVector.broadcast(SPECIES, weights[j + 4]);
        DoubleVector wf = DoubleVector.broadcast(SPECIES, weights[j + 5]);
        DoubleVector wg = DoubleVector.broadcast(SPECIES, weights[j + 6]);
        DoubleVector wh = DoubleVector.broadcast(SPECIES, weights[j + 7]);
        int end = from + SPECIES.loopBound(to - from);
        for (int i = from; i < end; i += SPECIES.length()) {
            DoubleVector ab = DoubleVector.fromArray(SPECIES, a, i)
                    .mul(wa)
                    .add(DoubleVector.fromArray(SPECIES, b, i).mul(wb));
            DoubleVector cd = DoubleVector.fromArray(SPECIES, c, i)
                    .mul(wc)
                    .add(DoubleVector.fromArray(SPECIES, d, i).mul(wd));
            DoubleVector ef = DoubleVector.fromArray(SPECIES, e, i)
                    .mul(we)
                    .add(DoubleVector.fromArray(SPECIES, f, i).mul(wf));
            DoubleVector gh = DoubleVector.fromArray(SPECIES, g, i)
                    .mul(wg)
                    .add(DoubleVector.fromArray(SPECIES, h, i).mul(wh));
            DoubleVector.fromArray(SPECIES, out, i)
                    .add(ab.add(cd))
                    .add(ef.add(gh))
                    .intoArray(out, i);
        }
        return end;
    }
}
