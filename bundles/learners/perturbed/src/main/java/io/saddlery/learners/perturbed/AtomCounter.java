package io.saddlery.learners.perturbed;

import io.saddlery.api.RandomStream;
import io.saddlery.api.Strategy;
import java.util.Arrays;

/** Counts equal points, in the order of their first occurrence. 0.0 equals −0.0. Not thread-safe. */
final class AtomCounter {
    private final int dimension;
    private final double[] hashWeights;
    private final double[] point;

    /** An open-addressing table of atom indices plus 1, at most half full. */
    private final int[] table;

    private final double[][] atomRows;
    private final int[] atomOffsets;
    private final int[] counts;
    private int atomCount;

    AtomCounter(int dimension, int maxPointCount) {
        this.dimension = dimension;
        hashWeights = new RandomStream(0).doubles(dimension, 1, 2).toArray();
        point = new double[dimension];
        table = new int[4 * Integer.highestOneBit(maxPointCount)];
        atomRows = new double[maxPointCount][];
        atomOffsets = new int[maxPointCount];
        counts = new int[maxPointCount];
    }

    /** Counts the concatenated points in {@code row}, which must not change before {@link #drainTo}. */
    void addPoints(double[] row) {
        for (int offset = 0; offset < row.length; offset += dimension) {
            int slot = computeHash(row, offset) & (table.length - 1);
            while (table[slot] != 0 && !equalsAtom(table[slot] - 1, row, offset)) {
                slot = (slot + 1) & (table.length - 1);
            }
            if (table[slot] == 0) {
                atomRows[atomCount] = row;
                atomOffsets[atomCount] = offset;
                counts[atomCount] = 0;
                table[slot] = ++atomCount;
            }
            counts[table[slot] - 1]++;
        }
    }

    private int computeHash(double[] row, int offset) {
        long hash = 0;
        for (int i = 0; i < dimension; i++) {
            hash += Double.doubleToRawLongBits(row[offset + i] * hashWeights[i] + 0.0);
        }
        return (int) RandomStream.mix(hash);
    }

    private boolean equalsAtom(int atom, double[] row, int offset) {
        double[] atomRow = atomRows[atom];
        int start = atomOffsets[atom];
        int i = Arrays.mismatch(atomRow, start, start + dimension, row, offset, offset + dimension);
        while (i >= 0 && i < dimension && atomRow[start + i] == row[offset + i]) {
            i++;
        }
        return i < 0 || i == dimension;
    }

    /** Replaces {@code out} by the atoms, each with its count over {@code totalCount}, and forgets them. */
    void drainTo(Strategy out, int totalCount) {
        out.clear();
        for (int atom = 0; atom < atomCount; atom++) {
            System.arraycopy(atomRows[atom], atomOffsets[atom], point, 0, dimension);
            out.add(point, (double) counts[atom] / totalCount);
        }
        Arrays.fill(table, 0);
        atomCount = 0;
    }
}
