package io.saddlery.oracles.matrix;

import io.saddlery.api.RandomStream;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MatrixProducts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A game's matrix with its means and its dominant singular directions moved into a border of free variables.
 *
 * <p>A term s·lrᵀ contributes to xᵀAy the stationary value of ρλ·lᵀx + ρμ·rᵀy − ρ²λμ/s, where λ joins y and μ joins x.
 * With one of λ, μ alone, the term is the multiplier that keeps Σx or Σy fixed. For ρ near the norm of what remains,
 * the bordered matrix has about that norm too, so the steps of a first-order method can be far longer.
 */
final class DeflatedMatrix {
    private static final int MAX_DIRECTIONS = 64;
    /** Deflation stops when the remainder's stable rank reaches this fraction of the smaller dimension. */
    private static final double MIN_STABLE_RANK_FRACTION = 1.0 / 24;
    /** Up to 1/√2 of a random matrix's norm, a border adds nothing to it. */
    private static final double BORDER_SCALE = 0.7;

    /** A rank-one term; {@code lambda} and {@code mu} are 1 if that border variable is present, and 0 otherwise. */
    private record Term(double[] left, double size, double[] right, int lambda, int mu) {}

    final int rows;
    final int columns;
    /** A probability is its variable times its scale, and the matrix is scaled to match. */
    final double[] rowScales;

    final double[] columnScales;
    /** The last Ay and xᵀA of the matrix itself. */
    final double[] rowPayoffs;

    final double[] columnPayoffs;

    private final MatrixProducts sweep;
    private final List<Term> terms = new ArrayList<>();
    private final RandomStream random = new RandomStream(0);
    private final double[] shiftedWeights;
    private final double[] originProduct;
    private double[] rowOrigin = {};
    private double[] leading;
    private double norm;
    private double border;
    private int sweeps;

    DeflatedMatrix(
            MatrixProducts sweep,
            double[] rowScales,
            double[] columnScales,
            int maxDirections,
            BooleanSupplier stopped) {
        this.sweep = sweep;
        this.rowScales = rowScales;
        this.columnScales = columnScales;
        rows = rowScales.length;
        columns = columnScales.length;
        rowPayoffs = new double[rows];
        columnPayoffs = new double[columns];
        shiftedWeights = new double[rows];
        originProduct = new double[columns];
        removeMeans();
        leading = removeDominant(Math.min(MAX_DIRECTIONS, maxDirections), stopped);
        border = BORDER_SCALE * norm;
        leading = Arrays.copyOf(leading, columns + terms.size());
    }

    private void removeMeans() {
        double[] flatX = rowScales.clone();
        Vectors.scale(1 / Vectors.norm(flatX), flatX);
        double[] flatY = columnScales.clone();
        Vectors.scale(1 / Vectors.norm(flatY), flatY);
        double[] rowMeans = new double[rows];
        double[] columnMeans = new double[columns];
        sweep.multiplyBoth(flatY, rowMeans, flatX, columnMeans);
        Vectors.addScaled(-Vectors.dot(columnMeans, flatY), flatY, columnMeans);
        terms.add(new Term(flatX, 1, columnMeans, 1, 0));
        terms.add(new Term(rowMeans, 1, flatY, 0, 1));
    }

    /** Power iteration, one direction at a time. Returns the leading right singular vector of what remains. */
    private double[] removeDominant(int maxDirections, BooleanSupplier stopped) {
        double[] x = new double[rows + maxDirections + 2];
        while (true) {
            double[] y = new double[columns + maxDirections + 2];
            for (int j = 0; j < columns; j++) {
                y[j] = random.nextDouble() - 0.5;
            }
            runPowerStep(y, x, null);
            // The image of a random direction estimates the root mean square of the singular values.
            double typical = Vectors.norm(x);
            runPowerStep(y, x, null);
            double[] right = y.clone();
            norm = runPowerStep(y, x, null);
            double stableRank = columns * (typical / norm) * (typical / norm);
            int count = terms.size() - 2;
            if (!(stableRank < MIN_STABLE_RANK_FRACTION * Math.min(rows, columns))
                    || count == maxDirections
                    || stopped.getAsBoolean()) {
                return y;
            }
            double size = Vectors.norm(x);
            Vectors.scale(1 / size, x);
            terms.add(new Term(Arrays.copyOf(x, rows), size, Arrays.copyOf(right, columns), 1, 1));
        }
    }

    /** The number of free variables on each side. */
    int getBorderSize() {
        return terms.size();
    }

    int getSweepCount() {
        return sweeps;
    }

    /** An estimate of the norm of what remains after deflation. */
    double getNorm() {
        return norm;
    }

    /** Vectors that span the deflated terms' columns. They include the one that changes Σx. */
    List<double[]> listLeftDirections() {
        return terms.stream().map(Term::left).toList();
    }

    /** Vectors that span the deflated terms' rows. They include the one that changes Σy. */
    List<double[]> listRightDirections() {
        return terms.stream().map(Term::right).toList();
    }

    /** As {@link MatrixProducts#multiplyBoth}, for the matrix itself. */
    void multiplyWithoutBorder(double[] y, double[] ay, double[] x, double[] xa) {
        sweeps++;
        sweep.multiplyBoth(y, ay, x, xa);
    }

    /** An estimate, from below, of the norm on the coordinates that the mask keeps. */
    double estimateNorm(Mask support, int steps) {
        double[] x = new double[rows + terms.size()];
        if (norm > 0) {
            double typical = 0.1 / Math.sqrt(columns);
            for (int j = 0; j < leading.length; j++) {
                leading[j] = support.columns[j] * (leading[j] + typical * (random.nextDouble() - 0.5));
            }
        }
        double estimate = 0;
        for (int step = 0; step < steps; step++) {
            estimate = runPowerStep(leading, x, support);
        }
        // The lower limit keeps the step short enough for strategies outside the support to enter.
        return Math.max(estimate, Math.max(norm / 4, 1e-30));
    }

    /** Weights of 0 or 1 on the coordinates. */
    record Mask(double[] rows, double[] columns) {}

    private double runPowerStep(double[] y, double[] x, @Nullable Mask support) {
        Vectors.scale(1 / Math.max(Vectors.norm(y), Double.MIN_NORMAL), y);
        double[] next = new double[y.length];
        runSweep(
                y,
                x,
                (from, to) -> {
                    for (int i = from; i < to && support != null; i++) {
                        x[i] *= support.rows[i];
                    }
                },
                x,
                next);
        for (int j = 0; j < y.length; j++) {
            y[j] = support == null ? next[j] : next[j] * support.columns[j];
        }
        double length = Math.max(Vectors.norm(y), Double.MIN_NORMAL);
        Vectors.scale(1 / length, y);
        return length / Math.max(Vectors.norm(x), Double.MIN_NORMAL);
    }

    /**
     * From now on the products are taken at x − origin, and that at the origin is added. Rows at the origin are then
     * skipped, but rounding errors are in proportion to the origin and no longer to x. An empty array undoes this.
     */
    void setRowOrigin(double[] origin) {
        rowOrigin = origin;
        if (origin.length > 0) {
            sweep.multiplyLeft(origin, originProduct);
        }
    }

    /** As {@link MatrixProducts#multiplyAlternating}, for the bordered matrix. */
    void runSweep(double[] y, double[] ky, MatrixProducts.WeightUpdater weigher, double[] x, double[] xk) {
        sweeps++;
        boolean shifted = rowOrigin.length > 0;
        Arrays.fill(ky, 0);
        for (int k = 0; k < terms.size(); k++) {
            Term term = terms.get(k);
            double projection = Vectors.dot(term.right, y);
            double lambda = border * term.lambda * y[columns + k];
            Vectors.addScaled(lambda - term.size * projection, term.left, ky);
            ky[rows + k] = border * term.mu * (projection - lambda / term.size);
        }
        sweep.multiplyAlternating(
                y,
                rowPayoffs,
                (from, to) -> {
                    Vectors.addScaled(1, rowPayoffs, ky, from, to);
                    weigher.updateWeights(from, to);
                    if (shifted) {
                        System.arraycopy(x, from, shiftedWeights, from, to - from);
                        Vectors.addScaled(-1, rowOrigin, shiftedWeights, from, to);
                    }
                },
                shifted ? shiftedWeights : x,
                columnPayoffs);
        if (shifted) {
            Vectors.addScaled(1, originProduct, columnPayoffs);
        }
        weigher.updateWeights(rows, rows + terms.size());
        Vectors.copy(columnPayoffs, xk);
        for (int k = 0; k < terms.size(); k++) {
            Term term = terms.get(k);
            double projection = Vectors.dot(term.left, x);
            double mu = border * term.mu * x[rows + k];
            Vectors.addScaled(mu - term.size * projection, term.right, xk);
            xk[columns + k] = border * term.lambda * (projection - mu / term.size);
        }
    }
}
