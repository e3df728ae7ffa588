package io.saddlery.conformance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.RandomStream;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import java.util.Arrays;
import java.util.stream.Stream;

/** The learner that feedback models are tested with: each play depends on every bit that it has observed. */
record ObservingLearner(String name, boolean bandit) implements SeatLearnerFactory<Descriptor.None> {
    static final ObservingLearner GRADIENTS = new ObservingLearner("conformance-gradient-learner", false);
    static final ObservingLearner LOSSES = new ObservingLearner("conformance-bandit-learner", true);
    private static final int POINT_COUNT = 16;

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        Descriptor<Descriptor.None> descriptor =
                Descriptor.of(name, "Plays a hash of its feedback, for the conformance suite.");
        return bandit ? descriptor.with(Descriptor.Trait.BANDIT) : descriptor;
    }

    @Override
    public SeatLearner create(Descriptor.None none, SeatContext context) {
        PointSampler sampler = new PointSampler(context.oracles(), context.start(), context.random("points"));
        double[][] points =
                Stream.generate(sampler::sampleInterior).limit(POINT_COUNT).toArray(double[][]::new);
        int actionCount =
                context.oracles().find(Simplex.KEY).map(Simplex::dimension).orElse(0);
        return new SeatLearner() {
            private int hash;

            @Override
            public void play(Strategy out) {
                out.set(points[Math.floorMod(hash, POINT_COUNT)]);
            }

            @Override
            public void update(SeatFeedback feedback) {
                if (bandit && (feedback.action() >= actionCount || feedback.action() < Math.min(actionCount, 1) - 1)) {
                    throw new RunFailure(
                            "the action must be an index on a simplex and -1 elsewhere, but is " + feedback.action());
                }
                int observed = bandit
                        ? Double.hashCode(feedback.loss()) + feedback.action()
                        : Arrays.hashCode(feedback.gradient());
                hash = (int) (RandomStream.mix(31L * hash + observed) >>> 33);
            }

            @Override
            public void persist(State state) {
                hash = state.count("hash", hash);
            }
        };
    }
}
