package io.saddlery.engine.internal.metric;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Key;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.engine.catalog.BoundValue;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.learner.LearnerServices;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.GuardedCapabilities;
import io.saddlery.engine.internal.scope.PluginContext;
import io.saddlery.engine.internal.scope.RandomStreams;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.internal.scope.RunStoppedException;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Direction;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A run's metrics, and the observers that accumulate each round for them. */
public final class MetricSet implements Observer {
    private final RunScope scope;
    private final CapabilityResolver capabilities;
    private final LearnerServices learner;
    private final Both<Strategy> latestPlay;
    private final long[] checkpoints;
    private final RandomStreams streams;
    private final AverageStrategy averageX;
    private final AverageStrategy averageY;
    private final Map<Object, Observer> accumulators = new LinkedHashMap<>();
    private final Map<String, MetricSeries> seriesByName = new LinkedHashMap<>();
    private final List<Object> configs = new ArrayList<>();
    private final Observer[] observers;
    private final Observer[] activeObservers;

    /**
     * Creates the metrics.
     *
     * @param learner provides the theorem bounds
     * @param latestPlay the buffers that hold each round's strategies
     * @param settings name the metrics; by default they are the game's standard ones
     * @param checkpoints the rounds at which the metrics will be measured; empty in live play
     * @param otherObservers receive each round after the metrics' accumulators
     */
    public MetricSet(
            GameInstance game,
            LearnerServices learner,
            Both<Strategy> latestPlay,
            Settings settings,
            long[] checkpoints,
            List<Observer> otherObservers) {
        this.learner = learner;
        this.latestPlay = latestPlay;
        this.checkpoints = checkpoints;
        scope = game.getScope();
        capabilities = game.getCapabilities();
        streams = new RandomStreams(scope.getSeed());
        averageX = new AverageStrategy(game.getGame().x(), capabilities, learner.getAverageWeight(Seat.X));
        averageY = new AverageStrategy(game.getGame().y(), capabilities, learner.getAverageWeight(Seat.Y));
        List<PluginConfig> metrics = settings.metrics()
                .map(specs -> TreeValues.callAtKey(
                        "metrics",
                        () -> TreeValues.asList(
                                specs.stream().map(PluginSpec::config).toList(), PluginConfig::of)))
                .orElseGet(this::findDefaultMetrics);
        for (int i = 0; i < metrics.size(); i++) {
            PluginConfig metric = metrics.get(i);
            boolean repeated = metrics.stream()
                            .filter(other -> other.type().equals(metric.type()))
                            .count()
                    > 1;
            seriesByName.put(
                    repeated ? metric.formatLabel() : metric.type(),
                    TreeValues.callAtKey("metrics[" + i + "]", () -> createSeries(metric)));
        }
        settings.best().ifPresent(name -> TreeValues.callAtKey("best", () -> requireRankedSeries(name, metrics)));
        observers = Stream.concat(accumulators.values().stream(), otherObservers.stream())
                .toArray(Observer[]::new);
        activeObservers = Stream.of(observers)
                .filter(observer -> !(observer instanceof OptionalObserver optional) || optional.isEnabled())
                .toArray(Observer[]::new);
        streams.endConstruction(scope::requireReplay);
    }

    /** Returns the series that {@code best} names, and adds it if {@code listed} has no metric of that type. */
    private MetricSeries requireRankedSeries(String name, List<PluginConfig> listed) {
        if (!seriesByName.containsKey(name)
                && (name.contains("(")
                        || listed.stream().anyMatch(metric -> metric.type().equals(name)))) {
            throw new BadInput(NameSuggester.quote(name) + " is not one of the columns " + seriesByName.keySet());
        }
        MetricSeries series = seriesByName.computeIfAbsent(name, _ -> createSeries(PluginConfig.of(name)));
        if (series.getDirection() == Direction.NONE) {
            throw new BadInput(name + " is neither better when lower nor when higher; choose another metric");
        }
        return series;
    }

    private List<PluginConfig> findDefaultMetrics() {
        Map<Key<?>, Boolean> available = new HashMap<>();
        return scope.getEnvironment().plugins().listByKind(Kind.METRIC).stream()
                .filter(plugin -> plugin.descriptor().needs().stream()
                        .allMatch(key -> available.computeIfAbsent(key, capabilities::has)))
                .filter(plugin ->
                        plugin.asService(MetricFactory.class).orElseThrow().isDefaultFor(capabilities))
                .map(plugin -> PluginConfig.of(plugin.name()))
                .toList();
    }

    private MetricSeries createSeries(PluginConfig config) {
        PluginEntry plugin = scope.usePlugin(Kind.METRIC, config.type());
        MetricFactory<?> factory = plugin.asService(MetricFactory.class).orElseThrow();
        if (plugin.hasTrait(Descriptor.Trait.CHECKPOINTS_ONLY)
                || plugin.descriptor().needs().contains(HindsightSolver.KEY)) {
            requireHorizon();
        }
        DefaultMetricContext context = new DefaultMetricContext(plugin.name());
        BoundValue<Metric> metric = createMetric(factory, config, context);
        configs.add(metric.config());
        for (Key<?> need : plugin.descriptor().needs()) {
            if (!context.requester.getGrantedKeys().contains(need)) {
                context.game().require(need);
            }
        }
        return new MetricSeries(plugin, metric.value(), learner.findGuarantee(plugin.name()));
    }

    private void requireHorizon() {
        if (checkpoints.length == 0) {
            throw new BadInput("this metric needs the whole run, so it cannot be computed live; remove it");
        }
    }

    private static <P extends Record> BoundValue<Metric> createMetric(
            MetricFactory<P> factory, PluginConfig config, DefaultMetricContext context) {
        return context.instantiate(factory, config, parameters -> factory.create(parameters, context));
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        averageX.add(round, x);
        averageY.add(round, y);
        for (Observer observer : activeObservers) {
            observer.observe(round, x, y);
        }
    }

    /** Measures every metric at a checkpoint. */
    public void measureAll(long round) {
        seriesByName.values().forEach(series -> series.measure(round));
    }

    /** Measures, for a run that stops early, the metrics that are defined at any round and finish in the grace period. */
    public void measureAtStop(long round) {
        scope.startGracePeriod();
        for (MetricSeries series : seriesByName.values()) {
            try {
                if (!series.getPlugin().hasTrait(Descriptor.Trait.CHECKPOINTS_ONLY)) {
                    series.measure(round);
                }
            } catch (RunStoppedException _) {
                scope.addNote(series.getPlugin().name() + " was not measured at the last round, to stop quickly");
            }
        }
    }

    /** Computes one metric without adding to its curve. */
    public Figure computeFigure(String name, long round) {
        return Objects.requireNonNull(seriesByName.get(name)).computeFigure(round);
    }

    public AverageStrategy getAverage(Seat seat) {
        return seat.pick(averageX, averageY);
    }

    /** Returns each metric's curve, under the name that results use. */
    public Map<String, Curve> getCurves() {
        Map<String, Curve> curves = new LinkedHashMap<>();
        seriesByName.forEach((name, series) -> curves.put(name, series.toCurve()));
        return curves;
    }

    /** Returns the metrics as an experiment would give them, including default values. */
    public List<Object> getConfigs() {
        return configs;
    }

    @Override
    public void persist(State state) {
        state.part("average-x", averageX);
        state.part("average-y", averageY);
        for (int i = 0; i < observers.length; i++) {
            state.part("observer-" + i, observers[i]);
        }
        seriesByName.forEach(state::part);
        streams.persist(state);
    }

    private final class DefaultMetricContext extends PluginContext implements MetricContext {
        private final GuardedCapabilities.Requester requester;

        DefaultMetricContext(String name) {
            super(MetricSet.this.scope, "metric/" + name, MetricSet.this.streams);
            requester = new GuardedCapabilities.Requester(name);
        }

        @Override
        public Capabilities game() {
            return new GuardedCapabilities(capabilities, requester);
        }

        @Override
        public long[] checkpoints() {
            requireHorizon();
            return checkpoints.clone();
        }

        @Override
        public <T extends Observer> T tally(Object key, Class<T> type, Supplier<T> supplier) {
            // Not computeIfAbsent: the supplier may request other accumulators.
            Observer accumulator = accumulators.get(key);
            if (accumulator == null) {
                accumulator = supplier.get();
                accumulators.put(key, accumulator);
            }
            return type.cast(accumulator);
        }

        @Override
        public Strategy average(Seat seat) {
            return getAverage(seat).toStrategy();
        }

        @Override
        public Strategy last(Seat seat) {
            return latestPlay.get(seat);
        }
    }
}
