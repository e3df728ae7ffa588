package io.saddlery.feedback;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.game.Game;

/** Draws one player's pure strategy: a vertex on a simplex, and otherwise an atom of its play. */
final class ActionSampler {
    private final boolean simplex;
    private final double[] vertex;
    private int action = -1;

    /** Takes its source as an argument, because a capturing lambda would be allocated in each round. */
    @FunctionalInterface
    private interface WeightReader<T> {
        double getWeight(T source, int index);
    }

    ActionSampler(Capabilities game, Seat seat) {
        Domain domain = game.require(Game.KEY).domain(seat);
        simplex = game.of(domain).has(Simplex.KEY);
        vertex = new double[simplex ? domain.dimension() : 0];
    }

    boolean isSimplex() {
        return simplex;
    }

    /** Returns the index of the last vertex drawn, or −1 off a simplex. */
    int getAction() {
        return action;
    }

    /** Returns the drawn point, which is read-only and valid until the next call. */
    double[] sample(Strategy play, RandomStream random) {
        double[] atom = play.atom(play.isPure() ? 0 : sampleIndex(play, play.size(), Strategy::weight, random));
        if (!simplex) {
            return atom;
        }
        vertex[Math.max(action, 0)] = 0;
        action = sampleIndex(atom, atom.length, (weights, index) -> weights[index], random);
        vertex[action] = 1;
        return vertex;
    }

    /** Rounding can leave the sum below 1, so the result is always an index with positive probability. */
    private static <T> int sampleIndex(T source, int count, WeightReader<T> reader, RandomStream random) {
        double remaining = random.nextDouble();
        int lastPositive = 0;
        for (int i = 0; i < count && remaining >= 0; i++) {
            double weight = reader.getWeight(source, i);
            if (weight > 0) {
                remaining -= weight;
                lastPositive = i;
            }
        }
        return lastPositive;
    }
}
