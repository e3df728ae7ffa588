package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Product;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.ExactVariation;
import io.saddlery.numerics.gap.SplitBuffers;
import org.osgi.service.component.annotations.Component;

/** V′_T = Σ max |f_t − f_{t−1}|, of OMMO's section 4. */
@Component
public final class PayoffVariation implements MetricFactory<Descriptor.None> {
    private static final String NAME = "payoff-variation";

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(NAME, "V′_T: how much the payoff changes between rounds.")
                .needing(Payoff.KEY)
                .with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        RoundTotals changes = RoundTotals.sumOverChanges(
                context, NAME, () -> RoundTotals.Sums.createSingle(context.game(), PayoffVariation::createTerm));
        return rounds -> Figures.clampNonNegative(changes.getTotal(0));
    }

    private static RoundTotals.Term createTerm(Capabilities game) {
        if (game.has(ExactVariation.KEY)) {
            ExactVariation variation = game.require(ExactVariation.KEY);
            return round -> Figure.exact(variation.computeMaxPayoffChange(round));
        }
        Game rules = game.require(Game.KEY);
        for (Seat seat : Seat.values()) {
            if (game.has(Property.BILINEAR) && game.of(rules.domain(seat)).has(Simplex.KEY)) {
                return createVertexTerm(
                        new LossChange(game, seat.other()), rules.domain(seat).dimension());
            }
        }
        return new JointChange(game, rules);
    }

    /** A bilinear function has its extremes at vertices, and those of a simplex can be enumerated. */
    private static RoundTotals.Term createVertexTerm(LossChange change, int count) {
        Strategy vertex = new Strategy(count);
        return round -> {
            Figure maximum = Figure.exact(0);
            for (int i = 0; i < count; i++) {
                vertex.atom(0)[i] = 1;
                change.selectRound(round, vertex);
                maximum = Figures.max(maximum, Figures.max(change.computeMaximum(1), change.computeMaximum(-1)));
                vertex.atom(0)[i] = 0;
            }
            return maximum;
        };
    }

    /** Searches over x and y together. */
    private static final class JointChange implements RoundTotals.Term, MultiStartMaximiser.SmoothFunction {
        // Two instances, because a game may cache its latest round in each.
        private final JointGradient current;
        private final JointGradient previous;
        private final LinearChangeDetector detector;
        private final MultiStartMaximiser maximiser;
        private final LinearModel linearModel;
        private final double[] previousGradient;
        private long round;

        JointChange(Capabilities game, Game rules) {
            current = new JointGradient(game);
            previous = new JointGradient(game);
            detector = new LinearChangeDetector(game);
            double[] start = Vectors.concatenate(rules.start(Seat.X), rules.start(Seat.Y));
            maximiser = new MultiStartMaximiser(game.of(Product.of(rules.x(), rules.y())), start, 8);
            linearModel = new LinearModel(start);
            previousGradient = new double[start.length];
        }

        @Override
        public Figure evaluateRound(long later) {
            round = later;
            if (!detector.isLinear(round)) {
                return Figures.max(maximiser.maximise(this, 1, false), maximiser.maximise(this, -1, false));
            }
            linearModel.fitTo(this);
            return Figures.max(maximiser.maximise(linearModel, 1, true), maximiser.maximise(linearModel, -1, true));
        }

        @Override
        public double evaluateAt(double[] point, double[] gradient) {
            current.computeGradient(round, point, gradient);
            previous.computeGradient(round - 1, point, previousGradient);
            Vectors.addScaled(-1, previousGradient, gradient);
            return current.computeValue(round) - previous.computeValue(round - 1);
        }
    }

    /** The payoff on z = (x, y). */
    private static final class JointGradient {
        private final Payoff payoff;
        private final SplitBuffers point;
        private final SplitBuffers gradient;

        JointGradient(Capabilities game) {
            payoff = game.require(Payoff.KEY);
            point = SplitBuffers.of(game.require(Game.KEY));
            gradient = SplitBuffers.of(game.require(Game.KEY));
        }

        void computeGradient(long round, double[] z, double[] out) {
            point.split(z);
            payoff.gradient(round, point.x(), point.y(), gradient.x(), gradient.y());
            gradient.join(out);
        }

        /** The payoff at the point of the last gradient. */
        double computeValue(long round) {
            return payoff.value(round, point.x(), point.y());
        }
    }
}
