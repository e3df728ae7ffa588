package io.saddlery.formats.price;

import io.saddlery.api.BadInput;
import io.saddlery.formats.PriceFiles.Quantity;
import io.saddlery.formats.table.Sequences;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Tells prices, relatives, returns and percentages apart by their numbers, so that one is not taken for another. */
final class QuantityChecker {
    /** With fewer rows, chance could make one quantity look like another. */
    private static final int MIN_CONVINCING_ROWS = 20;

    private static final int SAMPLED_ROWS = 250;
    private static final int SAMPLED_ASSETS = 9;

    /** A median absolute return that no market has over a month or less, and one that none has over a year. */
    private static final double MAX_MONTHLY_RETURN = 0.2;

    private static final double MAX_YEARLY_RETURN = 0.8;

    private final String origin;
    private final List<double[]> samples = new ArrayList<>();

    /**
     * Statistics of an asset's logarithms.
     *
     * @param meanSquareStep twice the mean square for relatives, and far less for prices
     * @param movingFraction the fraction of rows in which the number changes
     */
    private record LogStatistics(
            int count, double mean, double meanSquare, double meanSquareStep, double movingFraction) {
        static LogStatistics of(double[] values) {
            double sum = 0;
            double squares = 0;
            double squareSteps = 0;
            double moveCount = 0;
            for (int t = 0; t < values.length; t++) {
                double log = Math.log(values[t]);
                double step = t == 0 ? 0 : log - Math.log(values[t - 1]);
                sum += log;
                squares += log * log;
                squareSteps += step * step;
                moveCount += step == 0 ? 0 : 1;
            }
            int count = values.length;
            return new LogStatistics(count, sum / count, squares / count, squareSteps / count, moveCount / count);
        }

        boolean isLikePrices() {
            double minSquare = count < MIN_CONVINCING_ROWS ? 0.5 : 0.001;
            return (movingFraction > 0.5 && meanSquareStep < 0.1 * meanSquare && meanSquare > minSquare) || mean > 2;
        }

        boolean isLikeRelatives() {
            return count >= MIN_CONVINCING_ROWS
                    && mean * mean < 0.25 * meanSquare
                    && meanSquare < 0.04
                    && meanSquareStep > meanSquare;
        }
    }

    /** Samples each asset's numbers, in which NaN is a missing one. */
    QuantityChecker(String origin, double[][] values) {
        this.origin = origin;
        for (int asset = 0; asset < Math.min(values.length, SAMPLED_ASSETS); asset++) {
            double[] sample = new double[SAMPLED_ROWS];
            int count = 0;
            for (int t = 0; t < values[asset].length && count < SAMPLED_ROWS; t++) {
                sample[count] = values[asset][t];
                count += Double.isNaN(sample[count]) ? 0 : 1;
            }
            samples.add(Arrays.copyOf(sample, count));
        }
    }

    /** Rejects numbers that look like another quantity than the given one. */
    void requireLike(Quantity quantity) {
        if (quantity != Quantity.RELATIVES
                && holdsForMost(sample -> LogStatistics.of(sample).isLikeRelatives())) {
            throw createMismatchError("scatter about 1 like price relatives", Quantity.RELATIVES, quantity);
        }
        if (quantity != Quantity.PRICES
                && holdsForMost(sample -> LogStatistics.of(sample).isLikePrices())) {
            throw createMismatchError("look like prices", Quantity.PRICES, quantity);
        }
    }

    /**
     * Returns whether returns are in percent. They are fractions if they are small, and percentages if they are large and
     * one is below −1.
     */
    boolean detectPercent(double daysPerRow) {
        double limit =
                daysPerRow > 45 ? MAX_YEARLY_RETURN : daysPerRow > 4 ? MAX_MONTHLY_RETURN : MAX_MONTHLY_RETURN / 2;
        double[] pooled = samples.stream().flatMapToDouble(Arrays::stream).toArray();
        double typical = Sequences.computeMedian(
                Arrays.stream(pooled).map(Math::abs).filter(value -> value > 0).toArray());
        if (typical > limit && Arrays.stream(pooled).noneMatch(value -> value < -1)) {
            throw new BadInput(origin + ": a typical return is " + typical
                    + ", which may be a fraction or a percentage; set 'percent' to true or false");
        }
        return typical > limit;
    }

    private boolean holdsForMost(Predicate<double[]> test) {
        return 2 * samples.stream().filter(test).count() > samples.size();
    }

    private BadInput createMismatchError(String finding, Quantity apparent, Quantity given) {
        return new BadInput(
                origin + ": these numbers " + finding + "; give the file as " + AssetSeries.describe(apparent)
                        + ", or set 'as-is' to true if they are " + AssetSeries.describe(given));
    }
}
