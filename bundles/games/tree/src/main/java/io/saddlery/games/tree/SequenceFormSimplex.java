package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The sequence-form linear program (Koller, Megiddo and von Stengel, 1996), solved by the primal simplex method on a
 * dense tableau, with Devex pricing (Harris, 1973).
 *
 * <p>Its variables are player 1's plan x ≥ 0 and a free value v for each of player 2's information sets. Each sequence
 * q of player 2 has the slack (Aᵀx)(q) + Σ v(sets after q) − v(set of q) ≥ 0. The objective is that sum for the empty
 * sequence, and the reduced costs of the slacks are player 2's plan. The values v are eliminated at the start.
 */
final class SequenceFormSimplex {
    private static final double PIVOT_TOLERANCE = 1e-9;
    private static final double COST_TOLERANCE = 1e-14;

    /** Entries below this are residues of cancellation. Dropping them keeps the pivot column sparse. */
    private static final double DROP_TOLERANCE = 1e-15;

    /** The scale of the shifts of the basic variables, which prevent cycling and are left out of the answer. */
    private static final double PERTURBATION = 1e-10;

    private static final int MAX_PIVOTS_PER_ROW = 20;

    private final Treeplex x;
    private final Treeplex y;

    /**
     * Row r gives the variable {@code basic[r]} as a linear function of the nonbasic variables. Row 0 is the objective,
     * and column 0 the constant. Variables are numbered by x's sequences, then by y's.
     */
    private final double[][] tableau;

    private final int[] basic;
    private final int[] nonbasic;
    private final double[] shiftedValues;
    private final double[] edgeWeights;
    private int rowCount = 1;
    private int columnCount = 1;
    private int pivotCount;

    /** Starts from the likeliest actions of {@code planX} and a best response. Payoffs are multiplied by {@code factor}. */
    SequenceFormSimplex(SequenceForm form, double factor, double[] planX) {
        x = form.getTreeplex(Seat.X);
        y = form.getTreeplex(Seat.Y);
        nonbasic = new int[countColumns(x, y)];
        basic = new int[countColumns(y, x)];
        tableau = new double[basic.length][];
        double[][] plan = addPlanRows(planX);
        double[][] payoffs = new double[y.sequenceCount()][nonbasic.length];
        for (int i = 0; i < form.entries().length; i++) {
            Vectors.addScaled(factor * form.entries()[i], plan[form.rows()[i]], payoffs[form.columns()[i]]);
        }
        addSlackRows(payoffs);
        shiftedValues = new double[rowCount];
        SplittableRandom random = new SplittableRandom(0);
        Arrays.setAll(shiftedValues, row -> tableau[row][0] + PERTURBATION * (1 + random.nextDouble()));
        edgeWeights = Vectors.filled(columnCount, 1);
    }

    /** Returns the number of entries of the tableau. */
    static double countEntries(SequenceForm form) {
        Treeplex x = form.getTreeplex(Seat.X);
        Treeplex y = form.getTreeplex(Seat.Y);
        return (double) countColumns(x, y) * countColumns(y, x);
    }

    /** Returns the number of entries that the constructor allocates: one row for each sequence. */
    static double countBuildEntries(SequenceForm form) {
        Treeplex x = form.getTreeplex(Seat.X);
        Treeplex y = form.getTreeplex(Seat.Y);
        return (double) countColumns(x, y) * (x.sequenceCount() + y.sequenceCount());
    }

    private static int countColumns(Treeplex own, Treeplex opponent) {
        return own.sequenceCount() - own.setCount() + opponent.setCount();
    }

    /** Makes one action of each of x's sets basic, and returns each sequence as a function of the other actions. */
    private double[][] addPlanRows(double[] planX) {
        double[] costs = Arrays.stream(planX).map(probability -> -probability).toArray();
        double[][] plan = new double[x.sequenceCount()][nonbasic.length];
        plan[0][0] = 1;
        for (int set = 0; set < x.setCount(); set++) {
            int chosen = TreeplexDomain.findBestAction(x, set, costs);
            Vectors.copy(plan[x.parents()[set]], plan[chosen]);
            for (int i = x.starts()[set]; i < x.starts()[set + 1]; i++) {
                if (i != chosen) {
                    plan[i][columnCount] = 1;
                    plan[chosen][columnCount] = -1;
                    nonbasic[columnCount++] = i;
                }
            }
            addRow(chosen, plan[chosen]);
        }
        return plan;
    }

    /** Makes the slack of y's best action at each set nonbasic, which determines the value of the set. */
    private void addSlackRows(double[][] payoffs) {
        for (int set = y.setCount() - 1; set >= 0; set--) {
            int best = y.starts()[set];
            for (int i = best + 1; i < y.starts()[set + 1]; i++) {
                best = payoffs[i][0] < payoffs[best][0] ? i : best;
            }
            double[] value = payoffs[best];
            value[columnCount] = -1;
            nonbasic[columnCount++] = x.sequenceCount() + best;
            for (int i = y.starts()[set]; i < y.starts()[set + 1]; i++) {
                if (i != best) {
                    Vectors.addScaled(-1, value, payoffs[i]);
                    addRow(x.sequenceCount() + i, payoffs[i]);
                }
            }
            Vectors.addScaled(1, value, payoffs[y.parents()[set]]);
        }
        tableau[0] = payoffs[0];
    }

    private void addRow(int variable, double[] row) {
        basic[rowCount] = variable;
        tableau[rowCount++] = row;
    }

    /** Makes one pivot, and returns false if none improves the objective or the limit on pivots is reached. */
    boolean pivot() {
        int column = selectColumn();
        int row = column == 0 ? 0 : selectRow(column);
        if (row == 0 || pivotCount++ > MAX_PIVOTS_PER_ROW * rowCount) {
            return false;
        }
        double[] pivotRow = tableau[row];
        double factor = -1 / pivotRow[column];
        pivotRow[column] = -1;
        Vectors.scale(factor, pivotRow);
        shiftedValues[row] = Math.max(0, shiftedValues[row] * factor);
        for (int i = 0; i < rowCount; i++) {
            if (i != row) {
                double multiplier = tableau[i][column];
                tableau[i][column] = 0;
                if (Math.abs(multiplier) > DROP_TOLERANCE) {
                    Vectors.addScaled(multiplier, pivotRow, tableau[i]);
                    shiftedValues[i] += multiplier * shiftedValues[row];
                }
            }
        }
        double weight = edgeWeights[column];
        edgeWeights[column] = 1;
        for (int j = 1; j < columnCount; j++) {
            edgeWeights[j] = Math.max(edgeWeights[j], pivotRow[j] * pivotRow[j] * weight);
        }
        int entering = nonbasic[column];
        nonbasic[column] = basic[row];
        basic[row] = entering;
        return true;
    }

    private int selectColumn() {
        int best = 0;
        double bestScore = 0;
        for (int j = 1; j < columnCount; j++) {
            double cost = tableau[0][j];
            if (cost > COST_TOLERANCE && cost * cost / edgeWeights[j] > bestScore) {
                bestScore = cost * cost / edgeWeights[j];
                best = j;
            }
        }
        return best;
    }

    private int selectRow(int column) {
        int best = 0;
        double minRatio = Double.POSITIVE_INFINITY;
        for (int i = 1; i < rowCount; i++) {
            double rate = -tableau[i][column];
            if (rate > PIVOT_TOLERANCE && shiftedValues[i] / rate < minRatio) {
                minRatio = shiftedValues[i] / rate;
                best = i;
            }
        }
        return best;
    }

    /** Returns a player's plan in the current basis, up to rounding. That of y is meaningful only at the optimum. */
    double[] readPlan(Seat seat) {
        double[] plan = new double[seat.pick(x, y).sequenceCount()];
        for (int i = 1; i < rowCount && seat == Seat.X; i++) {
            if (basic[i] < plan.length) {
                plan[basic[i]] = tableau[i][0];
            }
        }
        for (int j = 1; j < columnCount && seat == Seat.Y; j++) {
            if (nonbasic[j] >= x.sequenceCount()) {
                plan[nonbasic[j] - x.sequenceCount()] = -tableau[0][j];
            }
        }
        return plan;
    }
}
