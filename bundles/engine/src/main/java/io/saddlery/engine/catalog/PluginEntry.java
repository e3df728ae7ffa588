package io.saddlery.engine.catalog;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.Plugin;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A plug-in in a catalog, with the bundle that provides it. */
public final class PluginEntry {
    private final Plugin<?> plugin;
    private final Kind kind;
    private final Descriptor<?> descriptor;
    private final String bundle;
    private final String version;
    private final Optional<Path> file;
    private final List<Oracle.Rule<?>> rules;
    private volatile boolean present = true;

    PluginEntry(Plugin<?> plugin, String bundle, String version, Optional<Path> file) {
        this.file = file;
        this.plugin = plugin;
        this.kind = Kind.of(plugin);
        this.descriptor = plugin.descriptor();
        this.bundle = bundle;
        this.version = version;
        // Every experiment reads every oracle's rules, so an oracle that cannot provide them is rejected here.
        rules = List.copyOf(asService(Oracle.class).map(Oracle::rules).orElse(List.of()));
        rules.forEach(rule -> Objects.requireNonNull(rule.key()));
    }

    public Plugin<?> plugin() {
        return plugin;
    }

    /** Returns the plug-in as one of its service interfaces, if it implements that one. */
    public <T> Optional<T> asService(Class<T> service) {
        return service.isInstance(plugin) ? Optional.of(service.cast(plugin)) : Optional.empty();
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return descriptor.name();
    }

    public Descriptor<?> descriptor() {
        return descriptor;
    }

    public List<Parameter> parameters() {
        return descriptor.parameters() == DynamicParameters.class
                ? List.of()
                : RecordSchema.of(descriptor.parameters()).listParameters();
    }

    public boolean hasParameter(String name) {
        return asService(DynamicParameters.Owner.class)
                .map(owner -> owner.hasParameter(name))
                .orElseGet(() -> parameters().stream()
                        .anyMatch(parameter -> parameter.name().equals(name)));
    }

    public boolean hasTrait(Descriptor.Trait trait) {
        return descriptor.traits().contains(trait);
    }

    public String bundle() {
        return bundle;
    }

    public String version() {
        return version;
    }

    /** Returns the jar or source that it was deployed from, which may change while its version stays the same. */
    public Optional<Path> file() {
        return file;
    }

    /** Returns false once its bundle has been stopped, updated or removed. */
    public boolean isPresent() {
        return present;
    }

    List<Oracle.Rule<?>> getRules() {
        return rules;
    }

    void markRemoved() {
        present = false;
    }

    @Override
    public String toString() {
        return kind + " " + name();
    }
}
