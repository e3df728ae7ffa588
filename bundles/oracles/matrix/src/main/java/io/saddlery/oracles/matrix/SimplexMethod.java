package io.saddlery.oracles.matrix;

import io.saddlery.api.RandomStream;
import io.saddlery.oracles.matrix.Tableau.Side;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Pivots a tableau whose entries are of order 1 from any basis to an optimal one. Dual and primal phases alternate,
 * each perturbed against degeneracy by a small fraction of the remaining infeasibility. Pricing and the ratio test are
 * those of Harris, Pivot selection methods of the Devex LP code (1973).
 */
final class SimplexMethod {
    private static final double FEASIBILITY_TOLERANCE = 0x1p-52;
    private static final double PERTURBATION = 1e-6;
    private static final double MAX_RESIDUAL = 1e-13;
    private static final int MAX_PHASES = 24;

    private final Tableau tableau;
    private final BooleanSupplier stopped;
    private final RandomStream random = new RandomStream(0);

    SimplexMethod(Tableau tableau, BooleanSupplier stopped) {
        this.tableau = tableau;
        this.stopped = stopped;
    }

    void solve() {
        for (int phase = 0; ; phase++) {
            reduceResidual();
            double primal = computeInfeasibility(tableau.basic);
            double dual = computeInfeasibility(tableau.nonbasic);
            // The tolerance grows in later phases, so that rounding errors cannot prevent termination.
            double tolerance = Math.scalb(FEASIBILITY_TOLERANCE, Math.max(0, phase - MAX_PHASES / 3));
            if (Math.max(primal, dual) <= tolerance || phase == MAX_PHASES || stopped.getAsBoolean()) {
                return;
            }
            if (dual <= tolerance || (primal > tolerance && phase % 2 == 0)) {
                restoreFeasibility(tableau.basic, tableau.nonbasic, primal * PERTURBATION + tolerance, tolerance);
            } else {
                restoreFeasibility(tableau.nonbasic, tableau.basic, dual * PERTURBATION + tolerance, tolerance);
            }
        }
    }

    private void reduceResidual() {
        for (int step = 0; step < 3; step++) {
            if (tableau.refineSolution() <= MAX_RESIDUAL) {
                return;
            }
        }
        tableau.rebuildTable();
        tableau.refineSolution();
    }

    private static double computeInfeasibility(Side side) {
        double worst = 0;
        for (int p = 0; p < side.size; p++) {
            worst = p == side.fixedPosition ? worst : Math.max(worst, -side.values[p]);
        }
        return worst;
    }

    /** Pivots until {@code infeasible} is feasible, keeping {@code feasible} feasible. */
    private void restoreFeasibility(Side infeasible, Side feasible, double perturbation, double tolerance) {
        for (int p = 0; p < feasible.size; p++) {
            if (p != feasible.fixedPosition) {
                feasible.values[p] = Math.max(0, feasible.values[p]) + perturbation * (1 + random.nextDouble());
            }
        }
        double[] weights = new double[infeasible.size];
        Arrays.fill(weights, 1);
        double[] rates = new double[feasible.size];
        double[] crossRates = new double[infeasible.size];
        for (int pivots = 1; pivots < 4 * (infeasible.size + feasible.size) + 50; pivots++) {
            int chosen = selectSteepestEdge(infeasible, weights, tolerance);
            if (chosen < 0 || (pivots % 16 == 0 && stopped.getAsBoolean())) {
                return;
            }
            tableau.readRates(infeasible, chosen, rates);
            int blocking = runRatioTest(feasible, rates, perturbation / 4);
            if (blocking < 0) {
                // A game's linear programme is feasible and bounded, so this infeasibility is a rounding error.
                infeasible.values[chosen] = 0;
                continue;
            }
            feasible.values[blocking] = Math.max(feasible.values[blocking], 0);
            tableau.readRates(feasible, blocking, crossRates);
            updateDevexWeights(weights, crossRates, chosen);
            if (infeasible == tableau.basic) {
                tableau.pivot(chosen, blocking);
            } else {
                tableau.pivot(blocking, chosen);
            }
        }
    }

    private static int selectSteepestEdge(Side side, double[] weights, double tolerance) {
        int best = -1;
        double steepest = -1;
        for (int p = 0; p < side.size; p++) {
            double value = side.values[p];
            if (value < -tolerance && p != side.fixedPosition && value * value > steepest * weights[p]) {
                steepest = value * value / weights[p];
                best = p;
            }
        }
        return best;
    }

    /** The largest pivot among those that block the step to within the slack. */
    private static int runRatioTest(Side side, double[] rates, double slack) {
        double limit = Double.POSITIVE_INFINITY;
        for (int p = 0; p < side.size; p++) {
            if (rates[p] > FEASIBILITY_TOLERANCE && p != side.fixedPosition) {
                limit = Math.min(limit, (Math.max(0, side.values[p]) + slack) / rates[p]);
            }
        }
        int best = -1;
        double largest = FEASIBILITY_TOLERANCE;
        for (int p = 0; p < side.size; p++) {
            if (rates[p] > largest && p != side.fixedPosition && side.values[p] <= limit * rates[p]) {
                largest = rates[p];
                best = p;
            }
        }
        return best;
    }

    private static void updateDevexWeights(double[] weights, double[] rates, int chosen) {
        double unit = weights[chosen] / (rates[chosen] * rates[chosen]);
        if (unit > 1e12) {
            Arrays.fill(weights, 1);
            return;
        }
        for (int p = 0; p < weights.length; p++) {
            weights[p] = Math.max(weights[p], unit * rates[p] * rates[p]);
        }
        weights[chosen] = Math.max(unit, 1);
    }
}
