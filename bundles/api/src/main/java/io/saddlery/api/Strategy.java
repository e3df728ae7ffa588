package io.saddlery.api;

import java.util.Arrays;

/**
 * A finitely supported mixed strategy: points of a domain, called atoms, with their probabilities. A pure strategy has
 * one atom. An instance is a reusable buffer and is not thread-safe, so {@link #copy} one that you keep.
 */
public final class Strategy implements Stateful {
    private final int dimension;
    private double[][] atoms;
    private double[] weights = {1};
    private int size = 1;
    private boolean distribution;

    /**
     * Creates the pure strategy at the origin.
     *
     * @param dimension the number of coordinates of each atom
     */
    public Strategy(int dimension) {
        this.dimension = dimension;
        atoms = new double[][] {new double[dimension]};
    }

    /**
     * Creates a pure strategy.
     *
     * @param point its atom, which is copied
     * @return a new strategy
     */
    public static Strategy pure(double... point) {
        Strategy strategy = new Strategy(point.length);
        strategy.set(point);
        return strategy;
    }

    /**
     * Replaces this strategy by a pure one, without allocating.
     *
     * @param point its atom, which is copied
     * @throws RunFailure if the length of {@code point} is not {@link #dimension}
     */
    public void set(double[] point) {
        size = 0;
        distribution = false;
        add(point, 1);
    }

    /**
     * Replaces this strategy by a copy of another.
     *
     * @param other a strategy of the same dimension
     * @throws RunFailure if the dimensions differ
     */
    public void set(Strategy other) {
        // Read first, because other may be this strategy.
        int atomCount = other.size;
        size = 0;
        distribution = other.distribution;
        for (int i = 0; i < atomCount; i++) {
            add(other.atoms[i], other.weights[i]);
        }
    }

    /** Removes every atom. The caller then adds atoms whose weights sum to 1. */
    public void clear() {
        size = 0;
        distribution = true;
    }

    /**
     * Appends an atom. It allocates only if this strategy has never had so many atoms.
     *
     * @param point the atom, which is copied
     * @param weight its probability
     * @throws RunFailure if the length of {@code point} is not {@link #dimension}
     */
    public void add(double[] point, double weight) {
        if (point.length != dimension) {
            throw new RunFailure("a point has " + point.length + " coordinates where the domain has " + dimension);
        }
        if (size == atoms.length) {
            grow();
        }
        System.arraycopy(point, 0, atoms[size], 0, dimension);
        weights[size++] = weight;
    }

    private void grow() {
        weights = Arrays.copyOf(weights, 2 * size);
        atoms = Arrays.copyOf(atoms, 2 * size);
        for (int i = size; i < atoms.length; i++) {
            atoms[i] = new double[dimension];
        }
    }

    /** {@return the number of coordinates of each atom} */
    public int dimension() {
        return dimension;
    }

    /** {@return the number of atoms} */
    public int size() {
        return size;
    }

    /** {@return whether there is exactly one atom} */
    public boolean isPure() {
        return size == 1;
    }

    /**
     * Tests whether this strategy was built with {@link #clear} and {@link #add}. The average of such plays keeps their
     * atoms, even if each play had only one.
     *
     * @return false for a strategy that was set to a point
     */
    public boolean isDistribution() {
        return distribution || size > 1;
    }

    /**
     * Returns an atom without copying it.
     *
     * @param index the atom's index, from 0 to {@link #size}, exclusive
     * @return the internal array, which is read-only and valid until this strategy changes
     */
    public double[] atom(int index) {
        return atoms[index];
    }

    /**
     * Returns an atom's probability.
     *
     * @param index the atom's index, from 0 to {@link #size}, exclusive
     * @return the weight
     */
    public double weight(int index) {
        return weights[index];
    }

    /**
     * Computes the weighted mean of the atoms, without allocating.
     *
     * @param out receives the mean
     */
    public void mean(double[] out) {
        Arrays.fill(out, 0);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < dimension; j++) {
                out[j] += weights[i] * atoms[i][j];
            }
        }
    }

    /** {@return the weighted mean of the atoms, in a new array} */
    public double[] mean() {
        double[] out = new double[dimension];
        mean(out);
        return out;
    }

    /** {@return a deep copy} */
    public Strategy copy() {
        Strategy copy = new Strategy(dimension);
        copy.set(this);
        return copy;
    }

    @Override
    public void persist(State state) {
        double[] saved = state.variableLengthArray("weights", weights, size);
        if (state.isRestoring()) {
            clear();
            for (double weight : saved) {
                add(new double[dimension], weight);
            }
        }
        state.array("atoms", Arrays.copyOf(atoms, size));
        distribution = state.flag("distribution", distribution);
    }
}
