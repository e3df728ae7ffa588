package io.saddlery.learners.perturbed;

import io.saddlery.api.BadInput;
import io.saddlery.api.RandomStream;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.perturbation.Noise;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Computes one player's best responses to random perturbations. Sample j takes its first uniform variate from the
 * j-th of m equal strata, which keeps the mean and reduces the variance. Perturbations are independent between
 * rounds.
 */
final class NoisyResponder {
    private static final int RANGE_DRAWS = 32;

    final PerturbedResponse response;
    /** The mean range (maximum minus minimum) of a perturbation over the domain, at η = 1. */
    final double noiseRange;

    private final Noise noise;
    private final RandomStream random;
    private final int sampleCount;
    private final int dimension;

    /** Each sample's latest perturbation, since a round uses it for the prediction and again for the play. */
    private final double[][] perturbations;

    private final long[] perturbationKeys;
    private final double[] perturbationEtas;
    private final double[][] responses;

    NoisyResponder(SeatContext player, Noise noise, int sampleCount) {
        this.noise = noise;
        this.sampleCount = sampleCount;
        response = player.game().require(PerturbedResponse.key(player.seat()));
        random = player.random("noise");
        dimension = player.domain().dimension();
        perturbations = new double[noise == Noise.GUMBEL ? 0 : sampleCount][dimension];
        perturbationKeys = new long[perturbations.length];
        perturbationEtas = Vectors.filled(perturbations.length, Double.NaN);
        responses = new double[perturbations.length][dimension];
        if (noise == Noise.GUMBEL && !response.isTabulated()) {
            throw BadInput.at(
                    "noise",
                    "gumbel needs a finite set, or a bounded domain of one or two dimensions, and " + player.seat()
                            + " has neither; use exponential");
        }
        RandomStream fixed = new RandomStream(0);
        noiseRange = IntStream.range(0, RANGE_DRAWS)
                .mapToDouble(i -> computeRange(evaluatePerturbation(fixed.origin(0, i), (i + 0.5) / RANGE_DRAWS)))
                .average()
                .orElseThrow();
    }

    private double[] evaluatePerturbation(long origin, double quantile) {
        double[][] points = response.referencePoints();
        double[] values = new double[points.length];
        if (noise == Noise.GUMBEL) {
            noise.draw(origin, values);
        } else {
            double[] perturbation = new double[dimension];
            drawNoise(origin, quantile, perturbation);
            Vectors.multiply(points, perturbation, values);
        }
        return values;
    }

    static double computeRange(double[] values) {
        DoubleSummaryStatistics finite =
                Arrays.stream(values).filter(Double::isFinite).summaryStatistics();
        return Math.max(0, finite.getMax() - finite.getMin());
    }

    /** The minimum sample count that justifies a separate batch. */
    int getMinBatchSize() {
        return noise == Noise.GUMBEL ? 4096 : response.isTabulated() ? 512 : 32;
    }

    double[][] computeResponses(double eta, long noiseKey, int from, int to, int worker) {
        if (noise == Noise.GUMBEL) {
            return sampleSoftmax(eta, noiseKey, from, to);
        }
        for (int j = from; j < to; j++) {
            if (perturbationKeys[j] != noiseKey || perturbationEtas[j] != eta) {
                drawNoise(random.origin(noiseKey, j), drawQuantile(noiseKey, j), perturbations[j]);
                Vectors.scale(eta, perturbations[j]);
                perturbationKeys[j] = noiseKey;
                perturbationEtas[j] = eta;
            }
        }
        double[][] out = Arrays.copyOfRange(responses, from, to);
        response.computeResponses(Arrays.copyOfRange(perturbations, from, to), out, worker);
        return out;
    }

    private double drawQuantile(long noiseKey, int sample) {
        double uniform = (double) (random.origin(noiseKey, sample) >>> 32) * 0x1p-32;
        return (sample + uniform) / sampleCount;
    }

    private void drawNoise(long origin, double quantile, double[] out) {
        noise.draw(origin, out);
        if (noise == Noise.EXPONENTIAL || noise == Noise.CUBE) {
            out[0] = noise == Noise.CUBE ? quantile : -Math.log(1 - quantile);
        }
    }

    /** With Gumbel noise at each point, the minimiser is drawn from softmax(−values / η). */
    private double[][] sampleSoftmax(double eta, long noiseKey, int from, int to) {
        double[] values = response.referenceValues();
        double minValue = values[Vectors.argMin(values)];
        double[] cumulative = new double[values.length];
        double total = 0;
        for (int i = 0; i < values.length; i++) {
            total += Math.exp((minValue - values[i]) / eta);
            cumulative[i] = total;
        }
        double[][] out = new double[to - from][];
        int index = 0;
        for (int j = from; j < to; j++) {
            double threshold = drawQuantile(noiseKey, j) * total;
            while (index + 1 < values.length && cumulative[index] <= threshold) {
                index++;
            }
            out[j - from] = response.referencePoints()[index];
        }
        return out;
    }
}
