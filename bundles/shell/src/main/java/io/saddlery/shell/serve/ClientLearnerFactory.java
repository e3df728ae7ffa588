package io.saddlery.shell.serve;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.engine.catalog.DynamicParameters;
import io.saddlery.engine.text.NameSuggester;
import java.lang.ref.Cleaner;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Creates learners whose code runs in the client. */
abstract class ClientLearnerFactory implements DynamicParameters.Owner {
    private static final Cleaner CLEANER = Cleaner.create();

    private final String name;
    private final List<String> parameterNames;
    private final CallbackChannel channel;
    private final AtomicLong instanceCount = new AtomicLong();
    /** The instances that have become unreachable, which the client may discard. */
    private final Queue<Long> releasedIds = new ConcurrentLinkedQueue<>();

    final boolean isBandit;

    private ClientLearnerFactory(String name, List<String> parameterNames, boolean isBandit, CallbackChannel channel) {
        this.name = name;
        this.parameterNames = parameterNames;
        this.isBandit = isBandit;
        this.channel = channel;
    }

    public Descriptor<DynamicParameters> descriptor() {
        Descriptor<DynamicParameters> descriptor =
                Descriptor.of(name, "A learner that runs in the client.", DynamicParameters.class);
        return isBandit
                ? descriptor.with(Descriptor.Trait.ALLOCATES, Descriptor.Trait.BANDIT)
                : descriptor.with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public boolean hasParameter(String key) {
        return parameterNames.contains(key);
    }

    ClientLearner createInstance(DynamicParameters parameters, PlayerContext context, List<SeatContext> players) {
        NameSuggester.checkKeys(parameters.values().keySet(), parameterNames);
        long id = instanceCount.getAndIncrement();
        ClientLearner learner = new ClientLearner(channel, name, id, context, players);
        CLEANER.register(learner, () -> releasedIds.add(id));
        learner.create(
                parameters.values(),
                Stream.generate(releasedIds::poll).takeWhile(Objects::nonNull).toList());
        return learner;
    }

    static final class OnePlayer extends ClientLearnerFactory implements SeatLearnerFactory<DynamicParameters> {
        OnePlayer(String name, List<String> parameterNames, boolean isBandit, CallbackChannel channel) {
            super(name, parameterNames, isBandit, channel);
        }

        @Override
        public SeatLearner create(DynamicParameters parameters, SeatContext context) {
            ClientLearner learner = createInstance(parameters, context, List.of(context));
            return new SeatLearner() {
                @Override
                public void play(Strategy out) {
                    out.set(learner.getPlay(context.seat()));
                }

                @Override
                public void update(SeatFeedback feedback) {
                    learner.update(
                            feedback.round(),
                            feedback.age(),
                            seat -> isBandit
                                    ? Map.of("loss", feedback.loss(), "action", feedback.action())
                                    : Map.of("gradient", ArrayCodec.encode(feedback.gradient())));
                }
            };
        }
    }

    static final class TwoPlayers extends ClientLearnerFactory implements LearnerFactory<DynamicParameters> {
        TwoPlayers(String name, List<String> parameterNames, boolean isBandit, CallbackChannel channel) {
            super(name, parameterNames, isBandit, channel);
        }

        @Override
        public Learner create(DynamicParameters parameters, LearnerContext context) {
            ClientLearner learner =
                    createInstance(parameters, context, List.of(context.seat(Seat.X), context.seat(Seat.Y)));
            return new Learner() {
                @Override
                public void play(Strategy x, Strategy y) {
                    x.set(learner.getPlay(Seat.X));
                    y.set(learner.getPlay(Seat.Y));
                }

                @Override
                public void update(Feedback feedback) {
                    learner.update(
                            feedback.round(),
                            feedback.age(),
                            seat -> isBandit
                                    ? Map.of("loss", feedback.loss(seat), "action", feedback.action(seat))
                                    : Map.of("gradient", ArrayCodec.encode(feedback.gradient(seat))));
                }
            };
        }
    }
}
