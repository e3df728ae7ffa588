package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.matrix.Submatrix;
import java.util.Arrays;

/** Runs the simplex method on a subgame, and adds best responses to its equilibrium until none improves on it. */
final class WorkingSet {
    /** The cost of one tableau entry in a single pivot, and in a block of pivots. */
    private static final double PIVOT_COST = 0.7;

    private static final double CRASH_COST = 0.15;

    private final NormalisedMatrix payoffs;
    private final Certificate certificate;
    private final double magnification;
    private final Tableau tableau;
    private final int[] rows;
    private final int[] columns;
    private double usedCost;

    /** Starts from the basis that the pair's supports suggest. */
    WorkingSet(NormalisedMatrix payoffs, Certificate certificate, StrategyPair start) {
        this(payoffs, certificate, start, 1);
    }

    /** Multiplies the entries by {@code magnification}, a power of 2, which tightens the tolerances on payoffs. */
    WorkingSet(NormalisedMatrix payoffs, Certificate certificate, StrategyPair start, double magnification) {
        this.magnification = magnification;
        this.payoffs = payoffs;
        this.certificate = certificate;
        int support = start.countSupport();
        Submatrix part = payoffs.selectSubmatrix(
                TopK.selectIndices(start.computeRowScores(), padSupport(support)),
                TopK.selectIndices(start.computeColumnScores(), padSupport(support)));
        rows = Arrays.copyOf(part.rows(), payoffs.getRowCount());
        columns = Arrays.copyOf(part.columns(), payoffs.getColumnCount());
        double[][] entries = part.copyEntries();
        for (double[] row : entries) {
            Vectors.scale(magnification, row);
        }
        tableau = new Tableau(entries, payoffs.getWorkers(), certificate::isFinished);
        tableau.buildCrashBasis(
                Math.max(1, Math.min(support, Math.min(tableau.getRowCount(), tableau.getColumnCount()))));
    }

    private static int padSupport(int support) {
        return support + support / 16 + 8;
    }

    private static double countEntries(NormalisedMatrix payoffs, int support) {
        return (double) Math.min(payoffs.getRowCount(), padSupport(support))
                * Math.min(payoffs.getColumnCount(), padSupport(support));
    }

    /** The cost of starting from a pair with this support. */
    static double estimateStartCost(NormalisedMatrix payoffs, int support) {
        int basis = Math.min(support, Math.min(payoffs.getRowCount(), payoffs.getColumnCount()));
        return countEntries(payoffs, support) * (CRASH_COST * basis + 100 * PIVOT_COST);
    }

    static boolean fitsInHeap(NormalisedMatrix payoffs, int support) {
        return MemoryCheck.canAllocate(5 * Double.BYTES * countEntries(payoffs, support));
    }

    /**
     * Runs until the goal is met, all calls together have used {@code budget}, or the support exceeds {@code
     * maxSupport}.
     */
    void run(double budget, int maxSupport) {
        SimplexMethod method = new SimplexMethod(
                tableau,
                () -> certificate.isFinished() || usedCost + PIVOT_COST * tableau.getOperationCount() > budget);
        if (certificate.isFinished()) {
            return;
        }
        StrategyPair pair;
        do {
            method.solve();
            pair = certificate.submitCandidate(
                    tableau.computeRowStrategy(), rows, tableau.computeColumnStrategy(), columns);
            usedCost += payoffs.estimatePassCost(pair.countSupport());
        } while (!certificate.isFinished()
                && usedCost + PIVOT_COST * tableau.getOperationCount() <= budget
                && pair.countSupport() <= maxSupport
                && canGrowInHeap()
                && addBestResponses(pair));
    }

    private boolean canGrowInHeap() {
        return MemoryCheck.canAllocate(4.0 * Double.BYTES * tableau.getRowCount() * tableau.getColumnCount());
    }

    private boolean addBestResponses(StrategyPair pair) {
        int count = 4 + pair.countSupport() / 2;
        int[] newRows =
                findImprovingStrategies(pair.rowPayoffs(), 1, Arrays.copyOf(rows, tableau.getRowCount()), count);
        int[] newColumns = findImprovingStrategies(
                pair.columnPayoffs(), -1, Arrays.copyOf(columns, tableau.getColumnCount()), count);
        for (int i : newRows) {
            double[] row = new double[tableau.getColumnCount()];
            for (int j = 0; j < row.length; j++) {
                row[j] = magnification * payoffs.getEntry(i, columns[j]);
            }
            rows[tableau.getRowCount()] = i;
            tableau.addRow(row);
        }
        for (int j : newColumns) {
            double[] column = new double[tableau.getRowCount()];
            for (int i = 0; i < column.length; i++) {
                column[i] = magnification * payoffs.getEntry(rows[i], j);
            }
            columns[tableau.getColumnCount()] = j;
            tableau.addColumn(column);
        }
        return newRows.length + newColumns.length > 0;
    }

    /**
     * Finds up to {@code count} strategies that are better than all those in the subgame. Only local maxima qualify,
     * because in a discretised game the neighbours of a best response are nearly the same strategy.
     */
    private static int[] findImprovingStrategies(double[] payoffs, int sign, int[] members, int count) {
        double threshold = Double.NEGATIVE_INFINITY;
        for (int member : members) {
            threshold = Math.max(threshold, sign * payoffs[member]);
        }
        double[] gains = new double[payoffs.length];
        int localMaximumCount = 0;
        for (int i = 0; i < gains.length; i++) {
            double payoff = sign * payoffs[i];
            if (payoff > threshold
                    && (i == 0 || payoff > sign * payoffs[i - 1])
                    && (i == gains.length - 1 || payoff >= sign * payoffs[i + 1])) {
                gains[i] = payoff - threshold;
                localMaximumCount++;
            }
        }
        return TopK.selectIndices(gains, Math.min(count, localMaximumCount));
    }
}
