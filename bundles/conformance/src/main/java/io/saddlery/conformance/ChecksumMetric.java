package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import java.util.Optional;
import java.util.function.LongConsumer;

/**
 * A metric whose value is a hash of every play so far and, against an adaptive game, of the
 * operator at each play. Runs with equal checksums played the same rounds.
 *
 * @param afterRound called after each round, with its number
 */
record ChecksumMetric(LongConsumer afterRound) implements MetricFactory<Descriptor.None> {
    static final String NAME = "conformance-checksum";

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(NAME, "A hash of the play, with which the conformance suite compares runs.");
    }

    @Override
    public Metric create(Descriptor.None none, MetricContext context) {
        Checksum checksum = context.tally(Checksum.class, () -> new Checksum(context.game()));
        return _ -> Figure.exact((double) hash(hash(checksum.value, context.last(Seat.X)), context.last(Seat.Y)));
    }

    private static long hash(long seed, Strategy strategy) {
        long hash = seed;
        for (int i = 0; i < strategy.size(); i++) {
            hash = hash(hash(hash, strategy.weight(i)), strategy.atom(i));
        }
        return hash;
    }

    private static long hash(long seed, double[] values) {
        long hash = seed;
        for (double value : values) {
            hash = hash(hash, value);
        }
        return hash;
    }

    /** The result has 52 bits, so that a double holds it exactly. */
    private static long hash(long seed, double value) {
        return RandomStream.mix(seed + RandomStream.GAMMA + Double.doubleToLongBits(value)) >>> 12;
    }

    private final class Checksum implements Observer {
        private final Optional<Operator> adaptiveOperator;
        private final double[] fx;
        private final double[] fy;
        private long value;

        Checksum(Capabilities game) {
            adaptiveOperator = game.has(Adversary.KEY) ? game.find(Operator.KEY) : Optional.empty();
            fx = new double[game.require(Game.KEY).x().dimension()];
            fy = new double[game.require(Game.KEY).y().dimension()];
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            value = hash(hash(value, x), y);
            if (adaptiveOperator.isPresent()) {
                adaptiveOperator.get().apply(round, x.atom(0), y.atom(0), fx, fy);
                value = hash(hash(value, fx), fy);
            }
            afterRound.accept(round);
        }

        @Override
        public void persist(State state) {
            value = state.count("checksum", value);
        }
    }
}
