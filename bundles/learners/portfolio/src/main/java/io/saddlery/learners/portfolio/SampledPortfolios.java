package io.saddlery.learners.portfolio;

import static io.saddlery.numerics.market.LaneCorrelation.LANES;

import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.LaneCorrelation;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;
import java.util.Arrays;

/**
 * Uniformly sampled constant rebalanced portfolios, and their wealth. Each draw is used in all its cyclic shifts, so
 * the samples' mean is the equal weights, which removes the first-order sampling error. The returns and the weighted
 * mean are then both cross-correlations. Only their deviations from a constant are computed in float32, whose rounding
 * is far below the sampling error; wealth stays in float64 for its range.
 */
final class SampledPortfolios implements Stateful {
    /** The products in one part of a round. Smaller parts cost more in moving their wealth between caches than they gain. */
    private static final long PRODUCTS_PER_PART = 150_000;

    private static final int MAX_PARTS = 16;

    /** Every true weight is positive, whereas rounding could make a negligible one negative. */
    private static final double MIN_WEIGHT = 1e-12;

    private final int assetCount;
    private final int drawCount;
    private final double meanWealth;

    /** An even number of assets is split in two segments, whose sum and difference need half the products. */
    private final int segmentCount;

    private final int segmentLength;

    /** By block of {@code LANES} draws and by segment: their transformed coordinates, repeated cyclically. Unused lanes are 0. */
    private final float[][][] draws;

    /** By block and segment: the wealth of each shift. Relatives are divided by the mean's return, so the total stays near 1. */
    private final double[][][] wealth;

    private final double[] scaledRelatives;
    private final Part[] parts;
    private final AdaptiveParallelLoop loop;
    private double minRelative;

    /** A range of blocks, its buffers by segment, and its sum of portfolios times their wealth above the mean. */
    private final class Part {
        final float[][] relatives = new float[segmentCount][segmentLength * LANES];
        final float[][] excessWealth = new float[segmentCount][segmentLength * LANES];
        final float[][] returns = new float[segmentCount][LaneCorrelation.padLength(segmentLength) * LANES];
        final float[][] laneSums = new float[segmentCount][returns[0].length];
        final double[] sum = new double[assetCount];
    }

    SampledPortfolios(int assetCount, int sampleCount, RandomStream random, WorkerPool workers) {
        this.assetCount = assetCount;
        drawCount = Math.ceilDiv(sampleCount, assetCount);
        meanWealth = 1.0 / assetCount / drawCount;
        segmentCount = assetCount % 2 == 0 ? 2 : 1;
        segmentLength = assetCount / segmentCount;
        scaledRelatives = new double[assetCount];
        int blockCount = Math.ceilDiv(drawCount, LANES);
        draws = new float[blockCount][segmentCount][(segmentLength + LaneCorrelation.padLength(segmentLength)) * LANES];
        wealth = new double[blockCount][segmentCount][segmentLength * LANES];
        for (int k = 0; k < drawCount; k++) {
            drawPortfolio(random, k / LANES, k % LANES);
        }
        Arrays.stream(draws).forEach(SampledPortfolios::applyButterfly);
        long productCount = (long) blockCount * LANES * assetCount * assetCount;
        parts = new Part[Math.clamp(productCount / PRODUCTS_PER_PART, 1, Math.min(MAX_PARTS, blockCount))];
        Arrays.setAll(parts, _ -> new Part());
        loop = new AdaptiveParallelLoop(
                workers,
                (part, _) -> updatePart(
                        parts[part], part * blockCount / parts.length, (part + 1) * blockCount / parts.length));
    }

    private void drawPortfolio(RandomStream random, int block, int lane) {
        double[] draw = new double[assetCount];
        Arrays.setAll(draw, _ -> random.nextExponential());
        // The divisor includes the normalisation of the inverse butterfly.
        double divisor = segmentCount * Vectors.sum(draw);
        for (int segment = 0; segment < segmentCount; segment++) {
            for (int i = lane; i < draws[block][segment].length; i += LANES) {
                draws[block][segment][i] = (float) (draw[(segment * segmentLength + i / LANES) % assetCount] / divisor);
            }
            for (int i = lane; i < wealth[block][segment].length; i += LANES) {
                wealth[block][segment][i] = meanWealth;
            }
        }
    }

    /** Replaces two segments by their sum and difference, which is one step of a fast Fourier transform. */
    private static void applyButterfly(float[][] segments) {
        if (segments.length == 2) {
            float[] first = segments[0];
            float[] second = segments[1];
            for (int i = 0; i < first.length; i++) {
                float a = first[i];
                float b = second[i];
                first[i] = a + b;
                second[i] = a - b;
            }
        }
    }

    /** Plays a round, and replaces {@code mean}, the wealth-weighted mean before it, by a multiple of that after it. */
    void addRound(double[] relatives, double[] mean) {
        Vectors.copy(relatives, scaledRelatives);
        Vectors.scale(1 / Vectors.dot(mean, relatives), scaledRelatives);
        minRelative = scaledRelatives[Vectors.argMin(scaledRelatives)];
        loop.run(parts.length);
        Arrays.fill(mean, 1.0 / assetCount);
        for (Part part : parts) {
            Vectors.addScaled(1, part.sum, mean);
        }
        for (int i = 0; i < assetCount; i++) {
            mean[i] = Math.max(MIN_WEIGHT, mean[i]);
        }
    }

    private void updatePart(Part part, int firstBlock, int endBlock) {
        for (int segment = 0; segment < segmentCount; segment++) {
            for (int i = 0; i < segmentLength; i++) {
                Arrays.fill(part.relatives[segment], i * LANES, (i + 1) * LANES, (float)
                        (scaledRelatives[segment * segmentLength + i] - minRelative));
            }
            Arrays.fill(part.laneSums[segment], 0);
        }
        applyButterfly(part.relatives);
        for (int block = firstBlock; block < endBlock; block++) {
            updateBlock(part, draws[block], wealth[block]);
        }
        applyButterfly(part.laneSums);
        for (int segment = 0; segment < segmentCount; segment++) {
            for (int i = 0; i < segmentLength; i++) {
                part.sum[segment * segmentLength + i] = sumLanes(part.laneSums[segment], i * LANES);
            }
        }
    }

    private void updateBlock(Part part, float[][] blockDraws, double[][] blockWealth) {
        for (int segment = 0; segment < segmentCount; segment++) {
            Arrays.fill(part.returns[segment], 0);
            LaneCorrelation.addCorrelation(part.relatives[segment], blockDraws[segment], part.returns[segment]);
        }
        applyButterfly(part.returns);
        for (int segment = 0; segment < segmentCount; segment++) {
            compoundWealth(blockWealth[segment], part.returns[segment], part.excessWealth[segment]);
        }
        applyButterfly(part.excessWealth);
        for (int segment = 0; segment < segmentCount; segment++) {
            LaneCorrelation.addCorrelation(part.excessWealth[segment], blockDraws[segment], part.laneSums[segment]);
        }
    }

    /** A return near 0 can be negative after the butterfly's rounding. */
    private void compoundWealth(double[] sampleWealth, float[] returns, float[] excess) {
        for (int i = 0; i < sampleWealth.length; i++) {
            double next = sampleWealth[i] * (minRelative + Math.abs(returns[i]));
            sampleWealth[i] = next;
            excess[i] = (float) (next - meanWealth);
        }
    }

    private static double sumLanes(float[] lanes, int i) {
        return ((double) lanes[i] + lanes[i + 1] + ((double) lanes[i + 2] + lanes[i + 3]))
                + ((double) lanes[i + 4] + lanes[i + 5] + ((double) lanes[i + 6] + lanes[i + 7]));
    }

    /** Stores the wealth by shift and then draw, which does not depend on the blocks or the segments. */
    @Override
    public void persist(State state) {
        double[][] stored = new double[assetCount][drawCount];
        for (int shift = 0; shift < assetCount; shift++) {
            for (int k = 0; k < drawCount; k++) {
                stored[shift][k] = wealth[k / LANES][shift / segmentLength][shift % segmentLength * LANES + k % LANES];
            }
        }
        state.array("wealth", stored);
        for (int shift = 0; shift < assetCount; shift++) {
            for (int k = 0; k < drawCount; k++) {
                wealth[k / LANES][shift / segmentLength][shift % segmentLength * LANES + k % LANES] = stored[shift][k];
            }
        }
    }
}
