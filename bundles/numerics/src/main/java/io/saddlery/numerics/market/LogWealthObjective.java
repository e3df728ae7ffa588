package io.saddlery.numerics.market;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The log wealth Σ w_t ln⟨r_t, u⟩ of an exposure u to the assets, and its derivatives. Not thread-safe. */
public final class LogWealthObjective {
    /** A relative margin that exceeds the rounding error of a bound. */
    private static final double ROUNDING_MARGIN = 1e-9;

    private final WeightedRelatives days;
    private final int[] allAssets;
    private final double[] products;

    /** By day: ⟨r, u⟩, and the day's weight over that. */
    private double[] grossReturns = {};

    private double[] quotient = {};
    private double[] scratch = {};

    public LogWealthObjective(WeightedRelatives days) {
        this.days = days;
        allAssets = new int[days.countAssets()];
        Arrays.setAll(allAssets, i -> i);
        products = new double[days.countAssets() + 4];
    }

    public int countAssets() {
        return days.countAssets();
    }

    /** Returns the asset that alone would do best against a linear cost, to second order in its returns. */
    public int findPromisingAsset(double[] cost) {
        for (int i = 0; i < cost.length; i++) {
            products[i] =
                    cost[i] - days.getMoments().getSum(i) + days.getMoments().getSquares(i) / 2;
        }
        Arrays.fill(products, cost.length, products.length, Double.POSITIVE_INFINITY);
        return Vectors.argMin(products);
    }

    public double sumWeights() {
        double[] weights = days.getWeights();
        double sum = 0;
        for (int t = days.getFrom(), to = days.getTo(); t < to; t++) {
            sum += weights[t];
        }
        return sum;
    }

    private void ensureCapacity() {
        if (grossReturns.length < days.getTo()) {
            grossReturns = new double[days.getWeights().length];
            quotient = new double[grossReturns.length];
            scratch = new double[grossReturns.length];
        }
    }

    public void evaluateAt(double[] exposure) {
        ensureCapacity();
        combineAssets(exposure, grossReturns);
        divide(days.getWeights(), grossReturns, quotient, days.getFrom(), days.getTo());
    }

    private void combineAssets(double[] amounts, double[] out) {
        Arrays.fill(out, days.getFrom(), days.getTo(), 0);
        for (int i = 0; i < amounts.length; i++) {
            if (amounts[i] != 0) {
                Vectors.addScaled(amounts[i], days.getRelatives(i), out, days.getFrom(), days.getTo());
            }
        }
    }

    private static void divide(double[] a, double[] b, double[] out, int from, int to) {
        for (int t = from; t < to; t++) {
            out[t] = a[t] / b[t];
        }
    }

    /** Returns the log wealth of any exposure; the derivatives stay those of the last {@link #evaluateAt}. */
    public double computeLogWealth(double[] exposure) {
        ensureCapacity();
        combineAssets(exposure, scratch);
        double[] weights = days.getWeights();
        double sum = 0;
        for (int t = days.getFrom(), to = days.getTo(); t < to; t++) {
            sum += weights[t] * Math.log(scratch[t]);
        }
        return sum;
    }

    /** Computes Σ w qᵢ, where q = r / ⟨r, u⟩: the derivative by each asset's exposure. */
    public void computeMarginals(double[] out) {
        computeMarginals(allAssets, out.length, out);
    }

    /** Overwrites the marginals of some assets only. */
    public void computeMarginals(int[] assets, int count, double[] out) {
        computeDotProducts(quotient, assets, count);
        for (int k = 0; k < count; k++) {
            out[assets[k]] = products[k];
        }
    }

    /**
     * Upper bounds on the marginals, without a pass over the assets' days. With 1 / ⟨r, u⟩ = mean + d, a marginal is
     * mean · Σ w r + Σ w (r − 1) d, and Cauchy-Schwarz bounds the second sum.
     */
    void boundMarginals(double weight, double[] out) {
        double[] weights = days.getWeights();
        double total = 0;
        double square = 0;
        for (int t = days.getFrom(), to = days.getTo(); t < to; t++) {
            total += quotient[t];
            square += (quotient[t] - weights[t]) * (1 / grossReturns[t] - 1);
        }
        double mean = weight > 0 ? total / weight : 0;
        double deviation =
                Math.sqrt(Math.max(0, square - weight * (mean - 1) * (mean - 1)) + ROUNDING_MARGIN * (square + weight));
        for (int i = 0; i < out.length; i++) {
            out[i] = (1 + ROUNDING_MARGIN) * total
                    + mean * days.getMoments().getSum(i)
                    + deviation * Math.sqrt(days.getMoments().getSquares(i));
        }
    }

    /** Computes Σ w (qᵢ − cᵢ)(qⱼ − cⱼ) for some assets. Subtracting c first avoids cancellation. */
    void computeCurvature(int[] assets, int count, double[] centres, double[][] out) {
        for (int a = 0; a < count; a++) {
            computeDeviations(days.getRelatives(assets[a]), centres[a], days.getFrom(), days.getTo());
            computeDotProducts(scratch, assets, a + 1);
            for (int b = 0; b <= a; b++) {
                out[a][b] = products[b] - centres[b] * products[a + 1];
                out[b][a] = out[a][b];
            }
        }
    }

    private void computeDeviations(double[] relatives, double centre, int from, int to) {
        double[] out = scratch;
        double[] sums = grossReturns;
        double[] factors = quotient;
        for (int t = from; t < to; t++) {
            out[t] = (relatives[t] / sums[t] - centre) * factors[t];
        }
    }

    /** Returns the largest fraction by which a change of exposure lowers any day's ⟨r, u⟩, or 0. */
    double computeMaxDecrease(double[] change) {
        combineAssets(change, scratch);
        double decrease = 0;
        for (int t = days.getFrom(), to = days.getTo(); t < to; t++) {
            if (-scratch[t] > decrease * grossReturns[t]) {
                decrease = -scratch[t] / grossReturns[t];
            }
        }
        return decrease;
    }

    /** Computes the dot products of a vector with some assets' relatives, and after them with ⟨r, u⟩. */
    private void computeDotProducts(double[] vector, int[] assets, int count) {
        for (int k = 0; k <= count; k += 4) {
            computeFourDotProducts(
                    vector,
                    selectColumn(assets, k, count),
                    selectColumn(assets, k + 1, count),
                    selectColumn(assets, k + 2, count),
                    selectColumn(assets, k + 3, count),
                    k);
        }
    }

    private double[] selectColumn(int[] assets, int k, int count) {
        return k < count ? days.getRelatives(assets[k]) : grossReturns;
    }

    /** A sum is bound by the latency of addition, so four independent ones cost little more than one. */
    private void computeFourDotProducts(double[] vector, double[] a, double[] b, double[] c, double[] d, int offset) {
        double sumA = 0;
        double sumB = 0;
        double sumC = 0;
        double sumD = 0;
        for (int t = days.getFrom(), to = days.getTo(); t < to; t++) {
            sumA += vector[t] * a[t];
            sumB += vector[t] * b[t];
            sumC += vector[t] * c[t];
            sumD += vector[t] * d[t];
        }
        products[offset] = sumA;
        products[offset + 1] = sumB;
        products[offset + 2] = sumC;
        products[offset + 3] = sumD;
    }
}
