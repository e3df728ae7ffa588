package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;

/**
 * One player's vectors in a {@link HalpernIteration} iteration: differences from the reference strategy, followed by the border
 * variables.
 */
final class HalpernIterate {
    final double[] reference;
    /** The probability for each unit of a variable. */
    final double[] scales;

    final double[] lowerBounds;
    /** The gradient at the reference, less its value. */
    final double[] referenceGradient;

    final double[] product;
    final double[] point;
    final double[] unprojected;
    final double[] anchor;
    final double[] epochStart;
    final double[] best;
    /** How much the opponent can gain over the reference's value against the best point. */
    double exploitability;

    HalpernIterate(
            double[] reference, double[] scales, double[] payoffs, double value, int border, double exploitability) {
        this.scales = scales;
        this.reference = reference;
        this.exploitability = exploitability;
        int size = reference.length + border;
        lowerBounds = Vectors.filled(size, Double.NEGATIVE_INFINITY);
        referenceGradient = new double[size];
        for (int i = 0; i < reference.length; i++) {
            lowerBounds[i] = -reference[i] / scales[i];
            referenceGradient[i] = (payoffs[i] - value) * scales[i];
        }
        product = new double[size];
        point = new double[size];
        unprojected = new double[size];
        anchor = new double[size];
        epochStart = new double[size];
        best = new double[size];
    }

    void restart(double gain) {
        for (int i = 0; i < point.length; i++) {
            epochStart[i] = point[i];
            unprojected[i] = point[i];
            anchor[i] = point[i] + gain * (referenceGradient[i] + product[i]);
        }
    }

    /** The length of a projected gradient step. */
    double computeResidual(double step) {
        double square = 0;
        for (int i = 0; i < point.length; i++) {
            double move = Math.max(step * (referenceGradient[i] + product[i]), lowerBounds[i] - point[i]);
            square += move * move;
        }
        return Math.sqrt(square);
    }

    void takeStep(double weight, double gain, int from, int to) {
        for (int i = from; i < to; i++) {
            double next = weight * (2 * point[i] - unprojected[i])
                    + (1 - weight) * anchor[i]
                    + gain * (referenceGradient[i] + product[i]);
            unprojected[i] = next;
            point[i] = Math.max(lowerBounds[i], next);
        }
    }

    /** Keeps the current point if, normalised to sum to 1, it is the least exploitable so far. */
    void updateBest(HalpernIterate opponent, double[] opponentProduct, int sign, double value) {
        double worst = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < opponentProduct.length; i++) {
            double responsePayoff = sign * (opponent.referenceGradient[i] + opponentProduct[i]) / opponent.scales[i];
            worst = responsePayoff > worst ? responsePayoff : worst;
        }
        double excess = Vectors.dot(scales, point);
        double current = excess > -0.5 ? (worst - sign * value * excess) / (1 + excess) : Double.POSITIVE_INFINITY;
        if (current < exploitability) {
            exploitability = current;
            Vectors.copy(point, best);
        }
    }

    double[] computeSupportMask() {
        double[] support = new double[point.length];
        for (int i = 0; i < support.length; i++) {
            support[i] = point[i] > lowerBounds[i] ? 1 : 0;
        }
        return support;
    }

    double[] computeBestStrategy() {
        double[] mixture = new double[reference.length];
        for (int i = 0; i < mixture.length; i++) {
            mixture[i] = (best[i] - lowerBounds[i]) * scales[i];
        }
        return Probabilities.normalise(mixture);
    }
}
