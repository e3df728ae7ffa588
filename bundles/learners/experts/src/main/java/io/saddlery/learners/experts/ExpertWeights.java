package io.saddlery.learners.experts;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import java.util.Arrays;
import java.util.Optional;

/** The weights of the active experts, stored as logarithms so that a weight can recover from underflow. */
final class ExpertWeights implements Stateful {
    /**
     * AdaHedge has ln N here. New experts replace any that a high rate eliminates, so a much larger value adapts
     * faster after a change and costs little under noise.
     */
    private static final double RATE_NUMERATOR = 128;

    private final Optional<Double> alpha;
    private double[] logWeights = {0};
    private double[] weights = {1};
    private int size = 1;

    /** The cumulative excess of the ensemble's loss over the mix loss. */
    private double mixabilityGap;

    /** Starts with one expert. The rate is {@code alpha}, or adaptive if that is empty. */
    ExpertWeights(Optional<Double> alpha) {
        this.alpha = alpha;
    }

    boolean isAdaptive() {
        return alpha.isEmpty();
    }

    int size() {
        return size;
    }

    double getWeight(int expert) {
        return weights[expert];
    }

    /**
     * Multiplies each weight by exp(−α · loss), and shifts {@code losses} in place to a minimum of 0. Only an adaptive
     * rate reads {@code ensembleLoss}.
     */
    void applyLosses(double[] losses, double ensembleLoss) {
        double minLoss = losses[0];
        for (int j = 1; j < size; j++) {
            minLoss = Math.min(minLoss, losses[j]);
        }
        for (int j = 0; j < size; j++) {
            losses[j] -= minLoss;
        }
        double rate = alpha.isPresent() ? alpha.get() : updateAdaptiveRate(losses, ensembleLoss - minLoss);
        for (int j = 0; j < size; j++) {
            logWeights[j] -= rate * losses[j];
        }
    }

    /**
     * Returns AdaHedge's rate (de Rooij et al., 2014), which decreases as the mixability gap grows. The gap uses the
     * loss of the mean play, not the mean loss, so the rate stays high where the losses are curved.
     */
    private double updateAdaptiveRate(double[] losses, double ensembleLoss) {
        double mixLoss = 0;
        if (mixabilityGap > 0) {
            double rate = RATE_NUMERATOR / mixabilityGap;
            for (int j = 0; j < size; j++) {
                weights[j] = logWeights[j] - rate * losses[j];
            }
            mixLoss = -applySoftmax(weights, 1) / rate;
        }
        mixabilityGap += Math.max(0, ensembleLoss - mixLoss);
        mixabilityGap = mixabilityGap < Double.MIN_NORMAL * 0x1p100 ? 0 : mixabilityGap;
        return mixabilityGap > 0 ? RATE_NUMERATOR / mixabilityGap : 0;
    }

    /** Removes an expert, and moves the last one to its index. */
    void removeExpert(int expert) {
        logWeights[expert] = logWeights[--size];
    }

    /** Adds round t's expert with weight 1/t, or 1 if no other is active, and renormalises the others. */
    void addExpert(long round) {
        if (size == logWeights.length) {
            logWeights = Arrays.copyOf(logWeights, 2 * size);
            weights = new double[2 * size];
        }
        double newWeight = size == 0 ? 1 : 1.0 / (double) round;
        System.arraycopy(logWeights, 0, weights, 0, size);
        double shift = Math.log1p(-newWeight) - applySoftmax(weights, 1 - newWeight);
        for (int j = 0; j < size; j++) {
            logWeights[j] += shift;
        }
        logWeights[size] = Math.log(newWeight);
        weights[size++] = newWeight;
    }

    /** Replaces logarithms by weights with the given total, and returns the logarithm of their old total. */
    private double applySoftmax(double[] values, double total) {
        double maxValue = Double.NEGATIVE_INFINITY;
        for (int j = 0; j < size; j++) {
            maxValue = Math.max(maxValue, values[j]);
        }
        double sum = 0;
        for (int j = 0; j < size; j++) {
            values[j] = Math.exp(values[j] - maxValue);
            sum += values[j];
        }
        double factor = total / sum;
        for (int j = 0; j < size; j++) {
            values[j] *= factor;
        }
        return maxValue + Math.log(sum);
    }

    @Override
    public void persist(State state) {
        logWeights = state.variableLengthArray("logs", logWeights, size);
        weights = state.variableLengthArray("shares", weights, size);
        size = state.isRestoring() ? logWeights.length : size;
        mixabilityGap = state.number("shortfall", mixabilityGap);
    }
}
