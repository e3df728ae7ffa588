package io.saddlery.engine.internal.feedback;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.feedback.FeedbackContext;
import io.saddlery.api.feedback.FeedbackFactory;
import io.saddlery.api.feedback.FeedbackModel;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.engine.catalog.BoundValue;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.GuardedCapabilities;
import io.saddlery.engine.internal.scope.PluginContext;
import io.saddlery.engine.internal.scope.RandomStreams;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.numerics.learner.ExpectedOperator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run's feedback model, bound to its game. It gives each call of the model its own random draws, which depend only
 * on the seed, the round and the call's index in that round.
 */
public final class FeedbackChannel implements Stateful {
    private static final String DEFAULT_NAME = "exact";
    private static final String LOSS_MODEL_NAME = "bandit";
    /** Calls from {@code play} are numbered apart, so that repeating {@code play} repeats their draws. */
    private static final long FIRST_PLAY_CALL = 1L << 40;

    private final RunScope scope;
    private final CapabilityResolver game;
    private final RandomStreams streams;
    private final RandomStream random;
    private final String name;
    private final Optional<Object> config;
    private final FeedbackModel model;
    private final FeedbackModel.@Nullable Gradients gradients;
    private FeedbackModel.@Nullable Losses losses;
    private long currentRound;
    private long callIndex;

    /** Binds the experiment's {@code feedback}; exact feedback needs no plug-in. */
    public FeedbackChannel(RunScope scope, CapabilityResolver game, Optional<Object> given) {
        this.scope = scope;
        this.game = game;
        streams = new RandomStreams(scope.getSeed());
        random = new RandomStream(scope.getSeed()).child("feedback-calls");
        Optional<BoundValue<FeedbackModel>> bound =
                given.map(item -> TreeValues.callAtKey("feedback", () -> bindModel(PluginConfig.of(item))));
        name = given.map(item -> PluginConfig.of(item).type()).orElse(DEFAULT_NAME);
        config = bound.map(BoundValue::config);
        model = bound.map(BoundValue::value).orElseGet(FeedbackModel.Exact::new);
        gradients = switch (model) {
            case FeedbackModel.Exact _ ->
                game.find(Operator.KEY).map(this::createExpectation).orElse(null);
            case FeedbackModel.Gradients observed -> observed;
            case FeedbackModel.Losses _ -> null;
        };
        losses = model instanceof FeedbackModel.Losses observed ? observed : null;
        streams.endConstruction(scope::requireReplay);
    }

    private BoundValue<FeedbackModel> bindModel(PluginConfig parsed) {
        PluginEntry plugin = scope.usePlugin(Kind.FEEDBACK, parsed.type());
        FeedbackFactory<?> factory = plugin.asService(FeedbackFactory.class).orElseThrow();
        return createModel(factory, parsed, new DefaultFeedbackContext(plugin.name()));
    }

    private static <P extends Record> BoundValue<FeedbackModel> createModel(
            FeedbackFactory<P> factory, PluginConfig parsed, DefaultFeedbackContext context) {
        factory.descriptor().needs().forEach(context.game()::require);
        return context.instantiate(factory, parsed, parameters -> factory.create(parameters, context));
    }

    private FeedbackModel.Gradients createExpectation(Operator operator) {
        Game subject = game.require(Game.KEY);
        ExpectedOperator expectation =
                new ExpectedOperator(subject.x().dimension(), subject.y().dimension());
        return (round, x, y, _, fx, fy) -> expectation.apply(operator, round, x, y, fx, fy);
    }

    public String getName() {
        return name;
    }

    /** Returns the model's configuration with its default values, if the experiment names one. */
    public Optional<Object> getConfig() {
        return config;
    }

    public boolean isExact() {
        return model instanceof FeedbackModel.Exact;
    }

    public boolean hasOnlyLosses() {
        return model instanceof FeedbackModel.Losses;
    }

    /** Returns a clause for error messages, under a model that is not exact. */
    public String describeObservations() {
        return "feedback '" + name + "' gives only " + (hasOnlyLosses() ? "losses" : "gradients");
    }

    /** Prepares the losses of a bandit learner. Under exact feedback, they are those of the {@code bandit} model. */
    public void enableLosses() {
        if (losses == null
                && bindModel(PluginConfig.of(LOSS_MODEL_NAME)).value() instanceof FeedbackModel.Losses bound) {
            losses = bound;
        }
    }

    /** Starts the numbering of the calls that follow a round. */
    public void beginUpdate(long round) {
        currentRound = round;
        callIndex = 0;
    }

    /** Starts the numbering of the calls that choose the next play. */
    public void beginPlay() {
        callIndex = FIRST_PLAY_CALL;
    }

    void observeGradients(long round, Strategy x, Strategy y, double[] fx, double[] fy) {
        if (gradients == null) {
            throw new RunFailure(
                    isExact()
                            ? "the game offers neither a payoff nor an operator"
                            : "it requested a gradient, but " + describeObservations());
        }
        if (!isExact()) {
            random.seek(currentRound, callIndex++);
        }
        gradients.observe(round, x, y, random, fx, fy);
    }

    void observeLosses(long round, Strategy x, Strategy y, int[] actions, double[] values) {
        if (losses == null) {
            throw new RunFailure("it requested its loss, but its descriptor does not declare the trait BANDIT");
        }
        random.seek(currentRound, callIndex++);
        losses.observe(round, x, y, random, actions, values);
    }

    @Override
    public void persist(State state) {
        if (!isExact()) {
            state.part("feedback", model);
            streams.persist(state);
        }
    }

    private final class DefaultFeedbackContext extends PluginContext implements FeedbackContext {
        private final Capabilities exactGame;

        DefaultFeedbackContext(String pluginName) {
            super(FeedbackChannel.this.scope, "feedback", FeedbackChannel.this.streams);
            exactGame = new GuardedCapabilities(game, new GuardedCapabilities.Requester(pluginName));
        }

        @Override
        public Capabilities game() {
            return exactGame;
        }

        @Override
        public FeedbackModel.Gradients createExactGradients() {
            return createExpectation(exactGame.require(Operator.KEY));
        }
    }
}
