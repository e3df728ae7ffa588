package io.saddlery.games.control;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;

/** A controller against a disturbance. Together they are one regulator with the inputs [B C] and an indefinite cost. */
final class LinearQuadraticGame extends ControlGame {
    /** Play starts from the regulator for Q times this factor, which gives it a stability margin. */
    private static final double START_STATE_WEIGHT = 4;

    private final double[][] q;
    private final Input u;
    private final Input v;
    private final double[][] inputs;
    private final double[][] inputCost;

    /** One player's input matrix and input cost. */
    record Input(double[][] effect, double[][] cost) {
        int size() {
            return cost.length;
        }
    }

    LinearQuadraticGame(Plant plant, double[][] q, Input u, Input v, GameContext context) {
        super(
                plant,
                createGainDomain(context, u.size() * plant.stateCount()),
                createGainDomain(context, v.size() * plant.stateCount()),
                plant.computeRegulatorGain(u.effect(), DenseMatrices.scale(START_STATE_WEIGHT, q), u.cost()),
                new double[v.size() * plant.stateCount()]);
        this.q = q;
        this.u = u;
        this.v = v;
        inputs = new double[plant.stateCount()][];
        Arrays.setAll(inputs, i -> Vectors.concatenate(u.effect()[i], v.effect()[i]));
        double[][] negatedCost = DenseMatrices.scale(-1, v.cost());
        inputCost = new double[u.size() + v.size()][];
        Arrays.setAll(
                inputCost,
                i -> i < u.size()
                        ? Vectors.concatenate(u.cost()[i], new double[v.size()])
                        : Vectors.concatenate(new double[u.size()], negatedCost[i - u.size()]));
    }

    @Override
    Payoff createPayoff() {
        ClosedLoop loop = new ClosedLoop(plant, inputs);
        return new Payoff() {
            @Override
            public double value(long round, double[] x, double[] y) {
                close(round, x, y);
                return loop.computeCost(q, inputCost);
            }

            @Override
            public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
                close(round, x, y);
                loop.computeGradient(q, inputCost);
                loop.readGradient(0, gx);
                loop.readGradient(u.size(), gy);
            }

            private void close(long round, double[] x, double[] y) {
                loop.setGain(0, x);
                loop.setGain(u.size(), y);
                loop.computeCovariance(round);
            }
        };
    }

    @Override
    double[][] inputs() {
        return inputs;
    }

    @Override
    boolean choosesGain(Seat seat) {
        return true;
    }

    @Override
    Optional<Riccati.Result> findBestGain(long round, Seat seat, double[] opponent) {
        Input own = seat.pick(u, v);
        Input other = seat.pick(v, u);
        double[][] gain = DenseMatrices.reshape(opponent, plant.stateCount());
        double[][] dynamics = plant.dynamicsAt(round);
        DenseMatrices.addProduct(-1, other.effect(), gain, dynamics);
        double[][] stateCost = DenseMatrices.addCongruence(DenseMatrices.scale(seat.sign(), q), -1, gain, other.cost());
        return new Riccati(dynamics, own.effect(), stateCost, own.cost()).findMinimum();
    }

    @Override
    SaddleSolver createSolver(Capabilities capabilities) {
        return (round, goal) -> new Riccati(plant.dynamicsAt(round), inputs, q, inputCost)
                .findStationaryPoint()
                .filter(stationary -> DenseMatrices.isPositiveDefinite(stationary.cost()))
                .flatMap(stationary -> certify(round, stationary, goal))
                .orElseThrow(() -> new RunFailure("the game has no saddle point, as the disturbance can make the cost"
                        + " infinite; raise Rv, or make C smaller"));
    }

    /** Bounds the value by the two best responses, which does not rely on how the stationary point was found. */
    private Optional<Solution> certify(long round, Riccati.Result stationary, StopCriteria goal) {
        double[] gains = stationary.entries();
        double[] x = Arrays.copyOf(gains, x().dimension());
        double[] y = Arrays.copyOfRange(gains, x.length, gains.length);
        double value = stationary.value();
        return findBestGain(round, Seat.X, y)
                .flatMap(responseX -> findBestGain(round, Seat.Y, x).map(responseY -> {
                    double lower = Math.min(value, responseX.value() - responseX.computeErrorBound());
                    double upper = Math.max(value, responseY.computeErrorBound() - responseY.value());
                    Figure bounds = new Figure(value, lower, upper, Double.isFinite(upper - lower));
                    return createSolution(x, y, bounds, goal, Math.abs(value));
                }));
    }
}
