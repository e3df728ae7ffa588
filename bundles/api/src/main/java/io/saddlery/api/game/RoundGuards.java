package io.saddlery.api.game;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import java.util.function.LongConsumer;

/** Wrappers that pass each round number to a check before they delegate. */
final class RoundGuards {
    private RoundGuards() {}

    static Payoff guardPayoff(Payoff payoff, LongConsumer roundCheck) {
        return new Payoff() {
            @Override
            public double value(long round, double[] x, double[] y) {
                roundCheck.accept(round);
                return payoff.value(round, x, y);
            }

            @Override
            public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
                roundCheck.accept(round);
                payoff.gradient(round, x, y, gx, gy);
            }

            @Override
            public double expected(long round, Strategy x, Strategy y) {
                roundCheck.accept(round);
                return payoff.expected(round, x, y);
            }
        };
    }

    static RoundSum guardRoundSum(RoundSum sum, LongConsumer roundCheck) {
        return new RoundSum() {
            @Override
            public void add(long round, double weight) {
                roundCheck.accept(round);
                sum.add(round, weight);
            }

            @Override
            public void clear() {
                sum.clear();
            }

            @Override
            public Game total() {
                return sum.total();
            }

            @Override
            public void persist(State state) {
                sum.persist(state);
            }
        };
    }

    static LossSum guardLossSum(LossSum sum, LongConsumer roundCheck) {
        return new LossSum() {
            @Override
            public void add(long round, Strategy opponent, double weight) {
                roundCheck.accept(round);
                sum.add(round, opponent, weight);
            }

            @Override
            public void clear() {
                sum.clear();
            }

            @Override
            public Loss total() {
                return sum.total();
            }

            @Override
            public void persist(State state) {
                sum.persist(state);
            }
        };
    }
}
