package io.saddlery.numerics;

import java.util.Arrays;

/**
 * Affinely independent vertices with convex weights, and the Cholesky factor of their Gram matrix: the active set of
 * {@link MinNormPointSolver}. A constant is added to every inner product, which makes the vertices linearly
 * independent and has no effect while the weights sum to 1. Storage grows on demand and is reused.
 */
final class VertexHull {
    private static final int MAX_VERTICES = 4096;
    private static final int MAX_STORED_ENTRIES = 1 << 24;
    /** The vertex count that is allowed even above {@link #MAX_STORED_ENTRIES}. */
    private static final int MIN_CAPACITY = 16;

    private final double gramOffset;
    private final Vertex[] vertices;
    private final double[][] factor;
    private final double[] weights;
    private final double[] direction;
    private final double[] ones;
    private final double[] residual;
    private int size;
    private long storedEntries;

    /** A vertex, stored by its nonzero coordinates if it is long and they are few. */
    private static final class Vertex {
        private int[] indices = {};
        private double[] values = {};
        private int count;

        void set(double[] dense) {
            int nonzeros = 0;
            for (double value : dense) {
                nonzeros += value == 0 ? 0 : 1;
            }
            count = dense.length > 256 && nonzeros < dense.length / 4 ? nonzeros : dense.length;
            if (values.length < count) {
                values = new double[Math.min(dense.length, 2 * count)];
            }
            if (count == dense.length) {
                Vectors.copy(dense, values);
                return;
            }
            if (indices.length < count) {
                indices = new int[2 * count];
            }
            for (int i = 0, k = 0; k < count; i++) {
                indices[k] = i;
                values[k] = dense[i];
                k += dense[i] == 0 ? 0 : 1;
            }
        }

        double dot(double[] dense) {
            if (count == dense.length) {
                return Vectors.dot(values, dense);
            }
            double sum = 0;
            for (int k = 0; k < count; k++) {
                sum += values[k] * dense[indices[k]];
            }
            return sum;
        }

        void addTo(double weight, double[] dense) {
            if (count == dense.length) {
                Vectors.addScaled(weight, values, dense);
                return;
            }
            for (int k = 0; k < count; k++) {
                dense[indices[k]] += weight * values[k];
            }
        }
    }

    /** {@code scale} is the typical norm of a vertex. */
    VertexHull(int dimension, double scale) {
        int capacity = Math.min(dimension + 1, MAX_VERTICES);
        gramOffset = scale * scale;
        vertices = new Vertex[capacity];
        factor = new double[capacity][0];
        weights = new double[capacity];
        direction = new double[capacity];
        ones = new double[capacity];
        residual = new double[dimension];
    }

    int size() {
        return size;
    }

    long getStoredEntries() {
        return storedEntries;
    }

    double getWeight(int index) {
        return weights[index];
    }

    void readVertex(int index, double[] out) {
        Arrays.fill(out, 0);
        vertices[index].addTo(1, out);
    }

    void clear() {
        size = 0;
        storedEntries = 0;
    }

    /** Adds a vertex with weight 0, or 1 if it is the first. Returns false if it is affinely dependent or cannot be stored. */
    boolean addVertex(double[] vertex) {
        if (size == vertices.length || (size >= MIN_CAPACITY && storedEntries >= MAX_STORED_ENTRIES)) {
            return false;
        }
        if (factor[size].length <= size) {
            factor[size] = new double[Math.min(vertices.length, 2 * size + 256)];
        }
        double[] row = factor[size];
        for (int i = 0; i < size; i++) {
            row[i] = vertices[i].dot(vertex) + gramOffset;
        }
        solveLower(row);
        double squaredNorm = Vectors.dot(vertex, vertex);
        double pivot = squaredNorm + gramOffset - Vectors.dot(row, row, size);
        if (!(pivot > 0x1p-46 * Math.max(gramOffset, squaredNorm))) {
            return false;
        }
        row[size] = Math.sqrt(pivot);
        if (vertices[size] == null) {
            vertices[size] = new Vertex();
        }
        vertices[size].set(vertex);
        storedEntries += vertices[size].count;
        weights[size] = size == 0 ? 1 : 0;
        size++;
        return true;
    }

    /**
     * Wolfe's minor cycle: moves the weights towards the point of the affine hull that is nearest to {@code target},
     * removing each vertex whose weight reaches 0.
     *
     * @param nearest receives the weighted mean of the vertices
     * @return false if the weights could not move
     */
    boolean moveTowards(double[] target, double[] nearest) {
        boolean moved = false;
        int blocking;
        do {
            computeMean(nearest);
            computeNewtonDirection(target, nearest);
            double stepLength = 1;
            blocking = -1;
            for (int i = 0; i < size; i++) {
                if (weights[i] + stepLength * direction[i] < 0) {
                    stepLength = Math.max(0, -weights[i] / direction[i]);
                    blocking = i;
                }
            }
            moved |= stepLength > 0;
            Vectors.addScaled(stepLength, direction, weights, size);
            if (blocking >= 0) {
                removeVertex(blocking);
            }
        } while (blocking >= 0);
        computeMean(nearest);
        return moved;
    }

    private void computeMean(double[] out) {
        Arrays.fill(out, 0);
        for (int i = 0; i < size; i++) {
            vertices[i].addTo(weights[i], out);
        }
    }

    /** Computes the change of weights that reaches the nearest point of the affine hull. */
    private void computeNewtonDirection(double[] target, double[] nearest) {
        Vectors.copy(target, residual);
        Vectors.addScaled(-1, nearest, residual);
        double meanProduct = Vectors.dot(nearest, residual);
        for (int i = 0; i < size; i++) {
            direction[i] = vertices[i].dot(residual) - meanProduct;
            ones[i] = 1;
        }
        solveGram(direction);
        solveGram(ones);
        double missingWeight = 1 - Vectors.sum(weights, size) - Vectors.sum(direction, size);
        Vectors.addScaled(missingWeight / Vectors.sum(ones, size), ones, direction, size);
    }

    private void solveLower(double[] b) {
        Cholesky.solveLower(factor, size, b);
    }

    private void solveGram(double[] b) {
        solveLower(b);
        Cholesky.solveUpper(factor, size, b);
    }

    /** Removes a vertex, and makes the factor triangular again by Givens rotations. */
    private void removeVertex(int index) {
        Vertex removed = vertices[index];
        double[] removedRow = factor[index];
        storedEntries -= removed.count;
        size--;
        System.arraycopy(vertices, index + 1, vertices, index, size - index);
        System.arraycopy(factor, index + 1, factor, index, size - index);
        System.arraycopy(weights, index + 1, weights, index, size - index);
        vertices[size] = removed;
        factor[size] = removedRow;
        for (int k = index; k < size; k++) {
            double length = Math.hypot(factor[k][k], factor[k][k + 1]);
            double cos = factor[k][k] / length;
            double sin = factor[k][k + 1] / length;
            for (int i = k; i < size; i++) {
                double[] row = factor[i];
                double left = row[k];
                row[k] = cos * left + sin * row[k + 1];
                row[k + 1] = cos * row[k + 1] - sin * left;
            }
        }
    }
}
