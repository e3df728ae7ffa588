package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Game;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.DenseQuadraticLoss;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * vi-regret for monotone F_t(z) = M_t z + q_t, where it is the maximum of the concave function Σ ⟨q_t, z_t⟩ − ⟨Σ q_t −
 * M_tᵀz_t, z⟩ − zᵀ(Σ M_t)z. An interval of rounds with one matrix costs one product with it.
 */
final class AffineViRegret implements Observer, Metric {
    private final MetricContext context;
    private final Game game;
    private final AffineOperator operator;
    private final MeanPlay play;
    private final List<Part> parts = new ArrayList<>();
    private final CompensatedVector[] matrixSum;
    private final CompensatedVector linearSum;
    private final CompensatedSum constantSum = new CompensatedSum();

    // The current interval, whose matrix is not in the sums yet.
    private final double[][] matrix;
    private final double[] offset;
    private final CompensatedVector plays;
    private long intervalLength;

    private final double[] playSum;
    private final double[] intervalLinearTerm;

    AffineViRegret(MetricContext context) {
        this.context = context;
        Capabilities capabilities = context.game();
        game = capabilities.require(Game.KEY);
        operator = capabilities.require(AffineOperator.KEY);
        play = new MeanPlay(game);
        int dimension = play.getDimension();
        matrixSum = Stream.generate(() -> new CompensatedVector(dimension))
                .limit(dimension)
                .toArray(CompensatedVector[]::new);
        linearSum = new CompensatedVector(dimension);
        matrix = new double[dimension][dimension];
        offset = new double[dimension];
        plays = new CompensatedVector(dimension);
        playSum = new double[dimension];
        intervalLinearTerm = new double[dimension];
        // With a payoff the coupling is antisymmetric, so the maximum separates by player.
        for (Seat seat : Seat.values()) {
            if (game.domain(seat).dimension() > 0) {
                DenseQuadraticLoss loss = new DenseQuadraticLoss(game.domain(seat));
                parts.add(new Part(
                        seat,
                        seat.pick(0, game.x().dimension()),
                        loss,
                        capabilities.of(loss).require(BestResponse.KEY)));
            }
        }
    }

    private record Part(Seat seat, int from, DenseQuadraticLoss loss, BestResponse best) {}

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        if (round == 1 || game.label(round) != game.label(round - 1)) {
            double[][] next = operator.matrix(round);
            if (!Arrays.deepEquals(next, matrix)) {
                flushInterval();
                for (int i = 0; i < next.length; i++) {
                    Vectors.copy(next[i], matrix[i]);
                }
            }
            operator.offset(round, offset);
        }
        double[] z = play.joinMeans(x, y);
        constantSum.add(Vectors.dot(offset, z));
        linearSum.add(1, offset);
        plays.add(1, z);
        intervalLength++;
    }

    private void flushInterval() {
        computeIntervalTerm();
        linearSum.add(1, intervalLinearTerm);
        for (int i = 0; i < matrix.length; i++) {
            matrixSum[i].add((double) intervalLength, matrix[i]);
        }
        plays.clear();
        intervalLength = 0;
    }

    /** Sets {@link #intervalLinearTerm} to the current interval's −Σ Mᵀz_t. */
    private void computeIntervalTerm() {
        plays.copyTo(playSum);
        Arrays.fill(intervalLinearTerm, 0);
        Vectors.addTransposed(-1, matrix, playSum, intervalLinearTerm);
    }

    @Override
    public Figure figure(long rounds) {
        computeIntervalTerm();
        Figure regret = Figure.exact(constantSum.getValue());
        for (Part part : parts) {
            int from = part.from();
            Arrays.setAll(part.loss().getLinearTerm(), i -> linearSum.get(from + i) + intervalLinearTerm[from + i]);
            double[][] hessian = part.loss().hessian();
            for (int i = 0; i < hessian.length; i++) {
                for (int j = 0; j < hessian.length; j++) {
                    hessian[i][j] = getSumEntry(from + i, from + j) + getSumEntry(from + j, from + i);
                }
            }
            regret = regret.minus(
                    part.best().computeMinimum(context.last(part.seat()).atom(0).clone()));
        }
        return regret;
    }

    private double getSumEntry(int row, int column) {
        return matrixSum[row].get(column) + (double) intervalLength * matrix[row][column];
    }

    @Override
    public void persist(State state) {
        for (int i = 0; i < matrixSum.length; i++) {
            state.part("matrix-sum/" + i, matrixSum[i]);
        }
        state.part("slope-sum", linearSum);
        state.part("constant-sum", constantSum);
        state.array("matrix", matrix);
        state.array("offset", offset);
        state.part("plays", plays);
        intervalLength = state.count("length", intervalLength);
    }
}
