package io.saddlery.engine.internal.scope;

import io.saddlery.api.Context;
import io.saddlery.api.Plugin;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.engine.catalog.Binder;
import io.saddlery.engine.catalog.BoundValue;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.text.TreeValues;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The context of a plug-in in one role. It also binds the plug-in's parameters, which may include domains. */
public class PluginContext implements Context {
    protected final RunScope scope;
    private final String role;
    private final RandomStreams streams;

    /** Creates a context. {@code role} is part of the key of each random stream, and so a stored format. */
    public PluginContext(RunScope scope, String role, RandomStreams streams) {
        this.scope = scope;
        this.role = role;
        this.streams = streams;
    }

    /** Creates a context for objects without run state, whose random streams need not be saved. */
    public PluginContext(RunScope scope, String role) {
        this(scope, role, new RandomStreams(scope.getSeed()));
    }

    @Override
    public final RandomStream random(String purpose) {
        return streams.createStream(role, purpose);
    }

    @Override
    public final void note(String line) {
        scope.addNote(line);
    }

    @Override
    public final <T> T shared(Object key, Class<T> type, Supplier<T> supplier) {
        return scope.getEnvironment().cache().computeIfAbsent(key, type, supplier);
    }

    public final Binder createBinder() {
        return new Binder(scope.getEnvironment().inputs()::resolveFile, this::createDomain);
    }

    /**
     * Binds a plug-in's parameters. The resolved configuration includes the plug-in's {@code type}.
     *
     * @param reservedKeys keys that the caller has removed, which are suggested for a misspelt key too
     */
    public final <P extends Record> BoundValue<P> bindParameters(
            Plugin<P> plugin, PluginConfig config, List<String> reservedKeys) {
        BoundValue<P> bound = createBinder().bind(plugin.descriptor().parameters(), config.parameters(), reservedKeys);
        return new BoundValue<>(
                bound.value(), new PluginConfig(config.type(), TreeValues.asMap(bound.config())).toConfig());
    }

    /** Binds a plug-in's parameters and passes them to its factory method. */
    public final <P extends Record, T> BoundValue<T> instantiate(
            Plugin<P> plugin, PluginConfig config, Function<P, T> factory) {
        BoundValue<P> parameters = bindParameters(plugin, config, List.of());
        return new BoundValue<>(factory.apply(parameters.value()), parameters.config());
    }

    /** Creates a domain from its configuration in an experiment. */
    public final BoundValue<Domain> createDomain(Object config) {
        PluginConfig parsed = PluginConfig.of(config);
        PluginEntry plugin = scope.usePlugin(scope.getEnvironment().plugins().requireDomain(parsed.type()));
        DomainFactory<?> factory = plugin.asService(DomainFactory.class).orElseThrow();
        return createDomain(factory, parsed);
    }

    private <P extends Record> BoundValue<Domain> createDomain(DomainFactory<P> factory, PluginConfig config) {
        return instantiate(factory, config, parameters -> factory.create(parameters, this));
    }
}
