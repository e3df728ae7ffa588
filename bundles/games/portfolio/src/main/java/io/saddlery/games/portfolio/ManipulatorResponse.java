package io.saddlery.games.portfolio;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.LogWealthObjective;
import java.util.Arrays;

/**
 * Minimises y's loss by majorisation. A logarithm lies below its tangent, so the loss lies below Σ aᵢ / yᵢ plus a
 * constant, where a is its gradient in 1 / y. That bound has at most twice the loss's curvature, so each exact
 * minimisation of it at least halves the error, for one pass over the days.
 */
final class ManipulatorResponse extends TangentBoundedResponse {
    private static final int MAX_PASSES = 200;
    private static final int MAX_BRACKET_STEPS = 112;
    private static final double TOLERANCE = 0x1p-50;

    private final PortfolioDomains domains;
    private final LogWealthObjective objective;
    private final LinearOracle linearOracle;
    private final double[] marginals;
    private final double[] gradient;
    private final double[] largerResponse;
    private final double[] smallerResponse;
    private double descent;

    ManipulatorResponse(PortfolioDomains domains, LogWealthObjective objective) {
        super(domains.countAssets());
        this.domains = domains;
        this.objective = objective;
        linearOracle = domains.yCapabilities().require(LinearOracle.KEY);
        marginals = new double[domains.countAssets()];
        gradient = new double[marginals.length];
        largerResponse = new double[marginals.length];
        smallerResponse = new double[marginals.length];
    }

    @Override
    double findMinimum(double[] linear, double[] y) {
        double scale = objective.sumWeights() + Vectors.maxAbs(linear);
        double moved = Double.POSITIVE_INFINITY;
        for (int pass = 0; ; pass++) {
            objective.evaluateAt(PortfolioDomains.invert(y, smallerResponse));
            objective.computeMarginals(marginals);
            for (int i = 0; i < y.length; i++) {
                marginals[i] = Math.max(0, marginals[i]);
                gradient[i] = linear[i] - marginals[i] / (y[i] * y[i]);
            }
            descent = domains.computeDescentOfY(linearOracle, gradient, y, largerResponse);
            if (-descent <= TOLERANCE * scale / 4 || moved <= 4 * TOLERANCE || pass == MAX_PASSES) {
                return objective.computeLogWealth(smallerResponse);
            }
            moved = minimiseBound(linear, y);
        }
    }

    @Override
    double computeDescent(double[] linear, double[] point) {
        return descent;
    }

    /** Brackets the multiplier of Σ y = n by halving and interpolating in turn, then meets that sum exactly. */
    private double minimiseBound(double[] linear, double[] y) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < y.length; i++) {
            low = Math.min(low, marginals[i] / Math.pow(1 + domains.spread(), 2) - linear[i]);
            high = Math.max(high, marginals[i] / Math.pow(1 - domains.spread(), 2) - linear[i]);
        }
        Arrays.fill(largerResponse, 1 + domains.spread());
        Arrays.fill(smallerResponse, 1 - domains.spread());
        double above = computeExcess(largerResponse);
        double below = computeExcess(smallerResponse);
        double resolution = (high - low) * TOLERANCE / 16;
        for (int step = 0;
                step < MAX_BRACKET_STEPS
                        && high - low > resolution
                        && Math.min(above, -below) > y.length * TOLERANCE / 4;
                step++) {
            double fraction = step % 2 == 0 ? 0.5 : above / (above - below);
            // Assets that x never held all switch at the lowest multiplier, which is often the answer.
            double multiplier = low + (step == 0 ? resolution / 2 : (high - low) * fraction);
            double excess = computeResponse(linear, multiplier, gradient);
            Vectors.copy(gradient, excess > 0 ? largerResponse : smallerResponse);
            if (excess > 0) {
                low = multiplier;
                above = excess;
            } else {
                high = multiplier;
                below = excess;
            }
        }
        return interpolate(above / (above - below), y);
    }

    /** Moves y to a point between the last two responses, and returns the largest change. */
    private double interpolate(double fraction, double[] y) {
        double moved = 0;
        for (int i = 0; i < y.length; i++) {
            double next = largerResponse[i] + fraction * (smallerResponse[i] - largerResponse[i]);
            moved = Math.max(moved, Math.abs(next - y[i]));
            y[i] = next;
        }
        return moved;
    }

    private double computeResponse(double[] linear, double multiplier, double[] y) {
        double minimum = 1 - domains.spread();
        double maximum = 1 + domains.spread();
        for (int i = 0; i < y.length; i++) {
            double cost = linear[i] + multiplier;
            if (marginals[i] >= cost * maximum * maximum) {
                y[i] = maximum;
            } else {
                y[i] = marginals[i] <= cost * minimum * minimum ? minimum : Math.sqrt(marginals[i] / cost);
            }
        }
        return computeExcess(y);
    }

    private static double computeExcess(double[] y) {
        double sum = 0;
        for (double factor : y) {
            sum += factor - 1;
        }
        return sum;
    }
}
