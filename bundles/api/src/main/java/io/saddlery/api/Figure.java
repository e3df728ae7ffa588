package io.saddlery.api;

/**
 * A computed number with bounds on its true value.
 *
 * @param value the best available value
 * @param lower a lower bound, or negative infinity
 * @param upper an upper bound, or positive infinity
 * @param certified whether the true value is proven to lie between the bounds, up to float64 rounding; otherwise
 *     outputs mark the value as an estimate
 */
public record Figure(double value, double lower, double upper, boolean certified) {
    /**
     * Creates a certified figure of zero width.
     *
     * @param value a number that is exact up to rounding
     * @return the figure
     */
    public static Figure exact(double value) {
        return new Figure(value, value, value, true);
    }

    /**
     * Creates an uncertified figure with infinite bounds.
     *
     * @param value the estimate
     * @return the figure
     */
    public static Figure estimate(double value) {
        return new Figure(value, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);
    }

    /**
     * Adds a figure by interval arithmetic.
     *
     * @param other the addend
     * @return the sum, which is certified if both operands are
     */
    public Figure plus(Figure other) {
        return new Figure(value + other.value, lower + other.lower, upper + other.upper, certified && other.certified);
    }

    /**
     * Adds an exact number.
     *
     * @param constant the addend
     * @return the sum
     */
    public Figure plus(double constant) {
        return plus(exact(constant));
    }

    /**
     * Subtracts a figure by interval arithmetic.
     *
     * @param other the subtrahend
     * @return the difference, which is certified if both operands are
     */
    public Figure minus(Figure other) {
        return plus(other.times(-1));
    }

    /**
     * Multiplies by an exact number.
     *
     * @param factor a finite number of either sign
     * @return the product
     */
    public Figure times(double factor) {
        if (factor == 0) {
            // Zero times an infinite bound would be NaN.
            return new Figure(value * factor, 0, 0, certified);
        }
        return new Figure(
                value * factor,
                (factor < 0 ? upper : lower) * factor,
                (factor < 0 ? lower : upper) * factor,
                certified);
    }

    /** {@return the absolute value, with the tightest bounds that follow from this figure's} */
    public Figure abs() {
        return new Figure(Math.abs(value), Math.max(0, Math.max(lower, -upper)), Math.max(upper, -lower), certified);
    }
}
