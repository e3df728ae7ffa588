package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.ExactVariation;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;
import org.osgi.service.component.annotations.Component;

/** U_T = Σ max (g*_{t+1} − g*_t), of OMMO's theorem 3. */
@Component
public final class DynamicGapVariation implements MetricFactory<Descriptor.None> {
    private static final String NAME = "dynamic-gap-variation";

    /** Above this L₁/λ, best responses move so abruptly that the gap's change has narrow peaks. */
    private static final double MAX_CONDITION_NUMBER = 16;

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(NAME, "U_T: how much a point's duality gap can increase between rounds.")
                .needing(LossSum.X, LossSum.Y)
                .with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        RoundTotals changes = RoundTotals.sumOverChanges(
                context, NAME, () -> RoundTotals.Sums.createSingle(context.game(), DynamicGapVariation::createTerm));
        return rounds -> changes.getTotal(0);
    }

    private static RoundTotals.Term createTerm(Capabilities game) {
        if (game.has(ExactVariation.KEY)) {
            ExactVariation variation = game.require(ExactVariation.KEY);
            return round -> Figure.exact(variation.computeMaxGapIncrease(round));
        }
        // g* is x's worst-case loss plus y's, so the maximum separates by player.
        WorstLossIncrease[] players = {new WorstLossIncrease(game, Seat.X), new WorstLossIncrease(game, Seat.Y)};
        AdaptiveParallelLoop loop = new AdaptiveParallelLoop(game.workerPool(), (part, _) -> players[part].maximise());
        return round -> {
            for (WorstLossIncrease player : players) {
                player.round = round;
            }
            loop.run(players.length);
            return players[0].maximum.plus(players[1].maximum);
        };
    }

    private static final class WorstLossIncrease implements MultiStartMaximiser.SmoothFunction {
        private final WorstLoss current;
        private final WorstLoss previous;
        private final MultiStartMaximiser maximiser;
        private final LinearChangeDetector detector;
        private final double[] previousGradient;
        private final boolean wellConditioned;
        private long round;
        private Figure maximum = Figure.exact(0);

        WorstLossIncrease(Capabilities game, Seat seat) {
            current = WorstLoss.create(game, seat);
            previous = WorstLoss.create(game, seat);
            maximiser = MultiStartMaximiser.createForPlayer(game, seat);
            detector = new LinearChangeDetector(game);
            double lambda =
                    game.find(StronglyConvex.KEY).map(StronglyConvex::lambda).orElse(0.0);
            wellConditioned = game.find(Smooth.KEY)
                    .filter(smooth -> smooth.exponent() == 1 && smooth.constant() <= MAX_CONDITION_NUMBER * lambda)
                    .isPresent();
            previousGradient = new double[game.require(Game.KEY).domain(seat).dimension()];
        }

        void maximise() {
            current.selectRound(round);
            previous.selectRound(round - 1);
            // With equal matrices the quadratic terms cancel wherever both rounds' responses lie on the same face.
            Figure increase = detector.isLinear(round)
                    ? maximiser.maximiseNearlyAffine(this, wellConditioned)
                    : maximiser.maximise(this, 1, false);
            maximum = current.isCertified() && previous.isCertified() ? increase : Figure.estimate(increase.value());
        }

        @Override
        public double evaluateAt(double[] point, double[] gradient) {
            double increase = current.evaluateAt(point, gradient) - previous.evaluateAt(point, previousGradient);
            Vectors.addScaled(-1, previousGradient, gradient);
            return Double.isFinite(increase) ? increase : Double.POSITIVE_INFINITY;
        }
    }
}
