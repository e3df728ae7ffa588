package io.saddlery.oracles.matrix;

import io.saddlery.api.Figure;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;

/**
 * Finds the logit quantal response (McKelvey and Palfrey, 1995), which is the saddle point of xᵀAy + τH(x) − τH(y).
 * Newton's method alone converges only from nearby when τ is small, so logarithmic barriers are added and then removed
 * by predictor-corrector steps. It goes far beyond the requested gap, because a small gap alone says little about the
 * strategies at a small τ.
 */
final class QuantalResponseSolver {
    private static final int MAX_STEPS = 200;
    private static final int MAX_STALLED_STEPS = 8;

    /** One player's weights and barrier slacks. At the solution, gains − τ log weights + slacks is constant. */
    private static final class Player {
        final double temperature;
        final double[] weights;
        final double[] slacks;
        final double[] residuals;
        double[] weightChange = {};
        final double[] slackChange;
        final double[] targets;

        Player(int count, double temperature, double slack) {
            this.temperature = temperature;
            weights = Probabilities.createUniform(count);
            slacks = Vectors.filled(count, slack);
            residuals = new double[count];
            slackChange = new double[count];
            targets = new double[count];
        }

        double[] computeScales() {
            double[] scales = new double[weights.length];
            Arrays.setAll(scales, k -> weights[k] / (slacks[k] + temperature));
            return scales;
        }

        void updateResiduals(double[] payoffs, int sign) {
            Arrays.setAll(residuals, k -> sign * payoffs[k] - temperature * StrictMath.log(weights[k]));
            double mean = Vectors.dot(weights, residuals);
            Arrays.setAll(residuals, k -> residuals[k] - mean);
            Arrays.fill(targets, 0);
        }

        double[] computeRightSide() {
            double[] side = new double[weights.length];
            Arrays.setAll(side, k -> residuals[k] + targets[k] / weights[k]);
            return side;
        }

        /** Sets the direction, and returns the longest step that keeps weights and slacks non-negative. */
        double setDirection(double[] change) {
            weightChange = change;
            Arrays.setAll(slackChange, k -> (targets[k] - slacks[k] * change[k]) / weights[k] - slacks[k]);
            return Math.min(
                    Probabilities.computeMaxStep(weights, change, 0),
                    Probabilities.computeMaxStep(slacks, slackChange, 0));
        }

        double predictComplementarity(double length) {
            double sum = 0;
            for (int k = 0; k < weights.length; k++) {
                sum += (weights[k] + length * weightChange[k]) * (slacks[k] + length * slackChange[k]);
            }
            return sum;
        }

        void setTargets(double centre, double length) {
            Arrays.setAll(targets, k -> centre - length * length * weightChange[k] * slackChange[k]);
        }

        void move(double length) {
            Vectors.addScaled(length, weightChange, weights);
            Vectors.addScaled(length, slackChange, slacks);
            Vectors.scale(1 / Vectors.sum(weights), weights);
        }

        /** The weights, with the logit response in place of those that only the barrier keeps from being smaller. */
        double[] removeBarrier() {
            double[] result = new double[weights.length];
            Arrays.setAll(
                    result,
                    k -> slacks[k] > 1e-6 * temperature && residuals[k] < 0
                            ? weights[k] * StrictMath.exp(residuals[k] / temperature)
                            : weights[k]);
            return Probabilities.normalise(result);
        }
    }

    private final NormalisedMatrix payoffs;
    /** The larger of the two temperatures. */
    private final double temperature;

    private final StopCriteria goal;
    private final NewtonSystem system;
    private final Player rows;
    private final Player columns;
    private StrategyPair best;
    private double bestGap;
    private Optional<Solution.Stop> limit = Optional.empty();

    /** The temperatures are in the units of {@code payoffs}. */
    QuantalResponseSolver(
            NormalisedMatrix payoffs, double rowTemperature, double columnTemperature, StopCriteria goal) {
        this.payoffs = payoffs;
        temperature = Math.max(rowTemperature, columnTemperature);
        this.goal = goal;
        best = payoffs.evaluatePair(
                Probabilities.createUniform(payoffs.getRowCount()),
                Probabilities.createUniform(payoffs.getColumnCount()));
        double slack = Math.max(best.computeGap(), 0x1p-60 * temperature);
        rows = new Player(payoffs.getRowCount(), rowTemperature, slack);
        columns = new Player(payoffs.getColumnCount(), columnTemperature, slack);
        bestGap = computeGap(best);
        system = new SparseFactorisation(payoffs, this::isStopped)
                .findWithin(1e4 * payoffs.estimatePassCost())
                .orElseGet(() -> ReducedNewtonSystem.createAdaptive(payoffs, this::isStopped));
    }

    private boolean isStopped() {
        if (limit.isEmpty()) {
            double value = best.computeValue();
            Figure bounds = payoffs.toOriginalScale(new Figure(value, value, value + bestGap, true));
            limit = goal.listener().onProgress(bounds.lower(), bounds.upper());
        }
        return limit.isPresent();
    }

    void run() {
        double bestError = Double.POSITIVE_INFINITY;
        double acceptedGap = computeAcceptedGap();
        // The error in the probabilities is about the square root of gap / τ.
        double accuracy = Math.clamp(goal.gap() / 1000, 1e-14, 1e-9);
        double targetGap = Math.min(acceptedGap, accuracy * accuracy * temperature);
        for (int step = 0, stalledSteps = 0; step < MAX_STEPS; step++) {
            StrategyPair pair = payoffs.evaluatePair(rows.weights.clone(), columns.weights.clone());
            rows.updateResiduals(pair.rowPayoffs(), 1);
            columns.updateResiduals(pair.columnPayoffs(), -1);
            submitCandidate(payoffs.evaluatePair(rows.removeBarrier(), columns.removeBarrier()));
            double error = submitCandidate(pair);
            stalledSteps = error < 0.9 * bestError ? 0 : stalledSteps + 1;
            bestError = Math.min(bestError, error);
            boolean converged = bestGap <= 1e-20 * temperature;
            int maxStalledSteps = converged ? 1 : bestGap <= acceptedGap ? MAX_STALLED_STEPS : 4 * MAX_STALLED_STEPS;
            if (bestGap <= targetGap || Double.isNaN(error) || stalledSteps >= maxStalledSteps || isStopped()) {
                return;
            }
            takeStep();
        }
    }

    private double submitCandidate(StrategyPair pair) {
        double gap = computeGap(pair);
        if (gap < bestGap) {
            best = pair;
            bestGap = gap;
        }
        return gap;
    }

    private void takeStep() {
        system.setScales(rows.computeScales(), columns.computeScales());
        double length = Math.min(1, computeDirection());
        double current = rows.predictComplementarity(0) + columns.predictComplementarity(0);
        double ratio = Math.max(
                1e-2, (rows.predictComplementarity(length) + columns.predictComplementarity(length)) / current);
        double centre = current * Math.min(1, ratio * ratio * ratio) / (rows.weights.length + columns.weights.length);
        rows.setTargets(centre, length);
        columns.setTargets(centre, length);
        length = Math.min(1, 0.995 * computeDirection());
        rows.move(length);
        columns.move(length);
    }

    private double computeDirection() {
        NewtonSystem.Direction direction = system.solve(rows.computeRightSide(), columns.computeRightSide());
        return Math.min(rows.setDirection(direction.x()), columns.setDirection(direction.y()));
    }

    /** The duality gap of the regularised game. */
    private double computeGap(StrategyPair pair) {
        return computeRegret(pair.x(), pair.rowPayoffs(), 1, rows.temperature)
                + computeRegret(pair.y(), pair.columnPayoffs(), -1, columns.temperature);
    }

    /** τ times the relative entropy of the weights from the logit response, summed as non-negative terms. */
    private static double computeRegret(double[] weights, double[] products, int sign, double temperature) {
        double maximum = Arrays.stream(products).map(gain -> sign * gain).max().orElseThrow();
        double[] logits = new double[weights.length];
        Arrays.setAll(logits, k -> (sign * products[k] - maximum) / temperature);
        double logTotal = Probabilities.computeLogSumExp(logits);
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
            double logResponse = logits[k] - logTotal;
            double logRatio = logResponse - StrictMath.log(weights[k]);
            sum += logRatio > 1
                    ? StrictMath.exp(logResponse) - (weights[k] > 0 ? weights[k] * (1 + logRatio) : 0)
                    : weights[k] * (StrictMath.expm1(logRatio) - logRatio);
        }
        return temperature * sum;
    }

    private double computeAcceptedGap() {
        return Math.max(goal.gap(), 1e-13) * payoffs.computeOrdinaryRange();
    }

    StrategyPair getBest() {
        return best;
    }

    double getGap() {
        return bestGap;
    }

    /** A limit is reported even if the gap was reached, since the strategies may then be far from the response. */
    Solution.Stop getStop() {
        return limit.orElse(bestGap <= computeAcceptedGap() ? Solution.Stop.GAP : Solution.Stop.STALLED);
    }
}
