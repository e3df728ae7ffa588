package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;

/**
 * Mehrotra's predictor-corrector method (1992) on the whole matrix. It takes about twenty steps on any game, each with
 * one factorisation.
 */
final class InteriorPoint {
    private static final int MAX_STEPS = 100;
    private static final int MAX_STALLED_STEPS = 6;

    /** One player's weights and slacks: upper − Ay for the rows, and xᵀA − lower for the columns. */
    private static final class Player {
        /** 1 for the rows, and −1 for the columns. */
        final int sign;

        final double[] weights;
        final double[] slacks;
        final double[] scales;
        final double[] weightChange;
        final double[] slackChange;
        /** The requested change in weights ∘ slacks. */
        final double[] targets;

        final double[] rightSide;

        Player(int sign, double[] weights, double[] payoffs, double bound) {
            this.sign = sign;
            this.weights = weights.clone();
            slacks = Vectors.filled(weights.length, sign * bound);
            Vectors.addScaled(-sign, payoffs, slacks);
            scales = new double[weights.length];
            weightChange = new double[weights.length];
            slackChange = new double[weights.length];
            targets = new double[weights.length];
            rightSide = new double[weights.length];
        }

        double[] updateScales() {
            for (int k = 0; k < weights.length; k++) {
                scales[k] = weights[k] / slacks[k];
            }
            return scales;
        }

        /** Aims at products equal to {@code centre}, allowing for the last direction, and clears that direction. */
        void setTargets(double centre, double correction) {
            for (int k = 0; k < weights.length; k++) {
                targets[k] = centre - weights[k] * slacks[k] - correction * weightChange[k] * slackChange[k];
                weightChange[k] = 0;
                slackChange[k] = 0;
            }
        }

        /** Sets the right-hand side to what the direction lacks, and returns the largest error in a product. */
        double updateRightSide() {
            double error = 0;
            for (int k = 0; k < weights.length; k++) {
                double residual = targets[k] - slacks[k] * weightChange[k] - weights[k] * slackChange[k];
                rightSide[k] = residual / weights[k];
                error = Math.abs(residual) > error ? Math.abs(residual) : error;
            }
            return error;
        }

        /** Removes the rounding error from the sum of a change in the weights. */
        void centre(double[] change) {
            Vectors.addScaled(-Vectors.sum(change) / Vectors.sum(scales), scales, change);
        }

        /** The slacks follow the change in the payoffs exactly, so that the point stays feasible. */
        void addDirection(double[] change, double[] payoffChange) {
            double boundChange =
                    (Vectors.dot(scales, rightSide) + sign * Vectors.dot(scales, payoffChange)) / Vectors.sum(scales);
            for (int k = 0; k < weights.length; k++) {
                weightChange[k] += change[k];
                slackChange[k] += boundChange - sign * payoffChange[k];
            }
        }

        double predictComplementarity(double weightStep, double slackStep) {
            double sum = 0;
            for (int k = 0; k < weights.length; k++) {
                sum += (weights[k] + weightStep * weightChange[k]) * (slacks[k] + slackStep * slackChange[k]);
            }
            return sum;
        }

        /** This player's weights move together with the opponent's slacks. */
        double computeMaxStep(Player opponent) {
            return Math.min(
                    Probabilities.computeMaxStep(weights, weightChange, 0),
                    Probabilities.computeMaxStep(opponent.slacks, opponent.slackChange, 0));
        }

        void move(Player opponent) {
            double step = Math.min(1, 0.99 * computeMaxStep(opponent));
            Vectors.addScaled(step, weightChange, weights);
            Vectors.addScaled(step, opponent.slackChange, opponent.slacks);
        }
    }

    private final NormalisedMatrix payoffs;
    private final Certificate certificate;
    private final NewtonSystem system;
    private final Player rows;
    private final Player columns;

    private InteriorPoint(NormalisedMatrix payoffs, Certificate certificate, NewtonSystem system) {
        this.payoffs = payoffs;
        this.certificate = certificate;
        this.system = system;
        StrategyPair start = payoffs.evaluatePair(
                Probabilities.createUniform(payoffs.getRowCount()),
                Probabilities.createUniform(payoffs.getColumnCount()));
        rows = new Player(1, start.x(), start.rowPayoffs(), start.computeUpperBound() + start.computeGap());
        columns = new Player(-1, start.y(), start.columnPayoffs(), start.computeLowerBound() - start.computeGap());
    }

    /** The cost with dense factorisations, whose order is the smaller dimension. */
    static double estimateCost(NormalisedMatrix payoffs) {
        double shorter = Math.min(payoffs.getRowCount(), payoffs.getColumnCount());
        return (shorter + 400) * shorter * (Math.max(payoffs.getRowCount(), payoffs.getColumnCount()) + shorter / 3);
    }

    static boolean fitsInHeap(NormalisedMatrix payoffs) {
        double shorter = Math.min(payoffs.getRowCount(), payoffs.getColumnCount());
        return MemoryCheck.canAllocate(Double.BYTES * shorter * (shorter + 256));
    }

    static void solve(NormalisedMatrix payoffs, Certificate certificate) {
        solve(payoffs, certificate, ReducedNewtonSystem.createDirect(payoffs, certificate::isFinished));
    }

    static void solve(NormalisedMatrix payoffs, Certificate certificate, NewtonSystem system) {
        new InteriorPoint(payoffs, certificate, system).run();
    }

    private void run() {
        double bestGap = Double.POSITIVE_INFINITY;
        for (int step = 0, stalledSteps = 0;
                step < MAX_STEPS
                        && stalledSteps < MAX_STALLED_STEPS
                        && !system.isExhausted()
                        && !certificate.isFinished();
                step++) {
            takeStep();
            double gap = certificate
                    .submitCandidate(
                            Probabilities.normalise(rows.weights.clone()),
                            Probabilities.normalise(columns.weights.clone()))
                    .computeGap();
            stalledSteps = gap < 0.95 * bestGap ? 0 : stalledSteps + 1;
            bestGap = Math.min(bestGap, gap);
        }
    }

    private void takeStep() {
        system.setScales(rows.updateScales(), columns.updateScales());
        double current = computeComplementarity(0, 0);
        computeDirection(0, 0, Double.POSITIVE_INFINITY);
        double predicted = computeComplementarity(
                Math.min(1, rows.computeMaxStep(columns)), Math.min(1, columns.computeMaxStep(rows)));
        double ratio = predicted / current;
        computeDirection(current * ratio * ratio * ratio, 1, 1e-3 * predicted);
        rows.move(columns);
        columns.move(rows);
    }

    private double computeComplementarity(double rowStep, double columnStep) {
        return (rows.predictComplementarity(rowStep, columnStep) + columns.predictComplementarity(columnStep, rowStep))
                / (rows.weights.length + columns.weights.length);
    }

    /** Solves for a direction, with iterative refinement while its error is above {@code tolerance} and falling. */
    private void computeDirection(double centre, double correction, double tolerance) {
        rows.setTargets(centre, correction);
        columns.setTargets(centre, correction);
        double error = Math.max(rows.updateRightSide(), columns.updateRightSide());
        for (int pass = 0; pass < 3; pass++) {
            NewtonSystem.Direction direction = system.solve(rows.rightSide, columns.rightSide);
            rows.centre(direction.x());
            columns.centre(direction.y());
            StrategyPair change = payoffs.evaluatePair(direction.x(), direction.y());
            rows.addDirection(change.x(), change.rowPayoffs());
            columns.addDirection(change.y(), change.columnPayoffs());
            double previous = error;
            error = Math.max(rows.updateRightSide(), columns.updateRightSide());
            if (error <= tolerance || (pass > 0 && error > previous / 2)) {
                return;
            }
        }
    }
}
