package io.saddlery.engine.internal.loop;

import io.saddlery.api.BadInput;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Learner;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.internal.feedback.FeedbackChannel;
import io.saddlery.engine.internal.feedback.RoundFeedback;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.game.StrategyValidator;
import io.saddlery.engine.internal.learner.LearnerConfig;
import io.saddlery.engine.internal.learner.LearnerServices;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.GradientCounter;
import io.saddlery.engine.run.Distributor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a learner against a game, one round at a time: {@link #play}, {@link #reveal}, {@link #update}. */
public final class RoundLoop implements Stateful {
    private final GameInstance game;
    private final LearnerServices services;
    private final LearnerConfig learnerConfig;
    private final Learner learner;
    private final @Nullable Adversary adversary;
    private final Strategy x;
    private final Strategy y;
    private final StrategyValidator validatorX;
    private final StrategyValidator validatorY;
    private final FeedbackChannel channel;
    private final RoundFeedback feedback;
    private final PlayTrace trace;
    private final GradientCounter gradientCounter = new GradientCounter();

    /** Creates the learner at {@code learnerIndex} in the experiment's {@code learners}. */
    public RoundLoop(GameInstance game, Settings settings, int learnerIndex, Distributor distributor) {
        this.game = game;
        CapabilityResolver capabilities = game.getCapabilities();
        x = new Strategy(game.getGame().x().dimension());
        y = new Strategy(game.getGame().y().dimension());
        Optional<Operator> operator = capabilities.find(Operator.KEY);
        channel = new FeedbackChannel(
                game.getScope(), capabilities, settings.feedback().map(PluginSpec::config));
        if (game.isLive() && !channel.isExact()) {
            throw BadInput.at(
                    "feedback",
                    "live play takes its feedback from the caller, so it must be exact, not '" + channel.getName()
                            + "'");
        }
        feedback = new RoundFeedback(channel, x, y, gradientCounter::increment);
        trace = new PlayTrace(operator.filter(_ -> !game.isLive()), x.dimension(), y.dimension());
        adversary = capabilities.find(Adversary.KEY).orElse(null);
        services = new LearnerServices(game, channel, feedback::round, distributor, gradientCounter);
        try {
            learnerConfig = new LearnerConfig(
                    game.getScope(), settings.learners().get(learnerIndex).config(), services.getVisibleCapabilities());
            learner = learnerConfig.createLearner(services);
        } catch (BadInput e) {
            throw e.within("learners[" + learnerIndex + "]");
        }
        validatorX = new StrategyValidator(Seat.X, game.getGame().x(), learnerConfig.getName(Seat.X));
        validatorY = new StrategyValidator(Seat.Y, game.getGame().y(), learnerConfig.getName(Seat.Y));
    }

    /** Requests the next round's strategies from the learner, and validates them. */
    public void play() {
        channel.beginPlay();
        learner.play(x, y);
        validatorX.validate(x);
        validatorY.validate(y);
    }

    /** Advances to the round just played, and shows the play to an adaptive game. */
    public void reveal() {
        setRound(feedback.round() + 1);
        if (adversary != null) {
            adversary.observe(feedback.round(), x, y);
            trace.addRound(feedback.round(), x, y);
        }
    }

    private void setRound(long round) {
        feedback.setRound(round, round);
        channel.beginUpdate(round);
    }

    /** Replaces the game's gradients of the revealed round by the caller's ∇ₓf and ∇ᵧf. */
    public void setGradients(double[] gradientX, double[] gradientY) {
        feedback.setGradients(gradientX, gradientY);
    }

    /** Passes the revealed round's feedback to the learner. */
    public void update() {
        learner.update(feedback);
    }

    /** Fails if a plug-in has written to either strategy since {@link #play}. */
    void verifyStrategiesUnchanged() {
        validatorX.verifyUnchanged(x);
        validatorY.verifyUnchanged(y);
    }

    /** Returns the number of rounds revealed. */
    public long getRound() {
        return feedback.round();
    }

    /** Returns the buffer with a player's latest strategy, which the next {@link #play} overwrites. */
    public Strategy getStrategy(Seat seat) {
        return feedback.played(seat);
    }

    public GameInstance getGame() {
        return game;
    }

    public LearnerConfig getLearnerConfig() {
        return learnerConfig;
    }

    public LearnerServices getServices() {
        return services;
    }

    GradientCounter getGradientCounter() {
        return gradientCounter;
    }

    Optional<Object> getFeedbackConfig() {
        return channel.getConfig();
    }

    PlayTrace getTrace() {
        return trace;
    }

    @Override
    public void persist(State state) {
        setRound(state.count("round", feedback.round()));
        channel.persist(state);
        trace.persist(state);
        state.part("x", x);
        state.part("y", y);
        state.part("game", game);
        state.part("learner", learner);
        state.part("costs", services);
        if (state.isRestoring()) {
            validatorX.takeSnapshot(x);
            validatorY.takeSnapshot(y);
        } else if (game.getScope().isReplayRequired()) {
            state.markIncomplete();
        }
    }
}
