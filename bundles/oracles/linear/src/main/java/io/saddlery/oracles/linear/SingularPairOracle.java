package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The linear oracle of a nuclear ball: the top singular pair of the cost C, found as an eigenvector of CᵀC. */
final class SingularPairOracle implements LinearOracle, TopEigenvectorSolver.SymmetricMatrix {
    private final double radius;
    private final boolean certify;
    private final TallMatrix matrix;
    private final double[] left;
    private final double[] right;
    private final TopEigenvectorSolver solver;

    /** For {@code certify}, see {@link TopEigenvectorSolver#solve}. */
    SingularPairOracle(NuclearBall ball, boolean certify) {
        this.certify = certify;
        radius = ball.radius();
        matrix = new TallMatrix(ball.rows(), ball.columns());
        left = new double[matrix.rows.length];
        right = new double[matrix.columnCount];
        solver = new TopEigenvectorSolver(matrix.columnCount, this);
    }

    @Override
    public void minimise(double[] cost, double[] out) {
        matrix.loadNormalised(cost);
        solver.solve(right, certify);
        Vectors.multiply(matrix.rows, right, left);
        if (Vectors.norm(left) == 0) {
            left[0] = 1;
        }
        matrix.clear();
        matrix.addOuter(-radius / Vectors.norm(left), left, right);
        matrix.store(out);
    }

    /** Uses each row twice while it is in the cache. */
    @Override
    public void apply(double[] vector, double[] out) {
        Arrays.fill(out, 0);
        for (double[] row : matrix.rows) {
            Vectors.addScaled(Vectors.dot(row, vector), row, out);
        }
    }

    @Override
    public void writeNegated(double[][] out) {
        matrix.writeGram(-1, out);
    }

    @Override
    public double computeSemidefiniteTrace() {
        double trace = 0;
        for (double[] row : matrix.rows) {
            trace += Vectors.dot(row, row);
        }
        return trace;
    }
}
