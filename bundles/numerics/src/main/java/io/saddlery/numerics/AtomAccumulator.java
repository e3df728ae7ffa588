package io.saddlery.numerics;

import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Accumulates weighted atoms in bounded memory. Atoms in the same grid cell are merged, and the grid is coarsened when
 * there are too many.
 */
public final class AtomAccumulator implements Stateful {
    private final int dimension;
    private final int maxAtoms;
    private final boolean useCentroids;
    private double cellSize;
    private int size;
    // One row for each atom: its weight, the first point in its cell, and the weighted offsets of the later points.
    private double[] rows;
    private long[] keys = new long[0];
    private int[] slots = new int[0];

    /**
     * Creates an empty mixture.
     *
     * @param useCentroids whether a merged atom is the mean of its points, which needs a convex domain, or the
     *     first
     */
    public AtomAccumulator(int dimension, double cellSize, int maxAtoms, boolean useCentroids) {
        this.dimension = dimension;
        this.cellSize = cellSize;
        this.maxAtoms = maxAtoms;
        this.useCentroids = useCentroids;
        rows = new double[0];
        ensureCapacity(16);
    }

    public void add(double[] point, double weight) {
        if (weight <= 0) {
            return;
        }
        int row = findOrAddRow(point, 0);
        rows[row] += weight;
        for (int i = 0; i < dimension; i++) {
            rows[row + 1 + dimension + i] += weight * (point[i] - rows[row + 1 + i]);
        }
        while (size > maxAtoms) {
            coarsenGrid();
        }
    }

    /** Returns the atoms in lexicographic order, with weights that sum to 1. */
    public Strategy toStrategy() {
        double total = IntStream.range(0, size)
                .mapToDouble(i -> rows[i * getRowLength()])
                .sum();
        double[][] points = new double[size][dimension];
        for (int atom = 0; atom < size; atom++) {
            int row = atom * getRowLength();
            for (int i = 0; i < dimension; i++) {
                points[atom][i] = rows[row + 1 + i] + (useCentroids ? rows[row + 1 + dimension + i] / rows[row] : 0);
            }
        }
        Strategy strategy = new Strategy(dimension);
        strategy.clear();
        IntStream.range(0, size)
                .boxed()
                .sorted((a, b) -> Arrays.compare(points[a], points[b]))
                .forEachOrdered(atom -> strategy.add(points[atom], rows[atom * getRowLength()] / total));
        return strategy;
    }

    private int getRowLength() {
        return 1 + 2 * dimension;
    }

    private int findOrAddRow(double[] coordinates, int from) {
        long key = hashCell(coordinates, from);
        int slot = findSlot(key);
        if (slots[slot] == 0) {
            if (2 * (size + 1) > slots.length) {
                ensureCapacity(2 * size);
                slot = findSlot(key);
            }
            System.arraycopy(coordinates, from, rows, size * getRowLength() + 1, dimension);
            keys[slot] = key;
            slots[slot] = ++size;
        }
        return (slots[slot] - 1) * getRowLength();
    }

    private long hashCell(double[] coordinates, int from) {
        long key = 0;
        for (int i = 0; i < dimension; i++) {
            key = RandomStream.mix(key + RandomStream.GAMMA) ^ Math.round(coordinates[from + i] / cellSize);
        }
        return RandomStream.mix(key);
    }

    private int findSlot(long key) {
        int slot = (int) key & (slots.length - 1);
        while (slots[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void ensureCapacity(int atomCount) {
        int capacity = 2 * Integer.highestOneBit(Math.max(atomCount, 8));
        rows = Arrays.copyOf(rows, capacity * getRowLength());
        keys = new long[2 * capacity];
        slots = new int[2 * capacity];
        for (int atom = 0; atom < size; atom++) {
            long key = hashCell(rows, atom * getRowLength() + 1);
            int slot = findSlot(key);
            keys[slot] = key;
            slots[slot] = atom + 1;
        }
    }

    private void coarsenGrid() {
        double[] oldRows = rows;
        int count = size;
        cellSize *= 1.5;
        size = 0;
        rows = new double[0];
        ensureCapacity(count);
        for (int from = 0; from < count * getRowLength(); from += getRowLength()) {
            int row = findOrAddRow(oldRows, from + 1);
            rows[row] += oldRows[from];
            for (int i = 1; i <= dimension; i++) {
                rows[row + dimension + i] +=
                        oldRows[from + dimension + i] + oldRows[from] * (oldRows[from + i] - rows[row + i]);
            }
        }
    }

    @Override
    public void persist(State state) {
        cellSize = state.number("cell", cellSize);
        rows = state.variableLengthArray("rows", rows, size * getRowLength());
        if (state.isRestoring()) {
            size = rows.length / getRowLength();
            ensureCapacity(size);
        }
    }
}
