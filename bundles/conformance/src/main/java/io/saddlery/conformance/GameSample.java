package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.engine.run.Both;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Evaluates a game's first rounds at random points. */
final class GameSample {
    private static final int MAX_ROUNDS = 12;
    private static final int PAIR_COUNT = 60;

    final Capabilities capabilities;
    final Game game;
    final int roundCount;
    private final Both<PointSampler> samplers;
    private final Operator operator;

    /** A point of both domains in one round, with the operator's value there. */
    record Evaluation(long round, Both<double[]> point, Both<double[]> operator) {
        double[] joinedPoint() {
            return Vectors.concatenate(point.x(), point.y());
        }

        double[] joinedOperator() {
            return Vectors.concatenate(operator.x(), operator.y());
        }

        /** Returns a player's loss if it alone moves from this point to {@code action}. */
        double computeLoss(Payoff payoff, Seat seat, double[] action) {
            return seat.sign() * payoff.value(round, seat.pick(action, point.x()), seat.pick(point.y(), action));
        }
    }

    GameSample(Capabilities capabilities) {
        this.capabilities = capabilities;
        game = capabilities.require(Game.KEY);
        operator = capabilities.require(Operator.KEY);
        Optional<Adversary> adversary = capabilities.find(Adversary.KEY);
        // An adaptive game need store only its latest round.
        roundCount = adversary.isPresent()
                ? 1
                : (int) Math.min(MAX_ROUNDS, game.rounds().orElse(MAX_ROUNDS));
        samplers = Both.of(seat -> PointSampler.of(capabilities, seat, new RandomStream(0)));
        adversary.ifPresent(
                present -> present.observe(1, Strategy.pure(samplePoint(Seat.X)), Strategy.pure(samplePoint(Seat.Y))));
    }

    double[] samplePoint(Seat seat) {
        return samplers.get(seat).sampleInterior();
    }

    /** Returns boundary and interior points in turn. */
    List<double[]> samplePoints(Seat seat, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> i % 2 == 0 ? samplers.get(seat).sampleBoundary() : samplePoint(seat))
                .toList();
    }

    Evaluation evaluate(long round, double[] x, double[] y) {
        // Callers reuse their buffers, so the output is not cleared.
        Both<double[]> out = new Both<>(Vectors.filled(x.length, Double.NaN), Vectors.filled(y.length, Double.NaN));
        operator.apply(round, x, y, out.x(), out.y());
        return new Evaluation(round, new Both<>(x, y), out);
    }

    Evaluation evaluateAtRandomPoint(long round) {
        return evaluate(round, samplePoint(Seat.X), samplePoint(Seat.Y));
    }

    /** Calls the check on pairs of points. Both points of a pair are evaluated in the same round. */
    void forEachPair(BiConsumer<Evaluation, Evaluation> check) {
        for (int pair = 0; pair < PAIR_COUNT; pair++) {
            long round = 1L + pair % roundCount;
            check.accept(evaluateAtRandomPoint(round), evaluateAtRandomPoint(round));
        }
    }
}
