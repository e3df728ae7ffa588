package io.saddlery.games.learning;

import java.util.Arrays;

/** Computes each example's misclassification probability under one model at many shifts, reusing its exponential. */
final class ErrorProbabilities {
    /** Within this distance of the base shift, odds that overflowed or underflowed still give the right result. */
    private static final double MAX_SHIFT_CHANGE = 300;

    /** A product of this many factors of at least 1/2 does not underflow. */
    private static final int PRODUCT_LENGTH = 1000;

    private final double[] margins;
    private final double[] odds;
    private final double[] probabilities;
    private final double baseShift;

    /** @param baseShift a typical shift; those near it need no further exponential for each example */
    ErrorProbabilities(double[] margins, double baseShift) {
        this.margins = margins;
        this.baseShift = baseShift;
        odds = new double[margins.length];
        probabilities = new double[margins.length];
        for (int i = 0; i < odds.length; i++) {
            odds[i] = Math.exp(margins[i] - baseShift);
        }
    }

    /** The probabilities with {@code shift} subtracted from every margin; the array is valid until the next call. */
    double[] evaluateAt(double shift) {
        if (Math.abs(shift - baseShift) > MAX_SHIFT_CHANGE) {
            Arrays.setAll(probabilities, i -> LogisticLoss.sigmoid(shift - margins[i]));
            return probabilities;
        }
        double factor = Math.exp(baseShift - shift);
        for (int i = 0; i < odds.length; i++) {
            probabilities[i] = 1 / (1 + factor * odds[i]);
        }
        return probabilities;
    }

    /**
     * Returns the mean loss with {@code shift} subtracted from every margin. An example's loss is max(z, 0) − ln max(p, 1 − p),
     * where z is the shift minus its margin, so the product over a block of examples needs only one logarithm.
     */
    double computeMeanLoss(double shift) {
        evaluateAt(shift);
        double sum = 0;
        for (int from = 0; from < margins.length; from += PRODUCT_LENGTH) {
            double product = 1;
            for (int i = from; i < Math.min(from + PRODUCT_LENGTH, margins.length); i++) {
                double z = shift - margins[i];
                sum += (z + Math.abs(z)) / 2;
                product *= 0.5 + Math.abs(probabilities[i] - 0.5);
            }
            sum -= Math.log(product);
        }
        return sum / margins.length;
    }
}
