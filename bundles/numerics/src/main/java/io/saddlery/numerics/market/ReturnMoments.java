package io.saddlery.numerics.market;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import java.util.Arrays;

/** Each asset's Σ w e and a bound on its Σ w e², for returns e = r − 1. They exclude most assets from a search. */
final class ReturnMoments implements Stateful {
    private final double[] sums;
    private final double[] squares;

    ReturnMoments(int assets) {
        sums = new double[assets];
        squares = new double[assets];
    }

    /** Squares are never subtracted, so that they also bound the rounding error of the sums. */
    void add(double[] relatives, double weight) {
        double[] first = sums;
        double[] second = squares;
        double size = Math.abs(weight);
        for (int i = 0; i < first.length; i++) {
            double excess = relatives[i] - 1;
            first[i] += weight * excess;
            second[i] += size * excess * excess;
        }
    }

    void set(int asset, double sum, double sumOfSquares) {
        sums[asset] = sum;
        squares[asset] = sumOfSquares;
    }

    double getSum(int asset) {
        return sums[asset];
    }

    double getSquares(int asset) {
        return squares[asset];
    }

    void clear() {
        Arrays.fill(sums, 0);
        Arrays.fill(squares, 0);
    }

    @Override
    public void persist(State state) {
        state.array("sums", sums);
        state.array("squares", squares);
    }
}
