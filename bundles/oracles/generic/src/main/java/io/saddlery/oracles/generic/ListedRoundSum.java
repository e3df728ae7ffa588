package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.curvature.ConvexityModulus;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.BatchPayoff;
import java.util.List;

/** The sum of any game's rounds, as a list with one term for each label. */
final class ListedRoundSum implements RoundSum {
    private static final double[] NO_POINT = {};

    /** The properties that a sum inherits. Constants are excluded, as they change with each added round. */
    private static final List<Key<Property>> INHERITED_PROPERTIES =
            List.of(Property.CONVEX_CONCAVE, Property.MONOTONE, Property.BILINEAR, Property.SEPARABLE);

    private final Capabilities capabilities;
    private final Game game;
    private final WeightedTerms terms;
    private final Game total = new SummedGame();

    ListedRoundSum(Capabilities capabilities) {
        this.capabilities = capabilities;
        game = capabilities.require(Game.KEY);
        terms = new WeightedTerms(game, 0);
    }

    @Override
    public void add(long round, double weight) {
        terms.add(round, NO_POINT, weight);
    }

    @Override
    public void clear() {
        terms.clear();
    }

    @Override
    public Game total() {
        return total;
    }

    @Override
    public void persist(State state) {
        terms.persist(state);
    }

    private final class SummedGame implements Game {
        @Override
        public Domain x() {
            return game.x();
        }

        @Override
        public Domain y() {
            return game.y();
        }

        @Override
        public long label(long round) {
            return 0;
        }

        @Override
        public double[] start(Seat seat) {
            return game.start(seat);
        }

        @Override
        public void offer(Offers offers) {
            if (capabilities.has(Payoff.KEY)) {
                offers.supply(Payoff.KEY, () -> new SummedPayoff(capabilities.require(Payoff.KEY)));
            }
            offers.supply(Operator.KEY, () -> new SummedOperator(capabilities.require(Operator.KEY), -1));
            offers.supply(ConvexityModulus.KEY, () -> ConvexityModulus.ofSum(capabilities, terms::getTotalWeight));
            offers.derive(
                    Enclosure.OfPayoff.KEY,
                    _ -> capabilities.find(Enclosure.OfPayoff.KEY).map(SummedEnclosure::new));
            for (Seat seat : Seat.values()) {
                offers.derive(
                        LossSum.key(seat),
                        _ -> capabilities
                                .find(LossSum.key(seat))
                                .filter(own -> !(own instanceof ListedLossSum))
                                .map(SummedLosses::new));
            }
            for (Key<Property> property : INHERITED_PROPERTIES) {
                offers.derive(property, _ -> capabilities.find(property));
            }
        }
    }

    /** Delegates to the game's own loss sum, to keep its structure and its best response. */
    private final class SummedLosses implements LossSum {
        private final LossSum each;

        SummedLosses(LossSum each) {
            this.each = each;
        }

        @Override
        public void add(long round, Strategy opponent, double weight) {
            for (int term = 0; term < terms.size(); term++) {
                each.add(terms.getRound(term), opponent, weight * terms.getWeight(term));
            }
        }

        @Override
        public void clear() {
            each.clear();
        }

        @Override
        public Loss total() {
            return each.total();
        }

        @Override
        public void persist(State state) {
            each.persist(state);
        }
    }

    private final class SummedEnclosure implements Enclosure.OfPayoff {
        private final Enclosure.OfPayoff each;

        SummedEnclosure(Enclosure.OfPayoff each) {
            this.each = each;
        }

        @Override
        public void addTo(Enclosure.Cell cell, long round, Seat seat, double[] opponent, double weight) {
            for (int term = 0; term < terms.size(); term++) {
                each.addTo(cell, terms.getRound(term), seat, opponent, weight * terms.getWeight(term));
            }
        }

        @Override
        public int terms() {
            return terms.size();
        }
    }

    private final class SummedOperator implements Operator {
        private final Operator each;
        private final CompensatedVector sumX = new CompensatedVector(game.x().dimension());
        private final CompensatedVector sumY = new CompensatedVector(game.y().dimension());

        private final WeightedTerms.BatchView batchView = terms.new BatchView(capabilities, BatchPayoff.JOINT);
        private final double[] joint =
                new double[game.x().dimension() + game.y().dimension()];
        private final double[] gradient = new double[joint.length];
        private final double signY;

        /** @param signY the sign of the payoff's gradient in y's block of {@code each} */
        SummedOperator(Operator each, double signY) {
            this.each = each;
            this.signY = signY;
        }

        private double[] joinPoint(double[] x, double[] y) {
            Vectors.copy(x, joint);
            System.arraycopy(y, 0, joint, x.length, y.length);
            return joint;
        }

        @Override
        public void apply(long round, double[] x, double[] y, double[] fx, double[] fy) {
            BatchPayoff batch = batchView.findBatch();
            if (batch != null) {
                batch.computeGradient(joinPoint(x, y), gradient);
                System.arraycopy(gradient, 0, fx, 0, fx.length);
                System.arraycopy(gradient, fx.length, fy, 0, fy.length);
                Vectors.scale(signY, fy);
                return;
            }
            sumX.clear();
            sumY.clear();
            for (int term = 0; term < terms.size(); term++) {
                each.apply(terms.getRound(term), x, y, fx, fy);
                sumX.add(terms.getWeight(term), fx);
                sumY.add(terms.getWeight(term), fy);
            }
            sumX.copyTo(fx);
            sumY.copyTo(fy);
        }
    }

    private final class SummedPayoff implements Payoff {
        private final Payoff each;
        private final SummedOperator gradients;
        private final CompensatedSum sum = new CompensatedSum();

        SummedPayoff(Payoff each) {
            this.each = each;
            gradients = new SummedOperator(each::gradient, 1);
        }

        @Override
        public double value(long round, double[] x, double[] y) {
            BatchPayoff batch = gradients.batchView.findBatch();
            if (batch != null) {
                return batch.computeValue(gradients.joinPoint(x, y));
            }
            sum.clear();
            for (int term = 0; term < terms.size(); term++) {
                sum.add(terms.getWeight(term) * each.value(terms.getRound(term), x, y));
            }
            return sum.getValue();
        }

        @Override
        public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
            gradients.apply(round, x, y, gx, gy);
        }
    }
}
