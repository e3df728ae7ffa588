package io.saddlery.engine.internal.game;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Param;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Decomposition;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.StrategyFormatter;
import io.saddlery.engine.catalog.BoundValue;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.PluginContext;
import io.saddlery.engine.internal.scope.RandomStreams;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/** The game of one run or live session, with its capabilities and its horizon. */
public final class GameInstance implements Stateful {
    private final RunScope scope;
    private final boolean live;
    private final OptionalLong requestedRounds;
    private final RandomStreams streams;
    private final Game game;
    private final Object config;
    private final CapabilityResolver capabilities;
    private volatile boolean lateStreamRequested;
    private boolean restoredEarly;

    /** The parameters of a game in the caller's program, which sends only gradients. */
    record ExternalParameters(
            @Param("x's domain") Domain x,
            @Param("y's domain") Optional<Domain> y) {}

    private record ExternalGame(Domain x, Domain y) implements Game {}

    /** Creates a game from its configuration in an experiment. */
    public GameInstance(RunScope scope, Object gameConfig, OptionalLong requestedRounds, boolean live) {
        this.scope = scope;
        this.live = live;
        this.requestedRounds = requestedRounds;
        streams = new RandomStreams(scope.getSeed());
        BoundValue<Game> bound = TreeValues.callAtKey("game", () -> createGame(gameConfig, new DefaultGameContext()));
        game = bound.value();
        config = bound.config();
        capabilities = TreeValues.callAtKey("game", () -> new CapabilityResolver(scope, bound.value()));
        streams.endConstruction(() -> lateStreamRequested = true);
    }

    /** Creates an experiment's game, for play that is not live. */
    public GameInstance(RunScope scope, Settings settings) {
        this(scope, settings.game().config(), settings.getRequestedRounds(), false);
    }

    private BoundValue<Game> createGame(Object gameConfig, DefaultGameContext context) {
        if (live && gameConfig instanceof Map<?, ?> map && !map.containsKey("type")) {
            BoundValue<ExternalParameters> bound =
                    context.createBinder().bind(ExternalParameters.class, TreeValues.asMap(map), List.of("type"));
            return new BoundValue<>(
                    new ExternalGame(bound.value().x(), bound.value().y().orElse(Product.EMPTY)), bound.config());
        }
        PluginConfig parsed = PluginConfig.of(gameConfig);
        GameFactory<?> factory = scope.usePlugin(Kind.GAME, parsed.type())
                .asService(GameFactory.class)
                .orElseThrow();
        return createGame(factory, parsed, context);
    }

    private static <P extends Record> BoundValue<Game> createGame(
            GameFactory<P> factory, PluginConfig config, DefaultGameContext context) {
        return context.instantiate(factory, config, parameters -> factory.create(parameters, context));
    }

    public Game getGame() {
        return game;
    }

    public CapabilityResolver getCapabilities() {
        return capabilities;
    }

    public RunScope getScope() {
        return scope;
    }

    /** Returns the game's configuration, including default values. */
    public Object getConfig() {
        return config;
    }

    public boolean isLive() {
        return live;
    }

    /** Returns whether the game's rounds depend on the play. */
    public boolean isAdaptive() {
        return capabilities.has(Adversary.KEY);
    }

    /** Returns whether the game has requested a random stream so far. */
    public boolean isRandomized() {
        return lateStreamRequested || !streams.isEmpty();
    }

    /** Returns the number of rounds to play, which is empty in live play. */
    public OptionalLong getHorizon() {
        if (requestedRounds.orElse(0) > game.rounds().orElse(Long.MAX_VALUE)) {
            throw BadInput.at(
                    "rounds",
                    "the game has data for only " + game.rounds().orElseThrow() + " rounds, not "
                            + requestedRounds.orElseThrow() + "; request fewer, or omit 'rounds'");
        }
        return live
                ? OptionalLong.empty()
                : OptionalLong.of(requestedRounds.orElse(game.rounds().orElse(Settings.DEFAULT_ROUNDS)));
    }

    /** Returns a key that, with the seed if {@link #isRandomized}, determines the rounds of a game that is not adaptive. */
    public String createCacheKey() {
        return Json.write(
                List.of(config, requestedRounds.orElse(0), State.save(game).orElse(Map.of())));
    }

    /** Returns the game's own description of two strategies, and their pure strategies where a domain has them. */
    public Map<String, Object> buildDetails(Strategy x, Strategy y) {
        Map<String, Object> details = new LinkedHashMap<>();
        capabilities
                .find(StrategyFormatter.KEY)
                .ifPresent(formatter -> details.putAll(formatter.formatStrategies(x.copy(), y.copy())));
        for (Seat seat : Seat.values()) {
            capabilities
                    .of(game.domain(seat))
                    .find(Decomposition.KEY)
                    .ifPresent(decomposition -> details.put(
                            "pure-" + seat,
                            decomposition.decompose(seat.pick(x, y).mean()).stream()
                                    .map(pure -> new TreeMap<>(
                                            Map.of("strategy", pure.label(), "probability", pure.probability())))
                                    .toList()));
        }
        return details;
    }

    /**
     * Fails if the payoff writes to its arguments at (x, y). Oracles pass their own iterates to the payoff, where no
     * check on the play would see such a write, and the bounds that they certify would be wrong.
     */
    public void verifyPayoffIsReadOnly(long round, Strategy x, Strategy y) {
        double[] pointX = x.atom(0).clone();
        double[] pointY = y.atom(0).clone();
        // A payoff may leave unimplemented a method that nothing in this run needs.
        capabilities
                .find(Payoff.KEY)
                .ifPresent(payoff -> FailureBoundary.call(
                        () -> {
                            payoff.value(round, pointX, pointY);
                            payoff.gradient(
                                    round, pointX, pointY, new double[pointX.length], new double[pointY.length]);
                            return true;
                        },
                        _ -> false));
        if (!Arrays.equals(pointX, x.atom(0)) || !Arrays.equals(pointY, y.atom(0))) {
            throw new RunFailure(
                    "the game's payoff wrote to its argument x or y, which is read-only; copy the array first");
        }
    }

    /** Restores the game ahead of the rest of its run, so that whatever reads rounds while it is created sees these. */
    public void restoreEarly(Map<String, double[]> gameState) {
        State.restore(this, gameState);
        restoredEarly = true;
    }

    @Override
    public void persist(State state) {
        if (state.isRestoring() && restoredEarly) {
            return;
        }
        game.persist(state);
        if (state.isRestoring()) {
            streams.persist(state);
        } else if (isRandomized() && hasRunState()) {
            streams.persist(state);
            if (lateStreamRequested) {
                state.markIncomplete();
            }
        }
    }

    /** A game without run state regenerates its rounds from the seed, so its streams must start from the beginning. */
    private boolean hasRunState() {
        return live || isAdaptive() || !State.save(game).orElse(Map.of()).isEmpty();
    }

    private final class DefaultGameContext extends PluginContext implements GameContext {
        DefaultGameContext() {
            super(GameInstance.this.scope, "game", GameInstance.this.streams);
        }

        @Override
        public OptionalLong horizon() {
            return requestedRounds;
        }

        @Override
        public boolean isLive() {
            return live;
        }

        @Override
        public int threadCount() {
            return this.scope.getEnvironment().workers().threadCount();
        }

        @Override
        public Capabilities of(CapabilityProvider subject) {
            return new CapabilityResolver(this.scope, subject);
        }

        @Override
        public Domain domain(String type, Map<String, ?> parameters) {
            return createDomain(new PluginConfig(type, TreeValues.asMap(parameters)).toConfig())
                    .value();
        }
    }
}
