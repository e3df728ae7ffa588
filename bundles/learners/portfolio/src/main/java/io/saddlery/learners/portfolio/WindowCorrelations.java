package io.saddlery.learners.portfolio;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * All the relatives so far, and the correlation of the latest window with each earlier one. A window is one vector of
 * all its rounds and assets. Rounds have indices from 0, and a window has the index of its last round.
 */
final class WindowCorrelations implements Stateful {
    /** A window whose variance is below this fraction of its mean square is constant up to rounding error. */
    private static final double VARIANCE_TOLERANCE = 1e-12;

    private static final double CORRELATION_TOLERANCE = 1e-12;

    private final int window;
    private final int[] assets;
    private final double[] latestReturns;

    /** Returns r − 1, indexed by asset, then round. Their products cancel less than those of relatives. */
    private final double[][] returns;

    /** A ring buffer: the inner products of each of the latest rounds' returns with those of every earlier round. */
    private final double[][] products;

    private final double[][] relativesByAsset;
    private int[] matchingRounds = {};

    /** By window: the mean return, the norm about it (NaN if constant), and the inner product with the latest window. */
    private double[] means = {};

    private double[] norms = {};
    private double[] windowProducts = {};
    private double[] shiftedProducts = {};
    private int roundCount;

    WindowCorrelations(int assetCount, int window) {
        this.window = window;
        assets = IntStream.range(0, assetCount).toArray();
        latestReturns = new double[assetCount];
        returns = new double[assetCount][0];
        relativesByAsset = new double[assetCount][0];
        products = new double[window][0];
    }

    int getRoundCount() {
        return roundCount;
    }

    /** Selects the rounds that follow a window correlated with the latest one. A constant window matches none. */
    void selectMatches(double minCorrelation, WeightedRelatives out) {
        double latestSum = means[roundCount - 1] * window * assets.length;
        double threshold = (minCorrelation - CORRELATION_TOLERANCE) * norms[roundCount - 1];
        int count = 0;
        for (int index = window - 1; index < roundCount - 1; index++) {
            matchingRounds[count] = index + 1;
            count += windowProducts[index] - latestSum * means[index] >= threshold * norms[index] ? 1 : 0;
        }
        out.selectDays(relativesByAsset, matchingRounds, count);
    }

    void addRound(double[] relatives) {
        appendRound(relatives, 0);
        computeProducts(roundCount - 1);
        Arrays.fill(windowProducts, 0, roundCount, 0);
        for (int age = 0; roundCount >= window && age < window; age++) {
            // The compiler vectorises the sum only if both arrays have the same index.
            System.arraycopy(products[(roundCount - 1 - age) % window], 0, shiftedProducts, age, roundCount - age);
            Vectors.addScaled(1, shiftedProducts, windowProducts, window - 1, roundCount);
        }
    }

    private void appendRound(double[] values, int offset) {
        if (roundCount == means.length) {
            growCapacity(2 * roundCount + 16);
        }
        for (int i = 0; i < assets.length; i++) {
            relativesByAsset[i][roundCount] = values[offset + i];
            returns[i][roundCount] = values[offset + i] - 1;
        }
        if (++roundCount >= window) {
            computeMoments(roundCount - 1);
        }
    }

    private void computeMoments(int index) {
        double sum = 0;
        double squares = 0;
        for (double[] assetReturns : returns) {
            for (int t = index - window + 1; t <= index; t++) {
                sum += assetReturns[t];
                squares += assetReturns[t] * assetReturns[t];
            }
        }
        means[index] = sum / window / assets.length;
        double squaredNorm = squares - sum * means[index];
        norms[index] = squaredNorm > VARIANCE_TOLERANCE * squares ? Math.sqrt(squaredNorm) : Double.NaN;
    }

    private void computeProducts(int index) {
        for (int i = 0; i < assets.length; i++) {
            latestReturns[i] = returns[i][index];
        }
        double[] out = products[index % window];
        Arrays.fill(out, 0, index + 1, 0);
        Vectors.addRows(latestReturns, returns, assets, assets.length, out, 0, index + 1);
    }

    private void growCapacity(int capacity) {
        matchingRounds = new int[capacity];
        Arrays.setAll(relativesByAsset, i -> Arrays.copyOf(relativesByAsset[i], capacity));
        Arrays.setAll(returns, i -> Arrays.copyOf(returns[i], capacity));
        Arrays.setAll(products, row -> Arrays.copyOf(products[row], capacity));
        means = Arrays.copyOf(means, capacity);
        norms = Arrays.copyOf(norms, capacity);
        windowProducts = new double[capacity];
        shiftedProducts = new double[capacity];
    }

    @Override
    public void persist(State state) {
        int savedCount = state.count("rounds", roundCount);
        double[] values = new double[savedCount * assets.length];
        if (!state.isRestoring()) {
            Arrays.setAll(values, k -> relativesByAsset[k % assets.length][k / assets.length]);
        }
        state.array("relatives", values);
        if (state.isRestoring()) {
            roundCount = 0;
            for (int t = 0; t < savedCount; t++) {
                appendRound(values, t * assets.length);
            }
            for (int t = Math.max(0, roundCount - window); t < roundCount; t++) {
                computeProducts(t);
            }
        }
    }
}
