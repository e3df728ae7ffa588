package io.saddlery.report;

import io.saddlery.api.Figure;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One metric over the seeds of a group of runs.
 *
 * @param halfWidth of the 95% confidence interval for the mean, by Student's t; 0 for one run
 * @param certified whether every run's value was certified
 */
public record Statistic(
        double mean,
        double halfWidth,
        double median,
        double lowerQuartile,
        double upperQuartile,
        int count,
        boolean certified) {
    private static final double CONFIDENCE = 0.95;
    private static final int MAX_DEGREES = 2000;
    private static final Map<Integer, Double> QUANTILES = new ConcurrentHashMap<>();

    public static Statistic of(List<Figure> figures) {
        int count = figures.size();
        double[] values = figures.stream().mapToDouble(Figure::value).sorted().toArray();
        boolean certified = figures.stream().allMatch(Figure::certified);
        if (values[0] == values[count - 1]) {
            return new Statistic(values[0], 0, values[0], values[0], values[0], count, certified);
        }
        double mean = Arrays.stream(values).sum() / count;
        // Squared deviations would overflow or underflow at extreme scales.
        double deviationNorm = Arrays.stream(values).reduce(0, (norm, value) -> Math.hypot(norm, value - mean));
        double quantile = QUANTILES.computeIfAbsent(Math.min(count - 1, MAX_DEGREES), Statistic::computeQuantile);
        double halfWidth = quantile * deviationNorm / Math.sqrt((count - 1.0) * count);
        return new Statistic(
                mean,
                Double.isNaN(halfWidth) ? Double.POSITIVE_INFINITY : halfWidth,
                interpolateSorted(values, 0.5),
                interpolateSorted(values, 0.25),
                interpolateSorted(values, 0.75),
                count,
                certified);
    }

    /** Returns a sample quantile by linear interpolation (Hyndman and Fan, 1996, definition 7). */
    private static double interpolateSorted(double[] sorted, double probability) {
        double position = probability * (sorted.length - 1);
        double below = sorted[(int) Math.floor(position)];
        double above = sorted[(int) Math.ceil(position)];
        double weight = position - Math.floor(position);
        return below == above ? below : (1 - weight) * below + weight * above;
    }

    /** Formats the median for a table, followed by the quartiles if the seeds differ. */
    public String formatMedian() {
        return (certified ? "" : "~")
                + formatDigits(median, halfWidth > 0 ? 4 : 7)
                + (halfWidth > 0
                        ? " [" + formatDigits(lowerQuartile, 4) + ", " + formatDigits(upperQuartile, 4) + "]"
                        : "");
    }

    /** Formats the mean for a table, where {@code ~} marks an estimate. */
    public String format() {
        return (certified ? "" : "~")
                + formatDigits(mean, halfWidth > 0 ? 4 : 7)
                + (halfWidth > 0 ? " ± " + formatDigits(halfWidth, 2) : "");
    }

    /** Formats a number with a count of significant digits, without trailing zeros. */
    public static String formatDigits(double value, int significant) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        Decimal exact = Decimal.of(value);
        Decimal rounded = exact.round(exact.getLeadingExponent() + 1 - significant, RoundingMode.HALF_EVEN);
        int exponent = rounded.getLeadingExponent();
        return exponent < -4 || exponent > 8
                ? new Decimal(rounded.digits(), rounded.exponent() - exponent).toPlainString() + "e" + exponent
                : rounded.toPlainString();
    }

    /** Solves P(|T| &lt; t) = 0.95 by bisection on the angle θ = atan(t/√ν). */
    private static double computeQuantile(int degrees) {
        double low = 0;
        double high = Math.PI / 2;
        for (int step = 0; step < 52; step++) {
            double angle = (low + high) / 2;
            if (computeCentralProbability(angle, degrees) < CONFIDENCE) {
                low = angle;
            } else {
                high = angle;
            }
        }
        return Math.sqrt(degrees) * Math.tan(low);
    }

    /** The finite series for integer degrees of freedom (Abramowitz and Stegun, 26.7.3 and 26.7.4). */
    private static double computeCentralProbability(double angle, int degrees) {
        boolean isOdd = degrees % 2 == 1;
        double cosine = Math.cos(angle);
        double term = isOdd ? cosine : 1;
        double series = 0;
        for (int power = isOdd ? 1 : 0; power <= degrees - 2; power += 2) {
            series += term;
            term *= cosine * cosine * (power + 1) / (power + 2);
        }
        return isOdd ? 2 / Math.PI * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
    }
}
