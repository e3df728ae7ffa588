package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.BestResponseSolver;
import io.saddlery.numerics.gap.QuadraticGrowth;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** C′_T, of OMMO's section 4. */
@Component
public final class ResponseDrift implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("response-drift", "C′_T: how far the best responses to the same play move between rounds.")
                .needing(LossSum.X, LossSum.Y)
                .with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        return Figures.sumOverPlayers(seat -> {
            DriftAccumulator moves = context.tally(
                    List.of(DriftAccumulator.class, seat),
                    DriftAccumulator.class,
                    () -> new DriftAccumulator(context.game(), seat));
            return rounds -> Figures.clampNonNegative(moves.length.getTotal());
        });
    }

    private static final class DriftAccumulator implements Observer {
        private final Game game;
        private final Seat seat;
        private final BestResponseSolver responder;
        private final QuadraticGrowth growth;
        private final double[] earlier;
        private final double[] later;
        private final FigureSum length = new FigureSum();

        DriftAccumulator(Capabilities capabilities, Seat seat) {
            this.seat = seat;
            game = capabilities.require(Game.KEY);
            responder = new BestResponseSolver(capabilities, seat);
            growth = QuadraticGrowth.of(capabilities);
            earlier = new double[game.domain(seat).dimension()];
            later = new double[earlier.length];
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            if (round == 1 || game.label(round) == game.label(round - 1)) {
                return;
            }
            Strategy opponent = seat.pick(y, x);
            Vectors.copy(seat.pick(x, y).atom(0), earlier);
            Figure first = responder.prepareResponse(round - 1, opponent).computeMinimum(earlier);
            Vectors.copy(earlier, later);
            Figure second = responder.prepareResponse(round, opponent).computeMinimum(later);
            Figure both = first.plus(second);
            boolean bounded = Double.isFinite(both.value());
            double error = bounded
                    ? growth.computeRadius(first.lower(), first.upper())
                            + growth.computeRadius(second.lower(), second.upper())
                    : 0;
            length.addDistance(
                    bounded ? Vectors.distance(earlier, later) : Double.POSITIVE_INFINITY,
                    both.certified() ? error : Double.POSITIVE_INFINITY);
        }

        @Override
        public void persist(State state) {
            length.persist(state);
        }
    }
}
