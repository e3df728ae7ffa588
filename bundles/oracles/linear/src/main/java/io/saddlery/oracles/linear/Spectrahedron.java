package io.saddlery.oracles.linear;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.SimplexProjection;
import io.saddlery.numerics.SymmetricEigen;
import io.saddlery.numerics.UncertifiedOracle;

/** The symmetric positive semidefinite matrices with a given trace. */
record Spectrahedron(int size, double trace) implements Domain {
    @Override
    public String name() {
        return "spectrahedron";
    }

    @Override
    public int dimension() {
        return size * size;
    }

    @Override
    public double diameter() {
        return size == 1 ? 0 : Math.sqrt(2) * trace;
    }

    @Override
    public double[] start() {
        double[] start = new double[dimension()];
        for (int i = 0; i < size; i++) {
            start[i * size + i] = trace / size;
        }
        return start;
    }

    /** Checks necessary conditions: the trace, symmetry, and that |xᵢⱼ| ≤ (xᵢᵢ + xⱼⱼ)/2. */
    @Override
    public double violation(double[] point) {
        double sum = 0;
        double maxViolation = 0;
        for (int i = 0; i < size; i++) {
            sum += point[i * size + i];
            for (int j = 0; j <= i; j++) {
                double entry = point[i * size + j];
                double excess = Math.abs(entry) - 0.5 * (point[i * size + i] + point[j * size + j]);
                maxViolation = Math.max(maxViolation, Math.max(excess, Math.abs(entry - point[j * size + i])));
            }
        }
        return Math.max(maxViolation, Math.abs(sum - trace));
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(LinearOracle.KEY, () -> new EigenvectorOracle(this, true));
        offers.supply(UncertifiedOracle.KEY, () -> new EigenvectorOracle(this, false));
        offers.supply(Projection.KEY, this::createProjection);
    }

    private Projection createProjection() {
        TallMatrix matrix = new TallMatrix(size, size);
        double[] values = new double[size];
        SymmetricEigen eigen = new SymmetricEigen(size);
        Projection simplex = new SimplexProjection(size);
        return point -> {
            double normaliser = matrix.loadNormalised(point);
            matrix.symmetrise(1);
            eigen.decompose(matrix.rows);
            for (int k = 0; k < size; k++) {
                values[k] = eigen.getEigenvalue(k) / normaliser / trace;
            }
            simplex.project(values);
            matrix.clear();
            for (int k = 0; k < size; k++) {
                if (values[k] > 0) {
                    matrix.addOuter(trace * values[k], eigen.getEigenvector(k), eigen.getEigenvector(k));
                }
            }
            matrix.store(point);
        };
    }
}
