package io.saddlery.games.learning;

import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.numerics.Vectors;

/** The sum of a robust regression's identical rounds: the game multiplied by their total weight. */
final class RobustRoundSum implements RoundSum, ZeroSumGame {
    private final RobustGame game;
    private double totalWeight;

    RobustRoundSum(RobustGame game) {
        this.game = game;
    }

    @Override
    public void add(long round, double weight) {
        totalWeight += weight;
    }

    @Override
    public void clear() {
        totalWeight = 0;
    }

    @Override
    public Game total() {
        return this;
    }

    @Override
    public Domain x() {
        return game.x();
    }

    @Override
    public Domain y() {
        return game.y();
    }

    @Override
    public double value(long round, double[] w, double[] delta) {
        return totalWeight * game.value(round, w, delta);
    }

    @Override
    public void gradient(long round, double[] w, double[] delta, double[] gw, double[] gDelta) {
        game.gradient(round, w, delta, gw, gDelta);
        Vectors.scale(totalWeight, gw);
        Vectors.scale(totalWeight, gDelta);
    }

    @Override
    public void offer(Offers offers) {
        ZeroSumGame.super.offer(offers);
        game.offerSums(offers, () -> totalWeight);
    }

    @Override
    public void persist(State state) {
        totalWeight = state.number("rounds", totalWeight);
    }
}
