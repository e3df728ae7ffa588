package io.saddlery.numerics.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.RandomStream;
import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * The scale of a matrix game's ordinary entries, as opposed to penalties such as −1e9.
 *
 * <p>The value lies between the maximin and the minimax of the pure strategies. A strategy is penalised if its worst
 * case is much farther from that interval than those of the better strategies are. All payoffs here are those of a
 * maximising row player: the entries, negated if rows minimise.
 */
public final class PayoffScale {
    /** The largest ratio between consecutive distances of ordinary worst cases. */
    private static final double MAX_STEP_RATIO = 16;

    /** The largest ratio of an ordinary worst case's distance to minimax − maximin. */
    private static final double MAX_TOTAL_RATIO = 1024;

    /** This many unused binary exponents separate ordinary entries from unavoidable penalties. */
    private static final int SEPARATING_EXPONENTS = 7;

    private static final int SAMPLE_SIZE = 512;
    private static final int MIN_ORDINARY_SAMPLES = 4;

    private final Matrix matrix;
    private final double sign;
    private final double[] rowMinima;
    private final double[] columnMaxima;
    private final double minimum;
    private final double maximum;
    private final int maximinRow;
    private final int minimaxColumn;
    private double lowerCutoff;
    private double upperCutoff;

    /** Reads a non-empty matrix once. Only {@link #getExtremes} is meaningful if an entry is not finite. */
    public PayoffScale(Matrix matrix, boolean rowsMaximise, WorkerPool workers) {
        this.matrix = matrix;
        sign = rowsMaximise ? 1 : -1;
        rowMinima = new double[matrix.rows()];
        double[][] parts =
                new double[Math.clamp(ExactMatrixProducts.estimateCost(matrix) / 256 / matrix.columns(), 1, 16)][];
        long rows = matrix.rows();
        ColdStart.selectWorkers(workers, ExactMatrixProducts.estimateCost(matrix))
                .run(
                        parts.length,
                        (part, _) -> parts[part] =
                                scanRows((int) (rows * part / parts.length), (int) (rows * (part + 1) / parts.length)));
        columnMaxima = parts[0];
        for (int part = 1; part < parts.length; part++) {
            for (int j = 0; j < columnMaxima.length; j++) {
                columnMaxima[j] = Math.max(columnMaxima[j], parts[part][j]);
            }
        }
        int bestRow = 0;
        double smallest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < rowMinima.length; i++) {
            bestRow = rowMinima[i] > rowMinima[bestRow] ? i : bestRow;
            smallest = Math.min(smallest, rowMinima[i]);
        }
        maximinRow = bestRow;
        minimaxColumn = Vectors.argMin(columnMaxima);
        minimum = smallest;
        maximum = Arrays.stream(columnMaxima).max().orElseThrow();
        findCutoffs();
    }

    /** Fills in the minima of rows [from, to), and returns the column maxima over those rows. */
    private double[] scanRows(int from, int to) {
        double[] maxima = Vectors.filled(matrix.columns(), Double.NEGATIVE_INFINITY);
        switch (matrix) {
            case Matrix.Dense(double[][] entries) -> {
                for (int i = from; i < to; i++) {
                    rowMinima[i] = scanRow(entries[i], maxima);
                }
            }
            case Matrix.Sparse(int _, int columns, int[] starts, int[] indices, double[] values) -> {
                int[] counts = new int[columns];
                for (int i = from; i < to; i++) {
                    rowMinima[i] = starts[i + 1] - starts[i] < columns ? 0 : Double.POSITIVE_INFINITY;
                    for (int k = starts[i]; k < starts[i + 1]; k++) {
                        rowMinima[i] = Math.min(rowMinima[i], sign * values[k]);
                        maxima[indices[k]] = Math.max(maxima[indices[k]], sign * values[k]);
                        counts[indices[k]]++;
                    }
                }
                Arrays.setAll(maxima, j -> counts[j] < to - from ? Math.max(maxima[j], 0) : maxima[j]);
            }
        }
        return maxima;
    }

    private double scanRow(double[] row, double[] maxima) {
        double rowMinimum = Double.POSITIVE_INFINITY;
        for (int j = 0; j < row.length; j++) {
            double payoff = sign * row[j];
            rowMinimum = Math.min(rowMinimum, payoff);
            maxima[j] = Math.max(maxima[j], payoff);
        }
        return rowMinimum;
    }

    /** Moves the cutoffs outwards from the maximin and the minimax, until the next worst case is a penalty. */
    private void findCutoffs() {
        double maximin = rowMinima[maximinRow];
        double minimax = columnMaxima[minimaxColumn];
        double limit = halveDifference(minimax, maximin);
        double maxLimit = MAX_TOTAL_RATIO * limit;
        double previous;
        do {
            previous = limit;
            double bound = Math.min(MAX_STEP_RATIO * limit, maxLimit);
            lowerCutoff = maximin;
            upperCutoff = minimax;
            for (double payoff : rowMinima) {
                lowerCutoff = payoff < lowerCutoff && halveDifference(minimax, payoff) <= bound ? payoff : lowerCutoff;
            }
            for (double payoff : columnMaxima) {
                upperCutoff = payoff > upperCutoff && halveDifference(payoff, maximin) <= bound ? payoff : upperCutoff;
            }
            limit = Math.max(halveDifference(minimax, lowerCutoff), halveDifference(upperCutoff, maximin));
        } while (limit > previous && (lowerCutoff > minimum || upperCutoff < maximum));
    }

    /** (a − b) / 2, which cannot overflow. */
    private static double halveDifference(double a, double b) {
        return a / 2 - b / 2;
    }

    /** The extremes of the entries themselves, without the sign. */
    public EntryRange getExtremes() {
        return sign > 0 ? new EntryRange(minimum, maximum) : new EntryRange(-maximum, -minimum);
    }

    public int getMaximinRow() {
        return maximinRow;
    }

    public int getMinimaxColumn() {
        return minimaxColumn;
    }

    /** Whether the maximin row and the minimax column are an equilibrium. */
    public boolean hasPureEquilibrium() {
        return rowMinima[maximinRow] == columnMaxima[minimaxColumn];
    }

    /** The gap of the maximin row and the minimax column, as a fraction of the range, which must be positive. */
    public double getPureGapFraction() {
        return halveDifference(columnMaxima[minimaxColumn], rowMinima[maximinRow]) / halveDifference(maximum, minimum);
    }

    /** Whether some strategy is penalised, while each player has one that is not. */
    public boolean hasAvoidablePenalties() {
        return !hasPureEquilibrium() && (lowerCutoff > minimum || upperCutoff < maximum);
    }

    /** Whether a break in size separates all the penalised worst cases from the ordinary ones. */
    public boolean hasSeparatedPenalties() {
        double margin = MAX_STEP_RATIO / 4 * halveDifference(upperCutoff, lowerCutoff);
        return Arrays.stream(rowMinima).noneMatch(p -> p < lowerCutoff && halveDifference(lowerCutoff, p) < margin)
                && Arrays.stream(columnMaxima)
                        .noneMatch(p -> p > upperCutoff && halveDifference(p, upperCutoff) < margin);
    }

    /** −1 if the entry is an avoidable penalty for the row player, 1 if it is one for the column player, else 0. */
    public int classifyEntry(double entry) {
        return sign * entry < lowerCutoff ? -1 : sign * entry > upperCutoff ? 1 : 0;
    }

    /** The range without the avoidable penalties, as a fraction of the whole range. */
    public double getActiveFraction() {
        return hasAvoidablePenalties()
                ? halveDifference(upperCutoff, lowerCutoff) / halveDifference(maximum, minimum)
                : 1;
    }

    /**
     * The range of the ordinary entries as a fraction of the whole range: 1 for a game without penalties. Penalties
     * that a player cannot avoid show as a break in the magnitudes of a fixed sample of the entries.
     */
    public double computeOrdinaryFraction() {
        double halfRange = halveDifference(maximum, minimum);
        if (halfRange == 0) {
            return 1;
        }
        double activeFraction = getActiveFraction();
        // Smaller magnitudes are zeros, or rounding errors in place of zeros.
        double noise = 0x1p-46 * halfRange * activeFraction;
        int minExponent = Math.getExponent(noise);
        int[] counts = new int[Long.SIZE];
        // Worst cases are ordinary even if nearly all entries favour their owner, so some are sampled too.
        RandomStream random = new RandomStream(0);
        for (int k = 0; k < Math.min(SAMPLE_SIZE, 2.0 * rowMinima.length * columnMaxima.length); k++) {
            int i = random.nextInt(rowMinima.length);
            int j = random.nextInt(columnMaxima.length);
            double entry = k % 16 == 0 ? rowMinima[i] : k % 16 == 1 ? columnMaxima[j] : sampleEntry(i, j);
            counts[Math.clamp(Math.getExponent(entry) - minExponent, 0, counts.length - 1)]++;
        }
        int smallerCount = 0;
        for (int bin = 1, lastUsed = 0; bin < counts.length; bin++) {
            if (counts[bin] > 0) {
                if (smallerCount >= MIN_ORDINARY_SAMPLES && bin - lastUsed > SEPARATING_EXPONENTS) {
                    return Math.min(activeFraction, Math.scalb(1.0, minExponent + lastUsed + 1) / halfRange);
                }
                smallerCount += counts[bin];
                lastUsed = bin;
            }
        }
        return activeFraction;
    }

    /** Entry (i, j) of a dense matrix, or some stored entry in row i of a sparse one. */
    private double sampleEntry(int i, int j) {
        return switch (matrix) {
            case Matrix.Dense(double[][] entries) -> entries[i][j];
            case Matrix.Sparse(int _, int _, int[] starts, int[] _, double[] values) ->
                starts[i] == starts[i + 1] ? 0 : values[starts[i] + j % (starts[i + 1] - starts[i])];
        };
    }
}
