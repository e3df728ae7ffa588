package io.saddlery.numerics.market;

import io.saddlery.api.Key;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.market.Market;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Tracks the wealth of a portfolio that is traded to new weights before each round, and drifts during it. The weight of
 * an unlisted asset is cash, which costs no fee.
 */
public final class WealthTracker implements Observer {
    /** A run's one tracker, which its recorder and its metrics share. */
    public static final Key<WealthTracker> KEY = Key.restricted(WealthTracker.class, "the wealth of a run");

    private final Market market;
    private final double fee;
    private final double[] held;
    private final double[] ones;
    private final double[] manipulated;
    private final double[] meanX;
    private final double[] meanY;
    private long lastRound;
    private double turnover;
    private double growth = 1;

    public WealthTracker(Market market) {
        this.market = market;
        fee = market.terms().fee();
        held = market.terms().holdings().clone();
        ones = Vectors.filled(held.length, 1);
        manipulated = new double[held.length];
        meanX = new double[held.length];
        meanY = new double[held.length];
    }

    /** Does nothing if the round has just been observed, so that each user of a shared tracker can call it. */
    @Override
    public void observe(long round, Strategy x, Strategy y) {
        if (round == lastRound) {
            return;
        }
        lastRound = round;
        int[] unlisted = market.unlistedAssets(round);
        double[] relatives = market.priceRelatives(round);
        if (x.isPure() && y.isPure()) {
            growth = trade(x.atom(0), unlisted, applyManipulation(relatives, y.atom(0)));
        } else {
            x.mean(meanX);
            y.mean(meanY);
            trade(meanX, unlisted, applyManipulation(relatives, meanY));
            growth = Math.exp(computeExpectedLog(relatives, x, y));
        }
        growth *= 1 - fee * turnover;
    }

    private double[] applyManipulation(double[] relatives, double[] y) {
        if (Arrays.equals(y, ones)) {
            return relatives;
        }
        for (int i = 0; i < manipulated.length; i++) {
            manipulated[i] = relatives[i] / y[i];
        }
        return manipulated;
    }

    /** Trades to the weights, lets them drift, and returns the factor by which prices changed wealth. */
    private double trade(double[] weights, int[] unlisted, double[] relatives) {
        for (int asset : unlisted) {
            held[asset] = weights[asset];
        }
        double traded = 0;
        double gross = 0;
        for (int i = 0; i < held.length; i++) {
            traded += Math.abs(weights[i] - held[i]);
            held[i] = weights[i] * relatives[i];
            gross += held[i];
        }
        Vectors.scale(1 / gross, held);
        for (int asset : unlisted) {
            held[asset] = 0;
        }
        turnover = traded;
        return gross;
    }

    private double computeExpectedLog(double[] relatives, Strategy x, Strategy y) {
        double sum = 0;
        for (int j = 0; j < y.size(); j++) {
            double[] effective = applyManipulation(relatives, y.atom(j));
            for (int i = 0; i < x.size(); i++) {
                sum += x.weight(i) * y.weight(j) * Math.log(Vectors.dot(x.atom(i), effective));
            }
        }
        return sum;
    }

    /** Returns the factor by which the last round changed wealth, after its fee. */
    public double getGrowth() {
        return growth;
    }

    /** Returns the fraction of wealth bought plus the fraction sold before the last round. */
    public double getTurnover() {
        return turnover;
    }

    @Override
    public void persist(State state) {
        state.array("held", held);
    }
}
