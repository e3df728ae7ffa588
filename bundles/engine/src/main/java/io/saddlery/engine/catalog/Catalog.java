package io.saddlery.engine.catalog;

import io.saddlery.api.Plugin;
import io.saddlery.engine.failure.FailureBoundary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The plug-ins that are deployed now. In a container it is a service, which tracks them as they are added and removed. */
public class Catalog {
    /** By registration number. */
    private final TreeMap<Long, PluginEntry> entries = new TreeMap<>();

    private final IdentityHashMap<Plugin<?>, Long> registrationNumbers = new IdentityHashMap<>();
    private final IdentityHashMap<Plugin<?>, String> rejections = new IdentityHashMap<>();
    private final AtomicInteger removalCount = new AtomicInteger();
    private InactivePluginFinder inactivePlugins = (_, _) -> Optional.empty();
    private @Nullable Plugins snapshot;

    /** Returns a catalog of the same plug-ins, to which others can be added. */
    public final synchronized Catalog copy() {
        Catalog copy = new Catalog();
        copy.entries.putAll(entries);
        copy.registrationNumbers.putAll(registrationNumbers);
        copy.inactivePlugins = inactivePlugins;
        return copy;
    }

    public final synchronized void setInactivePluginFinder(InactivePluginFinder finder) {
        inactivePlugins = finder;
        snapshot = null;
    }

    public final synchronized void add(Plugin<?> plugin, String bundle, String version) {
        add(plugin, bundle, version, Optional.empty(), entries.isEmpty() ? 0 : entries.lastKey() + 1);
    }

    final synchronized void add(
            Plugin<?> plugin, String bundle, String version, Optional<Path> file, long registrationNumber) {
        snapshot = null;
        if (!registrationNumbers.containsKey(plugin)) {
            FailureBoundary.call(
                    () -> {
                        entries.put(registrationNumber, new PluginEntry(plugin, bundle, version, file));
                        registrationNumbers.put(plugin, registrationNumber);
                        return true;
                    },
                    failure -> {
                        rejections.put(
                                plugin,
                                bundle + " " + version + ": "
                                        + plugin.getClass().getName() + " cannot describe itself ("
                                        + FailureBoundary.describe(failure) + "); fix that and deploy it again");
                        return false;
                    });
        }
    }

    public final synchronized void remove(Plugin<?> plugin) {
        snapshot = null;
        rejections.remove(plugin);
        Optional.ofNullable(registrationNumbers.remove(plugin))
                .map(entries::remove)
                .ifPresent(PluginEntry::markRemoved);
        removalCount.incrementAndGet();
    }

    /** Returns the active plug-ins. Of two with the same kind and name, the first to be registered is active. */
    public final synchronized Plugins plugins() {
        if (snapshot == null) {
            snapshot = createSnapshot();
        }
        return snapshot;
    }

    /** The lambdas of {@code Comparator.comparing} are serializable, so the AOT cache cannot hold them. */
    private static int compareByKindAndName(PluginEntry first, PluginEntry second) {
        return first.kind() == second.kind()
                ? first.name().compareTo(second.name())
                : first.kind().compareTo(second.kind());
    }

    private Plugins createSnapshot() {
        Map<String, PluginEntry> active = new HashMap<>();
        List<String> problems = new ArrayList<>(rejections.values());
        for (PluginEntry entry : entries.values()) {
            PluginEntry first = active.putIfAbsent(entry.toString(), entry);
            if (first != null) {
                problems.add(entry.bundle() + " " + entry.version() + ": the " + entry + " is not used, because "
                        + first.bundle() + " " + first.version() + " has one of that name; rename or remove one");
            }
        }
        List<PluginEntry> sorted =
                active.values().stream().sorted(Catalog::compareByKindAndName).toList();
        return new Plugins(sorted, List.copyOf(problems), removalCount::get, inactivePlugins);
    }
}
