package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.curvature.ConvexityModulus;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.Game;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLossSum;
import io.saddlery.numerics.loss.BatchPayoff;

/** A player's summed loss in any game, as a list with one term for each round label and opponent action. */
final class ListedLossSum extends AbstractLossSum {
    private final Capabilities game;
    private final Seat seat;
    private final double sign;
    private final PlayerPayoff payoff;
    private final WeightedTerms terms;
    private final WeightedTerms.BatchView batchView;
    private final CompensatedSum values = new CompensatedSum();
    private final CompensatedVector gradients;

    ListedLossSum(Capabilities game, Seat seat) {
        Game rounds = game.require(Game.KEY);
        super(rounds.domain(seat), game.has(Property.CONVEX_CONCAVE));
        this.game = game;
        this.seat = seat;
        sign = seat.sign();
        payoff = new PlayerPayoff(game, seat);
        terms = new WeightedTerms(rounds, rounds.domain(seat.other()).dimension());
        batchView = terms.new BatchView(game, seat.pick(BatchPayoff.X, BatchPayoff.Y));
        gradients = new CompensatedVector(domain().dimension());
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        for (int i = 0; i < opponent.size(); i++) {
            terms.add(round, opponent.atom(i), weight * opponent.weight(i));
        }
    }

    @Override
    public void clear() {
        terms.clear();
    }

    @Override
    public double value(double[] point) {
        BatchPayoff batch = batchView.findBatch();
        if (batch != null) {
            return sign * batch.computeValue(point);
        }
        values.clear();
        for (int term = 0; term < terms.size(); term++) {
            values.add(
                    sign * terms.getWeight(term) * payoff.evaluate(terms.getRound(term), point, terms.getPoint(term)));
        }
        return values.getValue();
    }

    @Override
    public void gradient(double[] point, double[] out) {
        BatchPayoff batch = batchView.findBatch();
        if (batch != null) {
            batch.computeGradient(point, out);
            Vectors.scale(sign, out);
            return;
        }
        gradients.clear();
        for (int term = 0; term < terms.size(); term++) {
            payoff.computeGradient(terms.getRound(term), point, terms.getPoint(term), out);
            gradients.add(sign * terms.getWeight(term), out);
        }
        gradients.copyTo(out);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(ConvexityModulus.KEY, () -> ConvexityModulus.ofSum(game, terms::getTotalWeight));
        offers.derive(Enclosure.KEY, _ -> game.find(Enclosure.OfPayoff.KEY).map(this::enclosure));
    }

    private Enclosure enclosure(Enclosure.OfPayoff each) {
        return new Enclosure() {
            @Override
            public void addTo(Cell cell) {
                for (int term = 0; term < terms.size(); term++) {
                    each.addTo(cell, terms.getRound(term), seat, terms.getPoint(term), sign * terms.getWeight(term));
                }
            }

            @Override
            public int terms() {
                return terms.size() * each.terms();
            }
        };
    }

    @Override
    public void persist(State state) {
        terms.persist(state);
    }
}
