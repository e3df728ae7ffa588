package io.saddlery.engine.internal.learner;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.game.StrategyValidator;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.RandomStreams;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.numerics.learner.LearnerAdapters;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One item of an experiment's {@code learners}, parsed and bound: a two-player learner, or one for each player. */
public final class LearnerConfig {
    private static final List<String> PAIR_KEYS = List.of("x", "y", "start", "label", "updates", "type");
    private static final List<String> UPDATE_ORDERS = List.of("simultaneous", "alternating");
    private static final int MAX_ENSEMBLE_DEPTH = 3;

    private final String name;
    private final String label;
    private final Map<String, Object> config;
    /** For a two-player learner, both are the same factory. */
    private final Both<BoundLearnerFactory> factories;

    private final boolean paired;
    private final boolean alternating;
    private final Map<Seat, double[]> starts;

    public LearnerConfig(RunScope scope, Object item, CapabilityResolver game) {
        Map<String, Object> given =
                item instanceof String ? PluginConfig.of(item).toConfig() : TreeValues.asMap(item);
        Object givenStart = given.remove("start");
        Object givenLabel = given.remove("label");
        Object givenUpdates = declaresUpdates(scope, given) ? null : given.remove("updates");
        alternating = givenUpdates != null && TreeValues.callAtKey("updates", () -> isAlternating(givenUpdates));
        String defaultLabel;
        if (given.containsKey("type")) {
            PluginConfig parsed = PluginConfig.of(given);
            BoundLearnerFactory factory = new BoundLearnerFactory(scope, parsed);
            if (alternating
                    && factory.getPlugin().asService(SeatLearnerFactory.class).isEmpty()) {
                throw BadInput.at(
                        "updates",
                        "alternating needs learners for one player, but " + parsed.type()
                                + " controls both; use one such as gda, ogd or optimistic-gradient");
            }
            paired = alternating
                    || factory.getPlugin().asService(LearnerFactory.class).isEmpty();
            factories = new Both<>(factory, paired ? bindOpponent(scope, factory, game) : factory);
            name = parsed.type();
            defaultLabel = parsed.formatLabel();
            config = factory.getConfig();
        } else {
            Both<PluginConfig> parsed = parsePair(given);
            paired = true;
            factories = Both.of(seat ->
                    TreeValues.callAtKey(seat.toString(), () -> new BoundLearnerFactory(scope, parsed.get(seat))));
            name = parsed.x().type() + " vs " + parsed.y().type();
            defaultLabel = parsed.x().formatLabel() + " vs " + parsed.y().formatLabel();
            config = new LinkedHashMap<>(factories.toData(BoundLearnerFactory::getConfig));
        }
        label = givenLabel == null
                ? defaultLabel + (alternating ? ", alternating" : "")
                : TreeValues.callAtKey("label", () -> TreeValues.asString(givenLabel));
        starts = givenStart == null
                ? Map.of()
                : TreeValues.callAtKey("start", () -> parseStarts(givenStart, game.require(Game.KEY)));
        if (givenStart != null) {
            config.put("start", givenStart);
        }
        if (givenUpdates != null) {
            config.put("updates", givenUpdates);
        }
    }

    /** A plug-in's own parameter named {@code updates} takes precedence over the engine's key. */
    private static boolean declaresUpdates(RunScope scope, Map<String, Object> given) {
        return given.containsKey("updates")
                && given.get("type") instanceof String type
                && scope.usePlugin(Kind.LEARNER, type).parameters().stream()
                        .anyMatch(parameter -> parameter.name().equals("updates"));
    }

    private static boolean isAlternating(Object given) {
        String order = TreeValues.asString(given);
        if (!UPDATE_ORDERS.contains(order)) {
            throw new BadInput(NameSuggester.describeUnknown("choice", order, UPDATE_ORDERS));
        }
        return order.equals("alternating");
    }

    /** A one-player learner that is named alone plays y too, unless it names another opponent. */
    private static BoundLearnerFactory bindOpponent(
            RunScope scope, BoundLearnerFactory learner, CapabilityResolver game) {
        SeatLearnerFactory<?> factory =
                learner.getPlugin().asService(SeatLearnerFactory.class).orElseThrow();
        return factory.opponent(game)
                .map(opponent -> new BoundLearnerFactory(scope, PluginConfig.of(opponent)))
                .orElse(learner);
    }

    private static Both<PluginConfig> parsePair(Map<String, Object> given) {
        NameSuggester.checkKeys(given.keySet(), PAIR_KEYS);
        return Both.of(seat -> {
            Object item = given.get(seat.toString());
            if (item == null) {
                throw new BadInput("'" + seat + "' is missing; write {type: NAME}, or {x: NAME, y: NAME}");
            }
            PluginConfig parsed = TreeValues.callAtKey(seat.toString(), () -> PluginConfig.of(item));
            if (parsed.parameters().containsKey("start") || parsed.parameters().containsKey("label")) {
                throw BadInput.at(
                        seat.toString(),
                        "'start' and 'label' belong beside x and y, as in start: {" + seat + ": [...]}");
            }
            return parsed;
        });
    }

    private static Map<Seat, double[]> parseStarts(Object given, Game game) {
        Map<Seat, double[]> starts = new EnumMap<>(Seat.class);
        NameSuggester.checkKeys(TreeValues.asMap(given).keySet(), List.of("x", "y"));
        TreeValues.asMap(given).forEach((key, value) -> {
            Seat seat = key.equals("x") ? Seat.X : Seat.Y;
            Domain domain = game.domain(seat);
            double[] point = TreeValues.callAtKey(
                    key, () -> TreeValues.unbox(TreeValues.asList(value, TreeValues::asFiniteDouble)));
            if (point.length != domain.dimension()) {
                throw BadInput.at(key, "has " + point.length + " numbers; give " + domain.dimension());
            }
            double violation = domain.violation(point);
            if (violation > StrategyValidator.computeTolerance(domain)) {
                throw BadInput.at(
                        key,
                        String.format(
                                Locale.ROOT,
                                "lies outside the %s, by %.3g; give a point inside it",
                                domain.name(),
                                violation));
            }
            starts.put(seat, point);
        });
        return starts;
    }

    /** Creates the run's own learner. */
    public Learner createLearner(LearnerServices services) {
        GameInstance game = services.getGame();
        return createLearner(
                services, services.getVisibleCapabilities(), "learner", Both.of(game.getGame()::start), false);
    }

    private Learner createLearner(
            LearnerServices services,
            CapabilityResolver game,
            String role,
            Both<double[]> defaultStart,
            boolean member) {
        RunScope scope = services.getGame().getScope();
        RandomStreams streams = new RandomStreams(scope.getSeed());
        Both<double[]> start = Both.of(seat -> starts.getOrDefault(seat, defaultStart.get(seat)));
        LearnerBinding binding = new LearnerBinding(services, game, role, streams, start, member);
        Learner learner = paired
                ? createPair(binding)
                : factories.x().createLearner(binding, (base, baseGame) -> bindMembers(binding, base, baseGame));
        streams.endConstruction(() -> {
            services.markRandomized();
            scope.requireReplay();
        });
        if (streams.isEmpty()) {
            return learner;
        }
        services.markRandomized();
        return new RandomizedLearner(learner, streams);
    }

    private Learner createPair(LearnerBinding binding) {
        SeatLearner x = factories.x().createSeatLearner(binding, Seat.X);
        SeatLearner y = factories.y().createSeatLearner(binding, Seat.Y);
        if (!alternating) {
            return LearnerAdapters.pair(x, y);
        }
        binding.services().markAlternating();
        return new AlternatingLearner(x, y, binding);
    }

    private static LearnerContext.LearnerBuilder bindMembers(
            LearnerBinding ensemble, PluginSpec base, CapabilityResolver game) {
        // Each level multiplies the work, and adds one segment to the role.
        if (ensemble.role().chars().filter(character -> character == '/').count() >= MAX_ENSEMBLE_DEPTH) {
            throw BadInput.at(
                    base.keyPath(),
                    "ensembles are nested over the limit of " + MAX_ENSEMBLE_DEPTH + " levels; use a plain base");
        }
        LearnerConfig members =
                TreeValues.callAtKey(base.keyPath(), () -> new LearnerConfig(ensemble.getScope(), base.config(), game));
        return new LearnerContext.LearnerBuilder() {
            @Override
            public String name() {
                return members.name;
            }

            @Override
            public Map<String, Object> parameters() {
                return members.getParameters();
            }

            @Override
            public Learner create(long member, double[] x, double[] y) {
                String role = ensemble.role() + "/" + member;
                Both<double[]> start = new Both<>(x.clone(), y.clone());
                return TreeValues.callAtKey(
                        base.keyPath(), () -> members.createLearner(ensemble.services(), game, role, start, true));
            }
        };
    }

    public String getName() {
        return name;
    }

    /** Returns the name of the plug-in that controls one player. */
    public String getName(Seat seat) {
        return factories.get(seat).getPlugin().name();
    }

    /** Returns the user's label, or the name with the parameters that were given. */
    public String getLabel() {
        return label;
    }

    public Map<String, Object> getParameters() {
        Map<String, Object> parameters = new LinkedHashMap<>(config);
        parameters.remove("type");
        return parameters;
    }

    /** Returns the item as an experiment would give it, including default values. */
    public Map<String, Object> toConfig() {
        Map<String, Object> item = new LinkedHashMap<>(config);
        item.put("label", label);
        return item;
    }

    public boolean isClairvoyant() {
        return Stream.of(factories.x(), factories.y())
                .anyMatch(factory -> factory.getPlugin().hasTrait(Descriptor.Trait.CLAIRVOYANT));
    }

    /** Returns whether the learner needs more of a round than the gradients at its play. */
    public boolean readsRounds() {
        return alternating || factories.x().readsRounds() || factories.y().readsRounds();
    }

    /** Adds the positions of a learner's random streams to its state, wherever an ensemble stores that state. */
    private record RandomizedLearner(Learner delegate, RandomStreams streams) implements Learner {
        @Override
        public void play(Strategy x, Strategy y) {
            delegate.play(x, y);
        }

        @Override
        public void update(Feedback feedback) {
            delegate.update(feedback);
        }

        @Override
        public boolean restart(double[] x, double[] y) {
            return delegate.restart(x, y);
        }

        @Override
        public void persist(State state) {
            delegate.persist(state);
            streams.persist(state);
        }
    }
}
