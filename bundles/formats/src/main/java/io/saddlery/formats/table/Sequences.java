package io.saddlery.formats.table;

import java.util.Arrays;

/** Tests for the orders that reveal row numbers, grids and dates. NaN fails every test. */
public final class Sequences {
    private Sequences() {}

    /** Returns whether the values are 0, 1, 2, … or 1, 2, 3, … */
    public static boolean isCounting(double[] values) {
        boolean isCounting = values.length > 0 && (values[0] == 0 || values[0] == 1);
        for (int i = 1; isCounting && i < values.length; i++) {
            isCounting = values[i] == values[0] + i;
        }
        return isCounting;
    }

    public static boolean isStrictlyMonotone(double[] values) {
        boolean isMonotone = values.length > 0 && !Double.isNaN(values[0]);
        for (int i = 1; isMonotone && i < values.length; i++) {
            isMonotone = values[1] > values[0] ? values[i] > values[i - 1] : values[i] < values[i - 1];
        }
        return isMonotone;
    }

    /** Returns whether the values have one non-zero step, up to rounding. */
    public static boolean isArithmetic(double[] values) {
        boolean isArithmetic = isStrictlyMonotone(values);
        for (int i = 2; isArithmetic && i < values.length; i++) {
            double step = values[1] - values[0];
            isArithmetic = Math.abs(values[i] - values[i - 1] - step) <= 1e-6 * Math.abs(step);
        }
        return isArithmetic;
    }

    /** Returns whether the values are sorted, or are repeated sorted runs, as the dates of a long table are. */
    static boolean isSortedInRuns(double[] values) {
        int upCount = 0;
        int downCount = 0;
        for (int i = 1; i < values.length; i++) {
            upCount += values[i] > values[i - 1] ? 1 : 0;
            downCount += values[i] < values[i - 1] ? 1 : 0;
        }
        int reversalCount = Math.min(upCount, downCount);
        return upCount + downCount > 0
                && (reversalCount == 0 || 2 * reversalCount <= values.length - sortDistinct(values).length);
    }

    public static double[] sortDistinct(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (double value : sorted) {
            if (count == 0 || value != sorted[count - 1]) {
                sorted[count++] = value;
            }
        }
        return Arrays.copyOf(sorted, count);
    }

    /** Returns the lower median, or NaN of no values. */
    public static double computeMedian(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? Double.NaN : sorted[(sorted.length - 1) / 2];
    }

    /** Returns the lower median of the differences between neighbouring distinct values. */
    public static double computeMedianStep(double[] values) {
        double[] distinct = sortDistinct(values);
        double[] steps = new double[Math.max(0, distinct.length - 1)];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = distinct[i + 1] - distinct[i];
        }
        return computeMedian(steps);
    }
}
