package io.saddlery.oracles.linear;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.SymmetricEigen;
import io.saddlery.numerics.UncertifiedOracle;
import io.saddlery.numerics.Vectors;

/** The matrices whose singular values sum to at most the radius. */
record NuclearBall(int rows, int columns, double radius) implements Domain {
    @Override
    public String name() {
        return "nuclear-ball";
    }

    @Override
    public int dimension() {
        return rows * columns;
    }

    @Override
    public double diameter() {
        return 2 * radius;
    }

    @Override
    public double[] start() {
        return new double[dimension()];
    }

    /** Checks the Frobenius norm, which is never greater than the nuclear norm. */
    @Override
    public double violation(double[] point) {
        return Math.max(0, Vectors.norm(point) - radius);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(LinearOracle.KEY, () -> new SingularPairOracle(this, true));
        offers.supply(UncertifiedOracle.KEY, () -> new SingularPairOracle(this, false));
        offers.supply(Projection.KEY, this::createProjection);
    }

    private Projection createProjection() {
        TallMatrix matrix = new TallMatrix(rows, columns);
        int width = matrix.columnCount;
        double[][] gram = new double[width][width];
        double[][] leftVectors = new double[width][matrix.rows.length];
        double[] values = new double[width];
        SymmetricEigen eigen = new SymmetricEigen(width);
        Projection l1Projection = new L1Projection(width, radius);
        return point -> {
            double normaliser = matrix.loadNormalised(point);
            matrix.writeGram(1, gram);
            eigen.decompose(gram);
            for (int k = 0; k < width; k++) {
                // The square root of the eigenvalue would lose half the digits of a small singular value.
                Vectors.multiply(matrix.rows, eigen.getEigenvector(k), leftVectors[k]);
                values[k] = Vectors.norm(leftVectors[k]) / normaliser;
            }
            if (Vectors.sum(values) > radius) {
                l1Projection.project(values);
                matrix.clear();
                for (int k = 0; k < width; k++) {
                    if (values[k] > 0 && Vectors.norm(leftVectors[k]) > 0) {
                        matrix.addOuter(
                                values[k] / Vectors.norm(leftVectors[k]), leftVectors[k], eigen.getEigenvector(k));
                    }
                }
                matrix.store(point);
            }
        };
    }
}
