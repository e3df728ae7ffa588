package io.saddlery.oracles.matrix;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;

/** Best responses in a bilinear game, each of which is one call of a linear oracle. */
record BilinearResponseOracle(Payoff payoff, LinearOracle oracleX, LinearOracle oracleY, long round)
        implements ResponseOracle {
    @Override
    public Figure computeBestResponse(Seat seat, Strategy opponent, double[] point) {
        double[] cost = computeGradient(seat, point, opponent.atom(0));
        Vectors.scale(seat.sign(), cost);
        seat.pick(oracleX, oracleY).minimise(cost, point);
        return Figure.exact(seat.sign() * evaluatePayoff(seat, point, opponent.atom(0)));
    }

    @Override
    public double[] computePayoffs(Seat seat, double[] point, List<Atom> opponents) {
        double[] payoffs = new double[opponents.size()];
        Atom first = opponents.getFirst();
        double[] gradient = computeGradient(seat.other(), first.point, point);
        double constant = evaluatePayoff(seat, point, first.point) - first.dot(gradient);
        Arrays.setAll(payoffs, k -> constant + opponents.get(k).dot(gradient));
        return payoffs;
    }

    private double evaluatePayoff(Seat seat, double[] own, double[] other) {
        return payoff.value(round, seat.pick(own, other), seat.pick(other, own));
    }

    private double[] computeGradient(Seat seat, double[] own, double[] other) {
        double[] x = seat.pick(own, other);
        double[] y = seat.pick(other, own);
        double[] gx = new double[x.length];
        double[] gy = new double[y.length];
        payoff.gradient(round, x, y, gx, gy);
        return seat.pick(gx, gy);
    }

    @Override
    public Strategy createMixture(List<Atom> atoms, double[] weights) {
        return Atom.computeMean(atoms, weights);
    }

    @Override
    public boolean usesMeans() {
        return true;
    }
}
