package io.saddlery.oracles.convex;

import io.saddlery.numerics.Vectors;

/**
 * The primal active-set method for bounds and sums (Nocedal and Wright, section 16.5). It updates a feasible point and
 * the gradient of the quadratic at that point, both in place.
 */
final class ActiveSetSolver {
    private final ConstraintSet constraints;
    private final Hessian hessian;
    private final ActiveFace face;
    private final double[] point;
    private final double[] gradient;
    private final double[] move;
    private final double[] gradientErrors;
    private int changeCount;

    /** The result of a line search along a direction of zero curvature. */
    private enum LineSearchResult {
        BLOCKED,
        CONSTANT,
        UNBOUNDED
    }

    ActiveSetSolver(ConstraintSet constraints, Hessian hessian, double[] point, double[] gradient) {
        this.constraints = constraints;
        this.hessian = hessian;
        this.point = point;
        this.gradient = gradient;
        face = new ActiveFace(constraints, hessian, gradient.length);
        move = new double[point.length];
        gradientErrors = new double[point.length];
    }

    ActiveFace getFace() {
        return face;
    }

    /** The buffer for a vector on the face, from which {@link #minimiseFromStep} starts. */
    double[] getStepBuffer() {
        return move;
    }

    /** The rounding error of each gradient entry, in addition to the common tolerance. The caller may fill it in. */
    double[] getGradientErrors() {
        return gradientErrors;
    }

    /** The number of coordinates that the last descent fixed or released. */
    int getChangeCount() {
        return changeCount;
    }

    /** Minimises, starting with the Newton step on the face. Returns false if the quadratic is unbounded. */
    boolean minimise(double tolerance) {
        return iterateActiveSet(takeNewtonStep(), tolerance);
    }

    /**
     * Minimises, given that the Newton step on the face is {@code scale} times {@link #move}.
     *
     * @param noise the rounding error common to all gradient entries
     * @return false if the quadratic is unbounded
     */
    boolean minimiseFromStep(double scale, double noise) {
        return iterateActiveSet(takeStep(scale, 1), noise);
    }

    private boolean iterateActiveSet(int blockingSlot, double noise) {
        changeCount = 0;
        double tolerance = noise;
        int blocked = blockingSlot;
        while (true) {
            if (blocked >= 0) {
                face.fixSlot(blocked);
            } else {
                int coordinate = findEnteringCoordinate(tolerance);
                if (coordinate < 0) {
                    return true;
                }
                if (!face.releaseCoordinate(coordinate, move)) {
                    LineSearchResult outcome = searchNullDirection(tolerance);
                    if (outcome != LineSearchResult.BLOCKED) {
                        changeCount++;
                        return outcome == LineSearchResult.CONSTANT;
                    }
                }
            }
            // This many changes mean that rounding error is causing a cycle.
            if (++changeCount > 20 * point.length + 50) {
                tolerance = 2 * tolerance + Vectors.maxAbs(gradientErrors) + Double.MIN_NORMAL;
            }
            blocked = takeNewtonStep();
        }
    }

    /** Returns the slot that blocked the step, or −1. */
    private int takeNewtonStep() {
        double fullLength = face.solveNormalised(gradient, move);
        return takeStep(-1, fullLength);
    }

    /** Returns the fixed coordinate whose release decreases the quadratic fastest, or −1. */
    private int findEnteringCoordinate(double tolerance) {
        double[] lower = constraints.lower();
        double[] upper = constraints.upper();
        int best = -1;
        double rate = tolerance;
        for (int p = 0; p < constraints.parts().size(); p++) {
            ConstraintSet.Part part = constraints.parts().get(p);
            double multiplier = face.getAnchor(p) < 0 ? 0 : gradient[face.getAnchor(p)];
            double multiplierError = face.getAnchor(p) < 0 ? 0 : gradientErrors[face.getAnchor(p)];
            for (int i = part.from(), to = part.to(); i < to; i++) {
                double reducedGradient = gradient[i] - multiplier;
                if (Math.abs(reducedGradient) > rate
                        && (reducedGradient > 0 ? point[i] > lower[i] : point[i] < upper[i])
                        && !face.isFree(i)
                        && Math.abs(reducedGradient) > gradientErrors[i] + multiplierError) {
                    best = i;
                    rate = Math.abs(reducedGradient);
                }
            }
        }
        return best;
    }

    /** Steps by up to {@code maxLength} times scale · move, and returns the slot that blocked the step, or −1. */
    private int takeStep(double scale, double maxLength) {
        int size = face.size();
        int[] freeCoordinates = face.getFreeCoordinates();
        double[] lower = constraints.lower();
        double[] upper = constraints.upper();
        face.balanceSums(move);
        double length = maxLength;
        int blocked = -1;
        for (int s = 0; s < size; s++) {
            int i = freeCoordinates[s];
            double step = scale * move[s];
            double trial = point[i] + length * step;
            if (trial < lower[i] || trial > upper[i]) {
                length = Math.max(0, ((step < 0 ? lower[i] : upper[i]) - point[i]) / step);
                blocked = s;
            }
        }
        if (length == Double.POSITIVE_INFINITY) {
            return -1;
        }
        for (int s = 0; s < size; s++) {
            int i = freeCoordinates[s];
            double step = scale * move[s];
            move[s] = length * step;
            point[i] = s != blocked ? constraints.clip(i, point[i] + move[s]) : step < 0 ? lower[i] : upper[i];
        }
        hessian.addProduct(freeCoordinates, move, size, gradient);
        return blocked;
    }

    /** Moves in the descent direction along the zero-curvature direction in {@link #move}. */
    private LineSearchResult searchNullDirection(double tolerance) {
        int size = face.size();
        double total = 0;
        for (int s = 0; s < size; s++) {
            total += Math.abs(move[s]);
        }
        for (int s = 0; s < size; s++) {
            move[s] = Math.abs(move[s]) > 1e-12 * total ? move[s] : 0;
        }
        face.balanceSums(move);
        double rate = Vectors.dot(face.gatherFree(gradient), move, size);
        double noise =
                tolerance * total + 1e-16 * face.computeNormBound(move) * face.computeNormBound(face.gatherFree(point));
        for (int s = 0; s < size; s++) {
            noise += Math.abs(move[s]) * gradientErrors[face.getFreeCoordinates()[s]];
        }
        double[] nullDirection = copyStep();
        int blocked = takeStep(rate > 0 ? -1 : 1, Double.POSITIVE_INFINITY);
        if (blocked < 0) {
            return Math.abs(rate) > 1e4 * noise ? LineSearchResult.UNBOUNDED : LineSearchResult.CONSTANT;
        }
        face.fixBlockingSlot(blocked, nullDirection);
        return LineSearchResult.BLOCKED;
    }

    /** Returns a copy of {@link #move}, which a step of length 0 would overwrite with zeros. */
    private double[] copyStep() {
        double[] copy = face.gatherFree(point);
        System.arraycopy(move, 0, copy, 0, face.size());
        return copy;
    }
}
