package io.saddlery.oracles.convex;

/** A symmetric positive semidefinite matrix, as the active-set method reads it. */
interface Hessian {
    /** out += Σⱼ weights[j] · (row rowIndices[j]) for j < count. */
    void addProduct(int[] rowIndices, double[] weights, int count, double[] out);

    double getDiagonal(int index);

    /** A lower bound on the eigenvalues. */
    double getEigenvalueLowerBound();
}
