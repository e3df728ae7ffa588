package io.saddlery.formats.price;

import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.Sequences;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** Recognises from content alone that columns describe one asset: its open, high, low and close, or its volume. */
final class BarDetector {
    /** With fewer rows, unrelated assets are often ordered by chance. */
    private static final int MIN_CONVINCING_ROWS = 12;

    /** A bar's range is about three times its move, whereas the ratio between two assets drifts far beyond it. */
    private static final double MAX_RANGE_PER_MOVE = 12;

    private static final int MAX_SAMPLED_ROWS = 250;
    private static final int MAX_BAR_FIELDS = 14;

    private final List<double[]> rows = new ArrayList<>();
    private int high;
    private int low;

    private BarDetector(List<Column> window, int[] tableRows) {
        for (int i = 0; i < tableRows.length && rows.size() < MAX_SAMPLED_ROWS; i++) {
            double[] logs = new double[window.size()];
            boolean isComplete = true;
            for (int j = 0; j < logs.length; j++) {
                logs[j] = Math.log(window.get(j).getValue(tableRows[i]));
                isComplete &= Double.isFinite(logs[j]);
            }
            if (isComplete) {
                rows.add(logs);
            }
        }
    }

    /** Returns the columns between the high and the low of the first three or four adjacent columns that form bars. */
    static List<Column> findInnerPrices(List<Column> columns, int[] rows, boolean areNamedLikeTickers) {
        boolean needsProof = areNamedLikeTickers || columns.size() > MAX_BAR_FIELDS;
        for (int width = 4; width >= 3; width--) {
            for (int from = 0; from + width <= Math.min(columns.size(), MAX_BAR_FIELDS); from++) {
                List<Column> window = new ArrayList<>(columns.subList(from, from + width));
                BarDetector detector = new BarDetector(window, rows);
                if (detector.findExtremes() && detector.movesAsOneAsset(needsProof || width == 3)) {
                    window.removeAll(List.of(window.get(detector.high), window.get(detector.low)));
                    return List.copyOf(window);
                }
            }
        }
        return List.of();
    }

    /** Returns a column of integers that jumps from row to row far more than the others do. */
    static Optional<Column> findVolume(List<Column> columns) {
        if (columns.size() < 2
                || columns.size() > MAX_BAR_FIELDS
                || columns.getFirst().size() < MIN_CONVINCING_ROWS) {
            return Optional.empty();
        }
        for (Column column : columns) {
            double move = column.isIntegral() ? computeMedianMove(column) : 0;
            if (move > 0.15
                    && columns.stream()
                            .allMatch(other -> other.equals(column) || isFarSmaller(computeMedianMove(other), move))) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    /** Constant prices are cash, and say nothing of how a price should move. */
    private static boolean isFarSmaller(double move, double other) {
        return move > 0 && 5 * move < other;
    }

    private static double computeMedianMove(Column column) {
        return Sequences.computeMedian(IntStream.range(1, Math.min(column.size(), MAX_SAMPLED_ROWS))
                .mapToDouble(row -> Math.abs(Math.log(column.getValue(row) / column.getValue(row - 1))))
                .toArray());
    }

    /** Finds the column that is every row's maximum and the one that is its minimum, allowing for a few bad ticks. */
    private boolean findExtremes() {
        if (rows.size() < 2) {
            return false;
        }
        int width = rows.getFirst().length;
        int[] maximumCounts = new int[width];
        int[] minimumCounts = new int[width];
        for (double[] row : rows) {
            double[] sorted = row.clone();
            Arrays.sort(sorted);
            for (int j = 0; j < width; j++) {
                maximumCounts[j] += row[j] == sorted[width - 1] ? 1 : 0;
                minimumCounts[j] += row[j] == sorted[0] ? 1 : 0;
            }
        }
        for (int j = 0; j < width; j++) {
            high = maximumCounts[j] > maximumCounts[high] ? j : high;
            low = minimumCounts[j] > minimumCounts[low] ? j : low;
        }
        return high != low && 50 * Math.min(maximumCounts[high], minimumCounts[low]) >= 49 * rows.size();
    }

    private boolean movesAsOneAsset(boolean needsProof) {
        double range = computeMean((row, _) -> row[high] - row[low]);
        double move =
                computeMean((row, previous) -> Math.abs(row[high] + row[low] - previous[high] - previous[low]) / 2);
        double correlation =
                computeComovement(high, low) / Math.sqrt(computeComovement(high, high) * computeComovement(low, low));
        if (!(range <= MAX_RANGE_PER_MOVE * move && correlation > 0.4)) {
            return false;
        }
        // The place of a close within its bar changes freely, and that of an asset between two others does not.
        int inner = IntStream.range(0, 3)
                .filter(j -> j != high && j != low)
                .findFirst()
                .orElseThrow();
        double innerMove =
                computeMean((row, previous) -> Math.abs(row[inner] - row[low] - previous[inner] + previous[low]));
        boolean isLong = rows.size() >= MIN_CONVINCING_ROWS;
        return needsProof ? isLong && innerMove > 0.2 * range : isLong || correlation > 0.7;
    }

    private double computeComovement(int a, int b) {
        return computeMean((row, previous) -> (row[a] - previous[a]) * (row[b] - previous[b]));
    }

    /** Averages a function of each row and the one before it. */
    private double computeMean(ToDoubleBiFunction<double[], double[]> term) {
        return IntStream.range(1, rows.size())
                .mapToDouble(i -> term.applyAsDouble(rows.get(i), rows.get(i - 1)))
                .average()
                .orElse(0);
    }
}
