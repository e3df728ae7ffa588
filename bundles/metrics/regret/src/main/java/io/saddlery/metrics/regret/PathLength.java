package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.Vectors;
import org.osgi.service.component.annotations.Component;

/** Δ_T = Σ ‖z_{t+1} − z_t‖, of OMMO's section 4. */
@Component
public final class PathLength implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("path-length", "Δ_T: how far the play moves between rounds.");
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        PathAccumulator moves = context.tally(
                PathAccumulator.class, () -> new PathAccumulator(context.game().require(Game.KEY)));
        return rounds -> Figure.exact(moves.length.getValue());
    }

    private static final class PathAccumulator implements Observer {
        private final MeanPlay play;
        private final double[] previous;
        private final CompensatedSum length = new CompensatedSum();

        PathAccumulator(Game game) {
            play = new MeanPlay(game);
            previous = new double[play.getDimension()];
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            double[] point = play.joinMeans(x, y);
            if (round > 1) {
                length.add(Vectors.distance(previous, point));
            }
            Vectors.copy(point, previous);
        }

        @Override
        public void persist(State state) {
            state.array("previous", previous);
            state.part("length", length);
        }
    }
}
