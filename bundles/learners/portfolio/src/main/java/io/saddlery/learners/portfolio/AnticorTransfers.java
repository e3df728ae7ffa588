package io.saddlery.learners.portfolio;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The step of an {@link Anticor} expert. M(i, j) is the correlation of asset i's log relatives in the earlier window with
 * asset j's in the latest one. If M(i, j) > 0 and i's mean in the latest window is at least j's, the claim from i to j is
 * M(i, j) + max(0, −M(i, i)) + max(0, −M(j, j)). Asset i's weight is divided in proportion to its claims.
 */
final class AnticorTransfers {
    /** The step is discontinuous at ties, so differences of this size, which are rounding error, count as ties. */
    private static final double CORRELATION_TOLERANCE = 1e-10;

    private static final double LOG_TOLERANCE = 1e-13;

    /** {@link Vectors#addRows} is fastest for multiples of this many rows and columns. */
    private static final int BATCH_SIZE = 8;

    private final LogRelativeHistory history;

    /** Centred windows. The earlier is indexed by rank, then age; the latest by age, then rank. */
    private final double[][] earlier;

    private final double[][] latest;

    /** The assets by ascending mean, so that an asset's claims are on a prefix. */
    private final int[] assetByRank;

    private final int[] rowIndices;
    private final double[] means;
    private final double[] earlierScales;
    private final double[] latestScales;
    private final double[] penalties;

    /** The claims of a batch of consecutive ranks, and the weight that moves per unit of each one's claims. */
    private final double[][] batchClaims;

    private final double[] batchFactors = new double[BATCH_SIZE];
    private final double[] received;

    /** Creates the buffers of one thread. */
    AnticorTransfers(LogRelativeHistory history, int maxWindow) {
        this.history = history;
        int assetCount = history.logRelatives.length;
        earlier = new double[assetCount][padLength(maxWindow)];
        latest = new double[padLength(maxWindow)][padLength(assetCount)];
        assetByRank = IntStream.range(0, assetCount).toArray();
        rowIndices = IntStream.range(0, padLength(maxWindow)).toArray();
        means = new double[assetCount];
        earlierScales = new double[assetCount];
        latestScales = new double[assetCount];
        penalties = new double[assetCount];
        batchClaims = new double[BATCH_SIZE][padLength(assetCount)];
        received = new double[padLength(assetCount)];
    }

    /** Changes {@code weights} in place, once two windows have been played. */
    void transferWeights(int window, double[] weights) {
        if (history.getRoundCount() < 2L * window) {
            return;
        }
        rankAssets(window);
        for (int rank = 0; rank < weights.length; rank++) {
            centreWindows(window, rank);
        }
        Arrays.fill(received, 0);
        int claimCount = 0;
        for (int rank = 0; rank < weights.length; rank++) {
            int asset = assetByRank[rank];
            while (claimCount < weights.length && means[assetByRank[claimCount]] <= means[asset] + LOG_TOLERANCE) {
                claimCount++;
            }
            int slot = rank % BATCH_SIZE;
            double total = computeClaims(rank, window, claimCount, batchClaims[slot]);
            batchFactors[slot] = total > 0 ? weights[asset] / total : 0;
            received[rank] += total > 0 ? 0 : weights[asset];
            if (slot == BATCH_SIZE - 1 || rank == weights.length - 1) {
                Vectors.addRows(batchFactors, batchClaims, rowIndices, slot + 1, received, 0, padLength(claimCount));
            }
        }
        for (int rank = 0; rank < weights.length; rank++) {
            weights[assetByRank[rank]] = received[rank];
        }
    }

    /** An insertion sort, since the previous window's order is close. Ties go by index, so no order need be saved. */
    private void rankAssets(int window) {
        for (int i = 0; i < means.length; i++) {
            means[i] = history.prefixSums[i][window] / window;
        }
        for (int next = 1; next < means.length; next++) {
            int asset = assetByRank[next];
            int rank = next;
            for (; rank > 0 && isRankedBefore(asset, assetByRank[rank - 1]); rank--) {
                assetByRank[rank] = assetByRank[rank - 1];
            }
            assetByRank[rank] = asset;
        }
    }

    private boolean isRankedBefore(int asset, int other) {
        return means[asset] < means[other] || (means[asset] == means[other] && asset < other);
    }

    private void centreWindows(int window, int rank) {
        int asset = assetByRank[rank];
        double[] logs = history.logRelatives[asset];
        double[] earlierDeviations = earlier[rank];
        double earlierMean = (history.prefixSums[asset][2 * window] - history.prefixSums[asset][window]) / window;
        double latestMean = means[asset];
        double earlierSquares = 0;
        double latestSquares = 0;
        double covariance = 0;
        for (int age = 0; age < window; age++) {
            double earlierDeviation = logs[window + age] - earlierMean;
            double latestDeviation = logs[age] - latestMean;
            earlierDeviations[age] = earlierDeviation;
            latest[age][rank] = latestDeviation;
            earlierSquares += earlierDeviation * earlierDeviation;
            latestSquares += latestDeviation * latestDeviation;
            covariance += earlierDeviation * latestDeviation;
        }
        Arrays.fill(earlierDeviations, window, padLength(window), 0);
        earlierScales[rank] = computeScale(earlierSquares);
        latestScales[rank] = computeScale(latestSquares);
        penalties[rank] = Math.max(0, -covariance * earlierScales[rank] * latestScales[rank]);
    }

    /** Returns the inverse of the norm, or 0 for a constant window. */
    private static double computeScale(double squaredNorm) {
        return squaredNorm > LOG_TOLERANCE * LOG_TOLERANCE ? 1 / Math.sqrt(squaredNorm) : 0;
    }

    private static int padLength(int length) {
        return (length + BATCH_SIZE - 1) & -BATCH_SIZE;
    }

    /** Computes one asset's claims on the first {@code claimCount} ranks, and returns their sum. */
    private double computeClaims(int rank, int window, int claimCount, double[] claims) {
        Arrays.fill(claims, 0);
        Vectors.addRows(earlier[rank], latest, rowIndices, padLength(window), claims, 0, padLength(claimCount));
        double scale = earlierScales[rank];
        double penalty = penalties[rank];
        double total = 0;
        for (int j = 0; j < claimCount; j++) {
            double correlation = claims[j] * scale * latestScales[j];
            // Masks by the sign bit, because a branch would be mispredicted half the time.
            long mask = Double.doubleToRawLongBits(CORRELATION_TOLERANCE - correlation) >> 63;
            claims[j] =
                    Double.longBitsToDouble(mask & Double.doubleToRawLongBits(correlation + penalty + penalties[j]));
            total += claims[j];
        }
        Arrays.fill(claims, claimCount, padLength(claimCount), 0);
        return total;
    }
}
