package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tableau of the simplex method, stored by columns: a vertex of a polyhedron and the edges that leave it. The point
 * and each edge list the coordinates, then the slack of every constraint, then the objective. Along edge j, the slack
 * of the constraint {@code activeRows[j]} grows at rate 1, and the other active slacks stay 0.
 */
final class SimplexTableau {
    private static final double MIN_PIVOT = 1e-9;
    private static final double MIN_REDUCED_COST = 1e-12;
    private static final double OPTIMALITY_TOLERANCE = 1e-8;
    /** After this many consecutive degenerate pivots, Bland's rule is used, which cannot cycle. */
    private static final int MAX_DEGENERATE_PIVOTS = 30;

    private final int dimension;
    private final int objective;
    private final double[] point;
    private final double[][] edges;
    private final int[] activeRows;
    /** The rows whose slack must stay non-negative. */
    private final boolean[] enforced;

    private int edgeCount;

    private SimplexTableau(int dimension, int objective) {
        this.dimension = dimension;
        this.objective = objective;
        point = new double[objective + 1];
        edges = new double[dimension][objective + 1];
        activeRows = new int[dimension];
        enforced = new boolean[objective];
        edgeCount = dimension;
    }

    /** Finds a feasible vertex, starting from the origin with the coordinate axes as edges. */
    static SimplexTableau findFeasible(int dimension, List<LinearConstraint> constraints) {
        SimplexTableau tableau = new SimplexTableau(dimension, dimension + constraints.size());
        tableau.loadConstraints(constraints);
        for (int i = 0; i < constraints.size(); i++) {
            if (constraints.get(i).equation()) {
                tableau.eliminateEquation(dimension + i);
            }
        }
        for (int j = 0; j < tableau.edgeCount; j++) {
            tableau.activateNearestConstraint(j);
        }
        for (int row = dimension; row < tableau.objective; row++) {
            tableau.enforced[row] = tableau.point[row] >= 0;
        }
        for (int row = dimension; row < tableau.objective; row++) {
            tableau.enforceRow(row);
        }
        tableau.requireFeasible(constraints);
        return tableau;
    }

    private void loadConstraints(List<LinearConstraint> constraints) {
        for (int j = 0; j < dimension; j++) {
            edges[j][j] = 1;
        }
        for (int i = 0; i < constraints.size(); i++) {
            point[dimension + i] = constraints.get(i).value();
            for (int j = 0; j < dimension; j++) {
                edges[j][dimension + i] = -constraints.get(i).normal()[j];
            }
        }
    }

    /**
     * Satisfies an equation and removes the edge that would violate it. A dependent equation is only checked at the
     * end.
     */
    private void eliminateEquation(int row) {
        int best = 0;
        for (int j = 1; j < edgeCount; j++) {
            best = Math.abs(edges[j][row]) > Math.abs(edges[best][row]) ? j : best;
        }
        if (edgeCount > 0 && Math.abs(edges[best][row]) > MIN_PIVOT) {
            pivot(row, best);
            edgeCount--;
            Vectors.copy(edges[edgeCount], edges[best]);
        }
    }

    /** Moves along a free direction to the nearest constraint that gives a large enough pivot. */
    private void activateNearestConstraint(int edge) {
        double[] direction = edges[edge];
        double maxRate = Vectors.maxAbs(Arrays.copyOfRange(direction, dimension, objective));
        if (maxRate <= MIN_PIVOT) {
            throw new BadInput(
                    "the polytope is unbounded, because it contains a line; give lower and upper, or more constraints");
        }
        int best = IntStream.range(dimension, objective)
                .filter(row -> Math.abs(direction[row]) >= 0.01 * maxRate)
                .boxed()
                .min(Comparator.comparingDouble(row -> Math.abs(point[row] / direction[row])))
                .orElseThrow();
        pivot(best, edge);
    }

    /** Increases a negative slack to 0, or as far as the enforced constraints allow. */
    private void enforceRow(int row) {
        if (!enforced[row]) {
            for (int j = 0; j < edgeCount; j++) {
                edges[j][objective] = -edges[j][row];
            }
            pivotToOptimum(row, null);
            enforced[row] = true;
        }
    }

    private void requireFeasible(List<LinearConstraint> constraints) {
        double[] vertex = Arrays.copyOf(point, dimension);
        double size = constraints.stream()
                .mapToDouble(constraint -> Math.abs(constraint.value()))
                .max()
                .orElse(0);
        double maxViolation = 1e-11 * Vectors.norm(vertex) + 1e-15 * size;
        if (constraints.stream().anyMatch(constraint -> constraint.computeViolation(vertex) > maxViolation)) {
            throw new BadInput("the polytope is empty, because no point satisfies all its constraints; relax one");
        }
    }

    SimplexTableau copy() {
        SimplexTableau copy = new SimplexTableau(dimension, objective);
        copy.copyFrom(this);
        return copy;
    }

    void copyFrom(SimplexTableau other) {
        edgeCount = other.edgeCount;
        Vectors.copy(other.point, point);
        for (int j = 0; j < edgeCount; j++) {
            Vectors.copy(other.edges[j], edges[j]);
        }
        System.arraycopy(other.activeRows, 0, activeRows, 0, edgeCount);
        System.arraycopy(other.enforced, 0, enforced, 0, objective);
    }

    /** Pivots to an optimal vertex and writes it to {@code out}. Returns false if the cost is unbounded below. */
    boolean minimise(double[] cost, double[] out) {
        double largest = Math.max(Double.MIN_NORMAL, Vectors.maxAbs(cost));
        for (int j = 0; j < edgeCount; j++) {
            edges[j][objective] = Vectors.dot(cost, edges[j], dimension) / largest;
        }
        boolean bounded = pivotToOptimum(-1, cost);
        System.arraycopy(point, 0, out, 0, dimension);
        return bounded;
    }

    /** Minimises the objective, and stops early if {@code targetRow} is not −1 and its slack reaches 0. */
    private boolean pivotToOptimum(int targetRow, double @Nullable [] cost) {
        int degeneratePivots = 0;
        for (int pivots = 0; pivots < 200 * objective; pivots++) {
            int edge = findEnteringEdge(degeneratePivots > MAX_DEGENERATE_PIVOTS);
            if (edge < 0 && cost != null) {
                edge = findSmallDescentEdge(cost);
            }
            if (edge < 0 || (targetRow >= 0 && point[targetRow] >= 0)) {
                return true;
            }
            int row = findBlockingRow(edges[edge], degeneratePivots > MAX_DEGENERATE_PIVOTS);
            if (targetRow >= 0
                    && (row < 0 || -point[targetRow] / edges[edge][targetRow] <= computeStepLimit(row, edges[edge]))) {
                row = targetRow;
            }
            if (row < 0) {
                return false;
            }
            degeneratePivots = Math.abs(point[row]) > 1e-13 * Math.sqrt(Vectors.dot(point, point, dimension))
                    ? 0
                    : degeneratePivots + 1;
            pivot(row, edge);
        }
        throw new RunFailure("the simplex method did not finish in " + 200 * objective
                + " pivots on this polytope; give its coordinates similar units");
    }

    private int findEnteringEdge(boolean useBlandsRule) {
        int best = -1;
        for (int j = 0; j < edgeCount; j++) {
            if (edges[j][objective] < -MIN_REDUCED_COST
                    && (best < 0
                            || (useBlandsRule
                                    ? activeRows[j] < activeRows[best]
                                    : edges[j][objective] < edges[best][objective]))) {
                best = j;
            }
        }
        return best;
    }

    /**
     * Recomputes each reduced cost, and returns by Bland's rule an edge on which it is negative beyond its own rounding
     * error, or −1. The objective row is relative to the largest cost, so it misses small costs next to a large penalty.
     */
    private int findSmallDescentEdge(double[] cost) {
        int best = -1;
        for (int j = 0; j < edgeCount; j++) {
            double[] edge = edges[j];
            double noise = 1e-11 * Math.sqrt(Vectors.dot(edge, edge, dimension));
            double reducedCost = 0;
            double magnitude = 0;
            for (int i = 0; i < dimension; i++) {
                double term = Math.abs(edge[i]) > noise ? cost[i] * edge[i] : 0;
                reducedCost += term;
                magnitude += Math.abs(term);
            }
            if (reducedCost < -1e-11 * magnitude && (best < 0 || activeRows[j] < activeRows[best])) {
                best = j;
            }
        }
        return best;
    }

    /**
     * Checks the optimality conditions of the last minimum against the constraints themselves, so that rounding in the
     * tableau cannot go unnoticed: the vertex is feasible, its active constraints are tight, and their multipliers cancel
     * the cost along every direction that the equations allow.
     *
     * @param initial a tableau of the same constraints, whose edges span those directions
     * @param cost the cost of that minimum; overwritten
     * @param size a bound on the norm of the polytope's points
     */
    boolean isOptimal(List<LinearConstraint> constraints, SimplexTableau initial, double[] cost, double size) {
        double tolerance = OPTIMALITY_TOLERANCE * size;
        for (int i = 0; i < constraints.size(); i++) {
            tolerance = Math.max(tolerance, 1e-14 * Math.abs(constraints.get(i).value()));
        }
        for (int i = 0; i < constraints.size(); i++) {
            if (!(constraints.get(i).computeViolation(point) <= tolerance)) {
                return false;
            }
        }
        Vectors.scale(1 / Math.max(Double.MIN_NORMAL, Vectors.maxAbs(cost)), cost);
        double magnitude = Vectors.norm(cost);
        for (int j = 0; j < edgeCount; j++) {
            LinearConstraint active = constraints.get(activeRows[j] - dimension);
            if (active.value() - Vectors.dot(active.normal(), point) > tolerance) {
                return false;
            }
            double multiplier = Math.max(0, edges[j][objective]);
            Vectors.addScaled(multiplier, active.normal(), cost);
            magnitude += multiplier;
        }
        for (int j = 0; j < edgeCount; j++) {
            double[] edge = initial.edges[j];
            if (!(Math.abs(Vectors.dot(cost, edge))
                    <= OPTIMALITY_TOLERANCE * magnitude * Math.sqrt(Vectors.dot(edge, edge, dimension)))) {
                return false;
            }
        }
        return true;
    }

    /**
     * The ratio test: returns the row that blocks {@code edge}, breaking ties by Bland's rule or by the largest pivot.
     */
    private int findBlockingRow(double[] edge, boolean useBlandsRule) {
        double slack = 1e-14 * Math.sqrt(Vectors.dot(point, point, dimension));
        double maxStep = Double.POSITIVE_INFINITY;
        for (int row = dimension; row < objective; row++) {
            if (enforced[row] && edge[row] < -MIN_PIVOT) {
                maxStep = Math.min(maxStep, computeStepLimit(row, edge) - slack / edge[row]);
            }
        }
        int best = -1;
        for (int row = dimension; row < objective; row++) {
            if (enforced[row]
                    && edge[row] < -MIN_PIVOT
                    && computeStepLimit(row, edge) <= maxStep
                    && (best < 0 || (!useBlandsRule && edge[row] < edge[best]))) {
                best = row;
            }
        }
        return best;
    }

    private double computeStepLimit(int row, double[] edge) {
        return Math.max(0, point[row]) / -edge[row];
    }

    private void pivot(int row, int edge) {
        double[] direction = edges[edge];
        Vectors.scale(1 / direction[row], direction);
        direction[row] = 1;
        Vectors.addScaled(-point[row], direction, point);
        for (int j = 0; j < edgeCount; j++) {
            if (j != edge && edges[j][row] != 0) {
                Vectors.addScaled(-edges[j][row], direction, edges[j]);
            }
        }
        activeRows[edge] = row;
    }
}
