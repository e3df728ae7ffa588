package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Reduces the gap of a near-equilibrium by a small factor R, in about R² iterations however small the gap is.
 *
 * <p>Only the few strategies with the worst payoffs set the gap, and the others have slack. So this looks for
 * x, y and a level v with Ay ≤ v + ε and xᵀA ≥ v − ε, which is far better conditioned than approaching the equilibrium.
 * It minimises the sum of squared violations by conjugate gradients (Polak and Ribière, 1969). The supports do not
 * grow, and no move has a component along a deflated direction.
 */
final class GapPolisher {
    /** The constraints use this fraction of the target, so that the target is met before convergence. */
    private static final double TOLERANCE_FRACTION = 0.75;

    /** The weight of a bound on a variable, relative to the norm of the matrix. */
    private static final double BOUND_WEIGHT = 0.3;

    /** Linear functions that should not be positive. */
    private static final class Constraints {
        final double[] values;

        /** The derivatives along the search direction. */
        final double[] slopes;

        final double[] violations;

        Constraints(int count) {
            values = new double[count];
            slopes = new double[count];
            violations = new double[count];
        }

        /** Updates the violations, and returns the largest ratio of one to its scale. */
        double findViolations(double[] scales) {
            double worst = 0;
            for (int i = 0; i < values.length; i++) {
                violations[i] = values[i] > 0 ? values[i] : 0;
                worst = values[i] > worst * scales[i] ? values[i] / scales[i] : worst;
            }
            return worst;
        }

        /** Adds the objective's first and second derivatives, after a step along the direction. */
        void addDerivatives(double step, double[] derivatives) {
            for (int i = 0; i < values.length; i++) {
                double value = values[i] + step * slopes[i];
                if (value > 0) {
                    derivatives[0] += value * slopes[i];
                    derivatives[1] += slopes[i] * slopes[i];
                }
            }
        }
    }

    /** One player's variables, and the constraints on them and on the payoffs of that player's strategies. */
    private final class Player {
        /** 1 for the rows, and −1 for the columns. */
        final int sign;

        final double[] start;
        final double[] scales;
        final double[] move;
        final double[] direction;
        final double[] gradient;
        final double[] lastGradient;
        final Constraints payoffs;
        final Constraints bounds;

        /** An orthonormal basis of the directions, within the support, along which the variables must not move. */
        final List<double[]> fixedDirections = new ArrayList<>();

        Player(int sign, double[] start, double[] scales, double[] startPayoffs, double level, List<double[]> fixed) {
            this.sign = sign;
            this.start = start;
            this.scales = scales;
            move = new double[start.length];
            direction = new double[start.length];
            gradient = new double[start.length];
            lastGradient = new double[start.length];
            payoffs = new Constraints(start.length);
            bounds = new Constraints(start.length);
            double margin = (1 - TOLERANCE_FRACTION) * target / 2;
            for (int i = 0; i < start.length; i++) {
                payoffs.values[i] = scales[i] * (sign * (startPayoffs[i] - level) - TOLERANCE_FRACTION * target / 2);
                bounds.values[i] = start[i] > 0 ? scales[i] * margin - boundWeight * start[i] / scales[i] : 0;
            }
            for (double[] vector : fixed) {
                double[] remainder = vector.clone();
                project(remainder);
                double length = Vectors.norm(remainder);
                if (length > 1e-6 * Vectors.norm(vector)) {
                    Vectors.scale(1 / length, remainder);
                    fixedDirections.add(remainder);
                }
            }
        }

        void project(double[] vector) {
            for (int i = 0; i < vector.length; i++) {
                vector[i] = start[i] > 0 ? vector[i] : 0;
            }
            for (double[] fixed : fixedDirections) {
                Vectors.addScaled(-Vectors.dot(fixed, vector), fixed, vector);
            }
        }

        /** Completes the gradient, which holds the matrix's product with the opponent's violations. */
        void finishGradient() {
            Vectors.scale(-sign, gradient);
            bounds.findViolations(scales);
            Vectors.addScaled(-boundWeight, bounds.violations, gradient);
            project(gradient);
        }

        void updateDirection(double momentum) {
            Vectors.scale(momentum, direction);
            Vectors.addScaled(-1, gradient, direction);
            Vectors.copy(gradient, lastGradient);
        }

        /** Completes the slopes, of which the payoffs' hold the matrix's product with the opponent's direction. */
        void finishSlopes(double levelSlope) {
            Vectors.addScaled(-levelSlope, scales, payoffs.slopes);
            Vectors.scale(sign, payoffs.slopes);
            Vectors.copy(direction, bounds.slopes);
            Vectors.scale(-boundWeight, bounds.slopes);
        }

        void takeStep(double step) {
            Vectors.addScaled(step, direction, move);
            Vectors.addScaled(step, payoffs.slopes, payoffs.values);
            Vectors.addScaled(step, bounds.slopes, bounds.values);
        }

        double[] computeStrategy() {
            double[] weights = new double[start.length];
            for (int i = 0; i < weights.length; i++) {
                weights[i] = start[i] + move[i] * scales[i];
            }
            return Probabilities.normalise(weights);
        }
    }

    private final DeflatedMatrix matrix;
    private final double target;
    private final double boundWeight;
    private final Player x;
    private final Player y;

    GapPolisher(DeflatedMatrix matrix, StrategyPair start, double target) {
        this.matrix = matrix;
        this.target = target;
        boundWeight = BOUND_WEIGHT * matrix.getNorm();
        double level = start.computeValue();
        x = new Player(1, start.x(), matrix.rowScales, start.rowPayoffs(), level, matrix.listLeftDirections());
        y = new Player(-1, start.y(), matrix.columnScales, start.columnPayoffs(), level, matrix.listRightDirections());
    }

    /** Iterates until the estimated gap is at most the target, no step reduces the violations, or it is stopped. */
    void run(BooleanSupplier stopped) {
        // The level's unit gives it about as much effect on the constraints as a variable has.
        double levelUnit = 2 * boundWeight / Math.hypot(Vectors.norm(x.scales), Vectors.norm(y.scales));
        double levelDirection = 0;
        double lastLevelGradient = 0;
        double lastSquare = Double.POSITIVE_INFINITY;
        while (x.payoffs.findViolations(x.scales) + y.payoffs.findViolations(y.scales)
                        > (1 - TOLERANCE_FRACTION) * target
                && !stopped.getAsBoolean()) {
            matrix.multiplyWithoutBorder(y.payoffs.violations, x.gradient, x.payoffs.violations, y.gradient);
            x.finishGradient();
            y.finishGradient();
            double levelGradient = levelUnit
                    * (Vectors.dot(y.scales, y.payoffs.violations) - Vectors.dot(x.scales, x.payoffs.violations));
            double square = Vectors.dot(x.gradient, x.gradient)
                    + Vectors.dot(y.gradient, y.gradient)
                    + levelGradient * levelGradient;
            double overlap = Vectors.dot(x.gradient, x.lastGradient)
                    + Vectors.dot(y.gradient, y.lastGradient)
                    + levelGradient * lastLevelGradient;
            double momentum = Math.max(0, (square - overlap) / lastSquare);
            x.updateDirection(momentum);
            y.updateDirection(momentum);
            levelDirection = momentum * levelDirection - levelGradient;
            lastLevelGradient = levelGradient;
            lastSquare = square;
            matrix.multiplyWithoutBorder(y.direction, x.payoffs.slopes, x.direction, y.payoffs.slopes);
            x.finishSlopes(levelUnit * levelDirection);
            y.finishSlopes(levelUnit * levelDirection);
            double step = searchLine();
            if (!(step > 0 && step < Double.POSITIVE_INFINITY)) {
                return;
            }
            x.takeStep(step);
            y.takeStep(step);
        }
    }

    /** Two steps of Newton's method on the piecewise quadratic. */
    private double searchLine() {
        double step = 0;
        for (int iteration = 0; iteration < 2; iteration++) {
            double[] derivatives = new double[2];
            for (Constraints constraints : List.of(x.payoffs, x.bounds, y.payoffs, y.bounds)) {
                constraints.addDerivatives(step, derivatives);
            }
            step -= derivatives[1] > 0 ? derivatives[0] / derivatives[1] : 0;
        }
        return step;
    }

    double[] computeRowStrategy() {
        return x.computeStrategy();
    }

    double[] computeColumnStrategy() {
        return y.computeStrategy();
    }
}
