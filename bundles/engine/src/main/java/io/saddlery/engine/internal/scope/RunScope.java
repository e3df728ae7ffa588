package io.saddlery.engine.internal.scope;

import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.PluginEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Tracks the plug-ins that one run uses, collects their notes, and decides when the run must stop. */
public final class RunScope {
    private static final long GRACE_PERIOD_NANOS = 1_000_000_000;

    private final Environment environment;
    private final long seed;
    private final Set<PluginEntry> usedPlugins = ConcurrentHashMap.newKeySet();
    private final Set<String> notes = new LinkedHashSet<>();
    private volatile int checkedRemovalCount = -1;
    private volatile long graceDeadline = System.nanoTime();
    private volatile boolean replayRequired;

    public RunScope(Environment environment, long seed) {
        this.environment = environment;
        this.seed = seed;
    }

    public Environment getEnvironment() {
        return environment;
    }

    public long getSeed() {
        return seed;
    }

    /** Looks up a plug-in and records that the run uses it. */
    public PluginEntry usePlugin(Kind kind, String name) {
        return usePlugin(environment.plugins().require(kind, name));
    }

    PluginEntry usePlugin(PluginEntry plugin) {
        if (usedPlugins.add(plugin)) {
            checkedRemovalCount = -1;
        }
        return plugin;
    }

    Set<PluginEntry> getUsedPlugins() {
        return usedPlugins;
    }

    /** Returns the version of each bundle in use, by symbolic name. */
    public Map<String, String> getBundleVersions() {
        Map<String, String> versions = new TreeMap<>();
        usedPlugins.forEach(plugin -> versions.put(plugin.bundle(), plugin.version()));
        return versions;
    }

    /** Returns the deployed jars and sources of the plug-ins in use. */
    public List<Path> getPluginFiles() {
        return usedPlugins.stream()
                .flatMap(plugin -> plugin.file().stream())
                .filter(Files::isRegularFile)
                .toList();
    }

    public synchronized void addNote(String note) {
        notes.add(note);
    }

    public synchronized List<String> getNotes() {
        return List.copyOf(notes);
    }

    /** Records that the run has state that cannot be saved, so that only a replay from the seed can resume it. */
    public void requireReplay() {
        replayRequired = true;
    }

    public boolean isReplayRequired() {
        return replayRequired;
    }

    /** Finds a plug-in in use whose bundle has been stopped, updated or removed. */
    public Optional<PluginEntry> findRemovedPlugin() {
        return usedPlugins.stream()
                .filter(plugin -> !plugin.isPresent())
                .min(Comparator.comparing(PluginEntry::toString));
    }

    /** Returns whether the run was cancelled or has lost a plug-in. Until then it costs only a few volatile reads. */
    public boolean mustStop() {
        int removalCount = environment.plugins().removalCount().getAsInt();
        if (removalCount != checkedRemovalCount) {
            if (findRemovedPlugin().isPresent()) {
                return true;
            }
            checkedRemovalCount = removalCount;
        }
        return environment.control().cancelled();
    }

    /** Suspends {@link #mustAbort} briefly, so that a stopped run can measure the rounds that it has played. */
    public void startGracePeriod() {
        graceDeadline = System.nanoTime() + GRACE_PERIOD_NANOS;
    }

    /** Returns whether a computation inside a round should end with {@link RunStoppedException}. */
    public boolean mustAbort() {
        return mustStop() && System.nanoTime() - graceDeadline > 0;
    }
}
