package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;

/** The linear oracle of a spectrahedron: an eigenvector of the smallest eigenvalue of the cost's symmetric part. */
final class EigenvectorOracle implements LinearOracle, TopEigenvectorSolver.SymmetricMatrix {
    private final double trace;
    private final boolean certify;
    private final TallMatrix matrix;
    private final double[] eigenvector;
    private final TopEigenvectorSolver solver;

    /** For {@code certify}, see {@link TopEigenvectorSolver#solve}. */
    EigenvectorOracle(Spectrahedron domain, boolean certify) {
        this.certify = certify;
        trace = domain.trace();
        matrix = new TallMatrix(domain.size(), domain.size());
        eigenvector = new double[domain.size()];
        solver = new TopEigenvectorSolver(domain.size(), this);
    }

    @Override
    public void minimise(double[] cost, double[] out) {
        matrix.loadNormalised(cost);
        matrix.symmetrise(-1);
        solver.solve(eigenvector, certify);
        matrix.clear();
        matrix.addOuter(trace, eigenvector, eigenvector);
        matrix.store(out);
    }

    @Override
    public void apply(double[] vector, double[] out) {
        Vectors.multiply(matrix.rows, vector, out);
    }

    @Override
    public void writeNegated(double[][] out) {
        for (int i = 0; i < out.length; i++) {
            Vectors.copy(matrix.rows[i], out[i]);
            Vectors.scale(-1, out[i]);
        }
    }

    @Override
    public double computeSemidefiniteTrace() {
        return Double.POSITIVE_INFINITY;
    }
}
