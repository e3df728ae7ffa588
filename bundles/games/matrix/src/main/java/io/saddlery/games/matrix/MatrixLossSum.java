package io.saddlery.games.matrix;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.loss.AbstractLinearLossSum;

/** One player's sum of linear losses, stored as one vector. */
final class MatrixLossSum extends AbstractLinearLossSum {
    private final Seat seat;

    private final MatrixPayoff payoff;
    private final CompensatedVector sum;
    private final double[] term;

    MatrixLossSum(Seat seat, Domain domain, MatrixPayoff payoff) {
        super(domain);
        this.seat = seat;
        this.payoff = payoff;
        sum = new CompensatedVector(domain.dimension());
        term = new double[domain.dimension()];
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        payoff.gradient(round, seat, payoff.computeMean(seat.other(), opponent), term);
        sum.add(seat.sign() * weight, term);
    }

    @Override
    public void clear() {
        sum.clear();
    }

    @Override
    public double readCoefficients(double[] linear) {
        sum.copyTo(linear);
        return 0;
    }

    @Override
    public void persist(State state) {
        sum.persist(state);
    }
}
