package io.saddlery.oracles.convex;

import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.numerics.Vectors;

/**
 * Adds a ball constraint on some coordinates to another quadratic oracle. The ball's multiplier μ adds μI to its block
 * of the Hessian, and is found by the Illinois method on 1/‖z(μ)‖, which is nearly linear.
 */
final class BallConstrainedOracle implements QuadraticOracle {
    private final QuadraticOracle inner;
    private final ConstraintSet.Part ball;
    private final double[][] shifted;
    private final double[] trial;

    BallConstrainedOracle(QuadraticOracle inner, ConstraintSet.Part ball, int dimension) {
        this.inner = inner;
        this.ball = ball;
        shifted = new double[dimension][dimension];
        trial = new double[dimension];
    }

    @Override
    public boolean minimise(double[][] hessian, double[] linear, double[] point) {
        double scale = Vectors.norm(linear) / ball.radius() + Double.MIN_NORMAL;
        for (int i = 0; i < shifted.length; i++) {
            System.arraycopy(hessian[i], 0, shifted[i], 0, shifted.length);
            scale += hessian[i][i];
        }
        double low = 0;
        double slackAtLow = computeSlack(0, hessian, linear, point);
        if (slackAtLow >= 0) {
            return true;
        }
        double high = scale;
        double slackAtHigh = computeSlack(high, hessian, linear, point);
        while (slackAtHigh < 0) {
            // At this multiplier the problem can be unbounded only in the other coordinates.
            if (slackAtHigh <= -1) {
                return false;
            }
            high *= 16;
            slackAtHigh = computeSlack(high, hessian, linear, point);
        }
        double lastSlack = slackAtHigh;
        for (int iteration = 0;
                iteration < 200 && (lastSlack < 0 || lastSlack > 1e-14) && high - low > 1e-16 * (scale + 4 * high);
                iteration++) {
            double secant = low + (high - low) * slackAtLow / (slackAtLow - slackAtHigh);
            double multiplier = secant > low && secant < high ? secant : (low + high) / 2;
            double slack = computeSlack(multiplier, hessian, linear, point);
            if (slack >= 0) {
                slackAtLow /= lastSlack >= 0 ? 2 : 1;
                high = multiplier;
                slackAtHigh = slack;
            } else {
                slackAtHigh /= lastSlack < 0 ? 2 : 1;
                low = multiplier;
                slackAtLow = slack;
            }
            lastSlack = slack;
        }
        return true;
    }

    /**
     * Returns radius/‖z(μ)‖ − 1, or −1 if there is no minimiser z(μ). If z(μ) is in the ball, it replaces {@code
     * point}.
     */
    private double computeSlack(double multiplier, double[][] hessian, double[] linear, double[] point) {
        for (int i = ball.from(); i < ball.to(); i++) {
            shifted[i][i] = hessian[i][i] + multiplier;
        }
        Vectors.copy(point, trial);
        if (!inner.minimise(shifted, linear, trial)) {
            return -1;
        }
        double slack = ball.radius() / Math.sqrt(Vectors.dot(trial, trial, ball.from(), ball.to())) - 1 + 1e-15;
        if (slack >= 0) {
            Vectors.copy(trial, point);
        }
        return slack;
    }
}
