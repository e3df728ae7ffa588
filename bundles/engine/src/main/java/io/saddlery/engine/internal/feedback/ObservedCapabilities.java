package io.saddlery.engine.internal.feedback;

import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Predictor;
import io.saddlery.api.metric.RunRecorder;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.numerics.matrix.SerialWorkers;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The game's capabilities as the feedback model lets a learner use them. */
public final class ObservedCapabilities extends CapabilityResolver {
    /** These keys are not guarded by round, but can reveal exact gradients or payoffs. */
    private static final List<Key<?>> REVEALING_KEYS = List.of(Predictor.X, Predictor.Y, RunRecorder.KEY);

    private final CapabilityResolver exact;
    private final FeedbackChannel channel;
    private final Game visibleGame;

    private ObservedCapabilities(CapabilityResolver exact, FeedbackChannel channel, Game visibleGame) {
        super(exact, visibleGame);
        this.exact = exact;
        this.channel = channel;
        this.visibleGame = visibleGame;
    }

    /** Returns what a learner may use of {@code exact}, which under exact feedback is all of it. */
    public static CapabilityResolver restrict(CapabilityResolver exact, FeedbackChannel channel) {
        return channel.isExact()
                ? exact
                : new ObservedCapabilities(exact, channel, new OpaqueGame(exact.require(Game.KEY)));
    }

    private boolean isHidden(Key<?> key) {
        return (key.access() == Key.Access.PLAYED_ROUNDS || REVEALING_KEYS.contains(key))
                && (key != Operator.KEY || channel.hasOnlyLosses());
    }

    @Override
    public <T> Optional<T> find(Key<T> key) {
        if (isHidden(key)) {
            return Optional.empty();
        }
        if (key == Game.KEY) {
            return Optional.of(key.type().cast(visibleGame));
        }
        return key == Operator.KEY ? Optional.of(key.type().cast(createObservedOperator())) : exact.find(key);
    }

    private Operator createObservedOperator() {
        Strategy pointX = new Strategy(visibleGame.x().dimension());
        Strategy pointY = new Strategy(visibleGame.y().dimension());
        return (round, x, y, fx, fy) -> {
            pointX.set(x);
            pointY.set(y);
            channel.observeGradients(round, pointX, pointY, fx, fy);
        };
    }

    /** A call's noise depends on its index in the round, so parallel calls would make results depend on timing. */
    @Override
    public WorkerPool workerPool() {
        return SerialWorkers.INSTANCE;
    }

    @Override
    public Optional<String> findDenialReason(Key<?> key) {
        return isHidden(key) ? Optional.of(explainAbsence(key)) : exact.findDenialReason(key);
    }

    @Override
    protected String explainAbsence(Key<?> key) {
        return isHidden(key) ? channel.describeObservations() : super.explainAbsence(key);
    }

    /** A game's domains and length. The game itself would offer its exact payoff, and its labels would let a learner reuse a noisy observation. */
    private static final class OpaqueGame implements Game {
        private final Game game;

        OpaqueGame(Game game) {
            this.game = game;
        }

        @Override
        public Domain x() {
            return game.x();
        }

        @Override
        public Domain y() {
            return game.y();
        }

        @Override
        public OptionalLong rounds() {
            return game.rounds();
        }

        @Override
        public double[] start(Seat seat) {
            return game.start(seat);
        }
    }
}
