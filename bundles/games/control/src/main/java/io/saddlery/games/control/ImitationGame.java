package io.saddlery.games.control;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;

/** The imitation game: x is a gain, and y weights the states and inputs to maximise x's cost above the expert's. */
final class ImitationGame extends ControlGame {
    private final double[][] b;
    private final double[] expert;
    private final double gamma;
    private final int states;
    private final int inputs;

    ImitationGame(Plant plant, double[][] b, double[] expert, double gamma, Domain weights, GameContext context) {
        super(
                plant,
                createGainDomain(context, expert.length),
                weights,
                plant.computeRegulatorGain(
                        b, DenseMatrices.identity(plant.stateCount(), 1), DenseMatrices.identity(b[0].length, 1)),
                Vectors.filled(weights.dimension(), 1));
        this.b = b;
        this.expert = expert;
        this.gamma = gamma;
        states = plant.stateCount();
        inputs = b[0].length;
    }

    @Override
    Payoff createPayoff() {
        return new ExcessCost();
    }

    @Override
    double[][] inputs() {
        return b;
    }

    @Override
    boolean choosesGain(Seat seat) {
        return seat == Seat.X;
    }

    @Override
    Optional<Riccati.Result> findBestGain(long round, Seat seat, double[] weights) {
        return new Riccati(
                        plant.dynamicsAt(round),
                        b,
                        fillDiagonal(weights, 0, new double[states][states]),
                        fillDiagonal(weights, states, new double[inputs][inputs]))
                .findMinimum();
    }

    private static double[][] fillDiagonal(double[] weights, int first, double[][] out) {
        for (int i = 0; i < out.length; i++) {
            out[i][i] = weights[first + i];
        }
        return out;
    }

    /** Maximises the payoff of x's best response, which is concave in the weights, then bounds both responses. */
    @Override
    SaddleSolver createSolver(Capabilities capabilities) {
        return (round, goal) -> {
            DualLoss dualLoss = new DualLoss(round);
            double[] weights = start(Seat.Y);
            capabilities.of(dualLoss).require(BestResponse.KEY).minimise(null, weights);
            Riccati.Result response = dualLoss.computeBestResponse(weights);
            double[] gain = response.entries();
            Payoff payoff = createPayoff();
            double value = payoff.value(round, gain, weights);
            // The payoff is separable in the weights, with curvature −γ, so one projected Newton step maximises it.
            double[] bestWeights = new double[weights.length];
            payoff.gradient(round, gain, weights, new double[gain.length], bestWeights);
            Arrays.setAll(bestWeights, i -> weights[i] + bestWeights[i] / gamma);
            capabilities.of(y()).require(Projection.KEY).project(bestWeights);
            double upper = Math.max(value, payoff.value(round, gain, bestWeights));
            double lower = value - response.computeErrorBound();
            Figure bounds = new Figure(value, lower, upper, Double.isFinite(lower));
            return createSolution(gain, weights, bounds, goal, gamma + Math.abs(value));
        };
    }

    /** Minus the payoff of x's best response, as a convex function of the weights. */
    private final class DualLoss implements Loss {
        private final Payoff payoff = createPayoff();
        private final long round;

        DualLoss(long round) {
            this.round = round;
        }

        Riccati.Result computeBestResponse(double[] weights) {
            return findBestGain(round, Seat.X, weights)
                    .orElseThrow(() -> new RunFailure("no policy stabilises the drifted system; reduce 'drift'"));
        }

        @Override
        public Domain domain() {
            return y();
        }

        @Override
        public boolean isConvex() {
            return true;
        }

        @Override
        public double value(double[] weights) {
            return -payoff.value(round, computeBestResponse(weights).entries(), weights);
        }

        @Override
        public void gradient(double[] weights, double[] out) {
            payoff.gradient(round, computeBestResponse(weights).entries(), weights, new double[expert.length], out);
            Vectors.scale(-1, out);
        }
    }

    private final class ExcessCost implements Payoff {
        private final ClosedLoop policyLoop = new ClosedLoop(plant, b);
        private final ClosedLoop expertLoop = new ClosedLoop(plant, b);
        private final double[][] q = new double[states][states];
        private final double[][] r = new double[inputs][inputs];
        private double expertLoopScale = Double.NaN;

        private void computeCovariances(long round, double[] x) {
            if (plant.scaleAt(round) != expertLoopScale) {
                expertLoopScale = Double.NaN;
                expertLoop.setGain(0, expert);
                expertLoop.computeCovariance(round);
                expertLoopScale = plant.scaleAt(round);
            }
            policyLoop.setGain(0, x);
            policyLoop.computeCovariance(round);
        }

        private double excessEnergy(int i) {
            return i < states
                    ? policyLoop.stateEnergy(i) - expertLoop.stateEnergy(i)
                    : policyLoop.inputEnergy(i - states) - expertLoop.inputEnergy(i - states);
        }

        @Override
        public double value(long round, double[] x, double[] y) {
            computeCovariances(round, x);
            double value = 0;
            for (int i = 0; i < y.length; i++) {
                value += y[i] * excessEnergy(i) - gamma / 2 * (y[i] - 1) * (y[i] - 1);
            }
            return value;
        }

        @Override
        public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
            computeCovariances(round, x);
            for (int i = 0; i < y.length; i++) {
                gy[i] = excessEnergy(i) - gamma * (y[i] - 1);
            }
            policyLoop.computeGradient(fillDiagonal(y, 0, q), fillDiagonal(y, states, r));
            policyLoop.readGradient(0, gx);
        }
    }
}
