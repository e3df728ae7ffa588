package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.Vectors;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** C_T, of OMMO's section 4. */
@Component
public final class ResponsePath implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("response-path", "C_T: how far the best responses to the play move between rounds.")
                .needing(LossSum.X, LossSum.Y);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        return Figures.sumOverPlayers(seat -> {
            ResponsePathAccumulator moves = context.tally(
                    List.of(ResponsePathAccumulator.class, seat),
                    ResponsePathAccumulator.class,
                    () -> new ResponsePathAccumulator(ResponseAccumulator.getOrCreate(context, seat)));
            return rounds -> Figures.clampNonNegative(moves.length.getTotal());
        });
    }

    private static final class ResponsePathAccumulator implements Observer {
        private final ResponseAccumulator responses;
        private final double[] previous;
        private final FigureSum length = new FigureSum();
        private boolean wasBounded;

        ResponsePathAccumulator(ResponseAccumulator responses) {
            this.responses = responses;
            previous = responses.getResponse().clone();
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            double move = wasBounded && responses.isBounded()
                    ? Vectors.distance(previous, responses.getResponse())
                    : Double.POSITIVE_INFINITY;
            // Each response is an end of two moves.
            length.addDistance(round == 1 ? 0 : move, 2 * responses.getRadius());
            Vectors.copy(responses.getResponse(), previous);
            wasBounded = responses.isBounded();
        }

        @Override
        public void persist(State state) {
            state.array("previous", previous);
            state.part("length", length);
            wasBounded = state.flag("bounded", wasBounded);
        }
    }
}
