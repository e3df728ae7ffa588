package io.saddlery.conformance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import java.util.stream.Stream;

/** The learner that metrics and games are tested with: it cycles through a few random points. */
final class CyclingLearner implements SeatLearnerFactory<Descriptor.None> {
    static final String NAME = "conformance-learner";
    private static final int POINT_COUNT = 7;

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(NAME, "Cycles through random points, for the conformance suite.");
    }

    @Override
    public SeatLearner create(Descriptor.None none, SeatContext context) {
        PointSampler sampler = new PointSampler(context.oracles(), context.start(), context.random("stops"));
        double[][] points =
                Stream.generate(sampler::sampleInterior).limit(POINT_COUNT).toArray(double[][]::new);
        return new SeatLearner() {
            private int index;

            @Override
            public void play(Strategy out) {
                out.set(points[index]);
            }

            @Override
            public void update(SeatFeedback feedback) {
                index = (index + 1) % POINT_COUNT;
            }

            @Override
            public void persist(State state) {
                index = state.count("index", index);
            }
        };
    }
}
