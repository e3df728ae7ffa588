package io.saddlery.oracles.convex;

import io.saddlery.numerics.Vectors;

/** A view of a matrix that its owner may change, and of whose eigenvalues nothing is known. */
record DenseHessian(double[][] matrix) implements Hessian {
    @Override
    public void addProduct(int[] rowIndices, double[] weights, int count, double[] out) {
        Vectors.addRows(weights, matrix, rowIndices, count, out, 0, matrix.length);
    }

    @Override
    public double getDiagonal(int index) {
        return matrix[index][index];
    }

    @Override
    public double getEigenvalueLowerBound() {
        return 0;
    }
}
