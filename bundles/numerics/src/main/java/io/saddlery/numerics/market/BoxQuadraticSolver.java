package io.saddlery.numerics.market;

import io.saddlery.api.RunFailure;
import io.saddlery.numerics.Cholesky;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Approximately minimises ⟨g, d⟩ + ½ dᵀHd over steps d that stay in a box, by an active-set method. Not thread-safe. */
final class BoxQuadraticSolver {
    /** H is singular where assets are collinear or days are few. */
    private static final double RIDGE = 1e-13;

    /** The caller checks the bounds again before its next step, so an approximate minimum is enough. */
    private static final int MAX_RELEASES = 4;

    private double[][] hessian = {};
    private double[][] block = {};
    private Cholesky cholesky = new Cholesky(0);
    private double[] start = {};
    private double[] startGradient = {};
    private double[] lower = {};
    private double[] upper = {};
    private double[] point = {};
    private double[] gradient = {};
    private double[] direction = {};
    private double[] displacement = {};
    private int[] free = {};
    private int size;
    private int freeCount;

    void resize(int variables) {
        size = variables;
        if (variables > point.length) {
            int capacity = variables + variables / 2;
            hessian = new double[capacity][capacity];
            block = new double[capacity][capacity];
            cholesky = new Cholesky(capacity);
            start = new double[capacity];
            startGradient = new double[capacity];
            lower = new double[capacity];
            upper = new double[capacity];
            point = new double[capacity];
            gradient = new double[capacity];
            direction = new double[capacity];
            displacement = new double[capacity];
            free = new int[capacity];
        }
    }

    void setVariable(int variable, double value, double derivative, double lowerBound, double upperBound) {
        start[variable] = value;
        point[variable] = value;
        startGradient[variable] = derivative;
        gradient[variable] = derivative;
        lower[variable] = lowerBound;
        upper[variable] = upperBound;
    }

    double[][] getHessian() {
        return hessian;
    }

    double getPoint(int variable) {
        return point[variable];
    }

    /** Adds a penalty on (Σ d)², on the problem's own scale, for a function that is flat along the point itself. */
    void penaliseSum() {
        double penalty = 16 * findMaxGradient();
        for (int i = 0; i < size; i++) {
            penalty += start[i] * Math.abs(hessian[i][i]);
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                hessian[i][j] += penalty;
            }
        }
    }

    private double findMaxGradient() {
        double maxGradient = Double.MIN_NORMAL;
        for (int i = 0; i < size; i++) {
            maxGradient = Math.max(maxGradient, Math.abs(startGradient[i]));
        }
        return maxGradient;
    }

    void minimise() {
        for (int releases = 0; releases <= MAX_RELEASES && releaseVariables(releases == 0); releases++) {
            boolean blocked = true;
            while (blocked && freeCount > 0) {
                computeDirection();
                blocked = stepToBound();
            }
        }
    }

    /** Returns dᵀHd / −⟨g, d⟩ for the step found, which is 1 unless it hit a bound. */
    double computeCurvatureOverDescent() {
        double curvature = 0;
        double descent = 0;
        for (int i = 0; i < size; i++) {
            curvature += (gradient[i] - startGradient[i]) * (point[i] - start[i]);
            descent -= startGradient[i] * (point[i] - start[i]);
        }
        return descent > 0 ? Math.max(0, curvature / descent) : 1;
    }

    /** Frees the variables whose gradients point into the box, and returns whether any was at a bound. */
    private boolean releaseVariables(boolean isFirst) {
        boolean released = isFirst;
        freeCount = 0;
        for (int i = 0; i < size; i++) {
            boolean inside = point[i] > lower[i] && point[i] < upper[i];
            if (inside || (point[i] == lower[i] ? gradient[i] < 0 : gradient[i] > 0)) {
                free[freeCount++] = i;
                released |= !inside;
            }
        }
        return released;
    }

    /** Finds the Newton direction of the free variables. */
    private void computeDirection() {
        double floor = findMaxGradient();
        for (double ridge = RIDGE; !factorFreeBlock(ridge, floor); ridge *= 100) {
            if (Double.isInfinite(ridge)) {
                throw new RunFailure("the sum of the portfolio's rounds is not finite");
            }
        }
        for (int a = 0; a < freeCount; a++) {
            direction[a] = -gradient[free[a]];
        }
        cholesky.solve(direction);
    }

    private boolean factorFreeBlock(double ridge, double floor) {
        for (int a = 0; a < freeCount; a++) {
            for (int b = 0; b <= a; b++) {
                block[a][b] = hessian[free[a]][free[b]];
            }
            block[a][a] += ridge * (Math.abs(block[a][a]) + floor);
        }
        return cholesky.factor(block, freeCount, 0);
    }

    /** Steps to the first bound, or to the projected full step if that is lower; returns whether it hit a bound. */
    private boolean stepToBound() {
        double length = 1;
        for (int a = 0; a < freeCount; a++) {
            length = Math.min(length, computeMaxStep(a));
        }
        double stepLength = length < 1 && computeDecrease(1) > computeDecrease(length) ? 1 : length;
        int kept = 0;
        for (int a = 0; a < freeCount; a++) {
            int i = free[a];
            boolean hitsBound = computeMaxStep(a) <= stepLength;
            double next = computeTarget(a, stepLength);
            Vectors.addScaled(next - point[i], hessian[i], gradient, size);
            point[i] = next;
            free[kept] = i;
            kept += hitsBound ? 0 : 1;
        }
        boolean blocked = kept < freeCount;
        freeCount = kept;
        return blocked;
    }

    /** Returns the step length at which a free variable hits its bound. */
    private double computeMaxStep(int a) {
        return direction[a] == 0 ? Double.POSITIVE_INFINITY : (selectBound(a) - point[free[a]]) / direction[a];
    }

    private double selectBound(int a) {
        return direction[a] > 0 ? upper[free[a]] : lower[free[a]];
    }

    private double computeTarget(int a, double length) {
        int i = free[a];
        return computeMaxStep(a) <= length
                ? selectBound(a)
                : Math.clamp(point[i] + length * direction[a], lower[i], upper[i]);
    }

    private double computeDecrease(double length) {
        Arrays.fill(displacement, 0, size, 0);
        for (int a = 0; a < freeCount; a++) {
            displacement[free[a]] = computeTarget(a, length) - point[free[a]];
        }
        double decrease = 0;
        for (int a = 0; a < freeCount; a++) {
            decrease -=
                    displacement[free[a]] * (gradient[free[a]] + Vectors.dot(hessian[free[a]], displacement, size) / 2);
        }
        return decrease;
    }
}
