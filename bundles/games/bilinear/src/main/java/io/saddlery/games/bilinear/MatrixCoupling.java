package io.saddlery.games.bilinear;

import io.saddlery.api.Matrix;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.ExactMatrixProducts;
import io.saddlery.numerics.matrix.MatrixNormBounds;
import io.saddlery.numerics.matrix.MatrixProducts;
import java.util.stream.IntStream;

/** A coupling stored as a dense or sparse matrix. */
record MatrixCoupling(Matrix matrix) implements Coupling {
    /** A matrix with one entry in each row. */
    static MatrixCoupling withOneEntryPerRow(int columns, int[] indices, double[] values) {
        int[] starts = IntStream.rangeClosed(0, values.length).toArray();
        return new MatrixCoupling(new Matrix.Sparse(values.length, columns, starts, indices, values));
    }

    @Override
    public Payoff createPayoff(WorkerPool workers) {
        MatrixProducts sweep = new ExactMatrixProducts(matrix, 1, workers);
        double[] image = new double[matrix.rows()];
        return new Payoff() {
            @Override
            public double value(long round, double[] x, double[] y) {
                sweep.multiplyRight(y, image);
                return Vectors.dot(x, image);
            }

            @Override
            public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
                sweep.multiplyBoth(y, gx, x, gy);
            }
        };
    }

    @Override
    public double computeNormBound() {
        return MatrixNormBounds.computeSpectralBound(matrix);
    }
}
