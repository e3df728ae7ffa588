package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Plugin;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.engine.run.Both;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A learner factory that delegates to the one under test. Its learners pass on copies of the feedback, and fail the run
 * if a copy is modified.
 */
abstract sealed class LearnerProxy<P extends Record> implements Plugin<P> {
    static final String NAME = "conformance-proxy";

    private final Descriptor<P> descriptor;

    /** How many times the delegate is asked for each round's play. */
    final int playCount;

    private LearnerProxy(Descriptor<P> delegate, int playCount) {
        descriptor = new Descriptor<>(
                NAME, delegate.description(), delegate.parameters(), delegate.needs(), delegate.traits());
        this.playCount = playCount;
    }

    /** Returns a proxy for each factory interface that the plug-in implements, the two-player one first. */
    static List<Plugin<?>> createAll(Plugin<?> plugin, int playCount) {
        List<Plugin<?>> proxies = new ArrayList<>();
        if (plugin instanceof LearnerFactory<?> factory) {
            proxies.add(new TwoPlayer<>(factory, playCount));
        }
        if (plugin instanceof SeatLearnerFactory<?> factory) {
            proxies.add(new OnePlayer<>(factory, playCount));
        }
        return proxies;
    }

    @Override
    public Descriptor<P> descriptor() {
        return descriptor;
    }

    private record FeedbackCopy(long round, long age, Both<Strategy> plays, Both<double[]> gradients, Feedback original)
            implements Feedback {
        @Override
        public double loss(Seat seat) {
            return original.loss(seat);
        }

        @Override
        public int action(Seat seat) {
            return original.action(seat);
        }

        @Override
        public Strategy played(Seat seat) {
            return plays.get(seat);
        }

        @Override
        public double[] gradient(Seat seat) {
            return gradients.get(seat);
        }
    }

    private record SeatFeedbackCopy(long round, long age, Strategy opponent, double[] gradient, SeatFeedback original)
            implements SeatFeedback {
        @Override
        public double loss() {
            return original.loss();
        }

        @Override
        public int action() {
            return original.action();
        }
    }

    private static final class TwoPlayer<P extends Record> extends LearnerProxy<P> implements LearnerFactory<P> {
        private final LearnerFactory<P> factory;

        TwoPlayer(LearnerFactory<P> factory, int playCount) {
            super(factory.descriptor(), playCount);
            this.factory = factory;
        }

        @Override
        public Learner create(P parameters, LearnerContext context) {
            Learner learner = factory.create(parameters, context);
            return new Learner() {
                @Override
                public void play(Strategy x, Strategy y) {
                    IntStream.range(0, playCount).forEach(_ -> learner.play(x, y));
                }

                @Override
                public void update(Feedback feedback) {
                    Feedback copy = new FeedbackCopy(
                            feedback.round(),
                            feedback.age(),
                            Both.of(seat -> feedback.played(seat).copy()),
                            Both.of(seat -> feedback.gradient(seat).clone()),
                            feedback);
                    learner.update(copy);
                    for (Seat seat : Seat.values()) {
                        String argument = "(" + seat.name() + ")";
                        Assertions.assertUnmodified(
                                "feedback.played" + argument, feedback.played(seat), copy.played(seat));
                        Assertions.assertUnmodified(
                                "feedback.gradient" + argument, feedback.gradient(seat), copy.gradient(seat));
                    }
                }
            };
        }
    }

    private static final class OnePlayer<P extends Record> extends LearnerProxy<P> implements SeatLearnerFactory<P> {
        private final SeatLearnerFactory<P> factory;

        OnePlayer(SeatLearnerFactory<P> factory, int playCount) {
            super(factory.descriptor(), playCount);
            this.factory = factory;
        }

        @Override
        public Optional<String> opponent(Capabilities game) {
            return factory.opponent(game);
        }

        @Override
        public SeatLearner create(P parameters, SeatContext context) {
            SeatLearner learner = factory.create(parameters, context);
            return new SeatLearner() {
                @Override
                public void play(Strategy out) {
                    IntStream.range(0, playCount).forEach(_ -> learner.play(out));
                }

                @Override
                public void update(SeatFeedback feedback) {
                    SeatFeedback copy = new SeatFeedbackCopy(
                            feedback.round(),
                            feedback.age(),
                            feedback.opponent().copy(),
                            feedback.gradient().clone(),
                            feedback);
                    learner.update(copy);
                    Assertions.assertUnmodified("feedback.opponent()", feedback.opponent(), copy.opponent());
                    Assertions.assertUnmodified("feedback.gradient()", feedback.gradient(), copy.gradient());
                }
            };
        }
    }
}
