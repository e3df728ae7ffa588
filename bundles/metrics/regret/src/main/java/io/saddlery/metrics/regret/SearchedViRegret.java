package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Product;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.JointOperator;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Estimates vi-regret for any operator by local search. It keeps the sum of the play for each distinct round. */
final class SearchedViRegret implements Observer, Metric, MultiStartMaximiser.SmoothFunction {
    private static final double DIFFERENCE_STEP = 1e-7;

    // Each row is a round, how many rounds have its label, and the sum of their play.
    private static final int HEADER_LENGTH = 2;

    private final Game game;
    private final JointOperator operator;
    private final boolean hasPayoff;
    private final MeanPlay play;
    private final MultiStartMaximiser maximiser;
    private final Map<Long, Integer> rowOfLabel = new HashMap<>();
    private final int rowLength;
    private final double[] operatorValue;
    private final double[] toPlay;
    private final double[] shiftedPoint;
    private final double[] shiftedOperatorValue;
    private double[] rows = new double[0];
    private int length;

    SearchedViRegret(Capabilities capabilities) {
        game = capabilities.require(Game.KEY);
        operator = new JointOperator(capabilities);
        hasPayoff = capabilities.has(Payoff.KEY);
        play = new MeanPlay(game);
        double[] start = Vectors.concatenate(game.start(Seat.X), game.start(Seat.Y));
        maximiser = new MultiStartMaximiser(capabilities.of(Product.of(game.x(), game.y())), start, 1);
        rowLength = HEADER_LENGTH + start.length;
        operatorValue = new double[start.length];
        toPlay = new double[start.length];
        shiftedPoint = new double[start.length];
        shiftedOperatorValue = new double[start.length];
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        int row = rowOfLabel.computeIfAbsent(game.label(round), _ -> appendRow(round));
        rows[row + 1]++;
        double[] point = play.joinMeans(x, y);
        for (int i = 0; i < point.length; i++) {
            rows[row + HEADER_LENGTH + i] += point[i];
        }
    }

    private int appendRow(long round) {
        if (length == rows.length) {
            rows = Arrays.copyOf(rows, 2 * length + rowLength);
        }
        rows[length] = (double) round;
        length += rowLength;
        return length - rowLength;
    }

    @Override
    public Figure figure(long rounds) {
        return maximiser.maximise(this, 1, false);
    }

    @Override
    public double evaluateAt(double[] point, double[] gradient) {
        Arrays.fill(gradient, 0);
        double sum = 0;
        for (int row = 0; row < length; row += rowLength) {
            long round = (long) rows[row];
            double count = rows[row + 1];
            for (int i = 0; i < point.length; i++) {
                toPlay[i] = rows[row + HEADER_LENGTH + i] / count - point[i];
            }
            operator.apply(round, point, operatorValue);
            sum += count * Vectors.dot(operatorValue, toPlay);
            Vectors.addScaled(-count, operatorValue, gradient);
            if (hasPayoff) {
                addByHessian(round, point, count, gradient);
            } else {
                addByCoordinates(round, point, count, gradient);
            }
        }
        return sum;
    }

    /** Adds Jᵀ(z_t − z). With a payoff Jᵀ = SJS, where S negates y, so one finite difference gives it. */
    private void addByHessian(long round, double[] point, double count, double[] gradient) {
        int split = game.x().dimension();
        for (int i = 0; i < point.length; i++) {
            shiftedPoint[i] = point[i] + (i < split ? DIFFERENCE_STEP : -DIFFERENCE_STEP) * toPlay[i];
        }
        operator.apply(round, shiftedPoint, shiftedOperatorValue);
        for (int i = 0; i < point.length; i++) {
            gradient[i] +=
                    (i < split ? count : -count) * (shiftedOperatorValue[i] - operatorValue[i]) / DIFFERENCE_STEP;
        }
    }

    private void addByCoordinates(long round, double[] point, double count, double[] gradient) {
        Vectors.copy(point, shiftedPoint);
        double step = DIFFERENCE_STEP
                * Math.max(Vectors.norm(point) + Vectors.norm(toPlay), Double.MIN_NORMAL / DIFFERENCE_STEP);
        for (int i = 0; i < point.length; i++) {
            shiftedPoint[i] += step;
            operator.apply(round, shiftedPoint, shiftedOperatorValue);
            shiftedPoint[i] = point[i];
            Vectors.addScaled(-1, operatorValue, shiftedOperatorValue);
            gradient[i] += count * Vectors.dot(shiftedOperatorValue, toPlay) / step;
        }
    }

    @Override
    public void persist(State state) {
        rows = state.variableLengthArray("rows", rows, length);
        if (state.isRestoring()) {
            length = rows.length;
            for (int row = 0; row < length; row += rowLength) {
                rowOfLabel.put(game.label((long) rows[row]), row);
            }
        }
    }
}
