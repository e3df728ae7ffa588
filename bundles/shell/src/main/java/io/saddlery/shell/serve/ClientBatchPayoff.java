package io.saddlery.shell.serve;

import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.loss.BatchPayoff;
import java.util.Arrays;
import java.util.List;

/** Sums the rounds of a client's payoff with one callback for many terms, since the round trips dominate its cost. */
final class ClientBatchPayoff implements BatchPayoff {
    /** Bounds the numbers in one callback, and so its memory. */
    private static final int MAX_BATCH_NUMBERS = 1 << 16;

    private final ClientPayoff payoff;
    private final Game game;
    /** The players whose actions form a point, in order. */
    private final List<Seat> variableSeats;

    private final int batchSize;
    private long[] rounds = {};
    private double[] weights = {};
    private double[][] opponents = {};
    private int termCount;

    ClientBatchPayoff(ClientPayoff payoff, Game game, Seat... variableSeats) {
        this.payoff = payoff;
        this.game = game;
        this.variableSeats = List.of(variableSeats);
        batchSize = Math.max(
                1, MAX_BATCH_NUMBERS / (1 + game.x().dimension() + game.y().dimension()));
    }

    @Override
    public boolean setTerms(
            long[] newRounds, double[] newWeights, double[][] newOpponents, int count, int unchangedCount) {
        rounds = newRounds;
        weights = newWeights;
        opponents = newOpponents;
        termCount = count;
        return true;
    }

    @Override
    public double computeValue(double[] point) {
        CompensatedSum sum = new CompensatedSum();
        for (int from = 0; from < termCount; from += batchSize) {
            int to = Math.min(termCount, from + batchSize);
            double[] values = payoff.computeValues(
                    Arrays.copyOfRange(rounds, from, to),
                    gatherActions(Seat.X, point, from, to),
                    gatherActions(Seat.Y, point, from, to));
            for (int term = from; term < to; term++) {
                sum.add(weights[term] * values[term - from]);
            }
        }
        return sum.getValue();
    }

    @Override
    public void computeGradient(double[] point, double[] out) {
        CompensatedVector sum = new CompensatedVector(out.length);
        for (int from = 0; from < termCount; from += batchSize) {
            int to = Math.min(termCount, from + batchSize);
            ClientPayoff.Gradients gradients = payoff.computeGradients(
                    Arrays.copyOfRange(rounds, from, to),
                    gatherActions(Seat.X, point, from, to),
                    gatherActions(Seat.Y, point, from, to));
            for (int term = from; term < to; term++) {
                for (Seat seat : variableSeats) {
                    int dimension = game.domain(seat).dimension();
                    System.arraycopy(
                            seat.pick(gradients.x(), gradients.y()),
                            (term - from) * dimension,
                            out,
                            getOffset(seat),
                            dimension);
                }
                sum.add(weights[term], out);
            }
        }
        sum.copyTo(out);
    }

    /** Returns one player's action in each of the terms {@code [from, to)}, concatenated. */
    private double[] gatherActions(Seat seat, double[] point, int from, int to) {
        int dimension = game.domain(seat).dimension();
        boolean isVariable = variableSeats.contains(seat);
        double[] actions = new double[(to - from) * dimension];
        for (int term = from; term < to; term++) {
            System.arraycopy(
                    isVariable ? point : opponents[term],
                    isVariable ? getOffset(seat) : 0,
                    actions,
                    (term - from) * dimension,
                    dimension);
        }
        return actions;
    }

    /** Returns the index in a point of a variable player's first coordinate. */
    private int getOffset(Seat seat) {
        return seat == variableSeats.getFirst() ? 0 : game.x().dimension();
    }
}
