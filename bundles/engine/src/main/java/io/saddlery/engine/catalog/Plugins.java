package io.saddlery.engine.catalog;

import io.saddlery.api.BadInput;
import io.saddlery.api.Key;
import io.saddlery.api.Oracle;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.engine.text.NameSuggester;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A snapshot of a catalog. An experiment binds to one, so that all its runs use the same code.
 *
 * @param all the active plug-ins, by kind and name
 * @param problems one line for each plug-in that is deployed but not active
 * @param removalCount increases whenever a plug-in is removed from the catalog; cheap enough to read in every round
 * @param inactivePlugins explains a name that is not in {@code all}
 * @param rules the oracles' rules for each capability, by descending rank
 */
public record Plugins(
        List<PluginEntry> all,
        List<String> problems,
        IntSupplier removalCount,
        InactivePluginFinder inactivePlugins,
        Map<Key<?>, List<OracleRule>> rules) {
    /** A rule, and the oracle that provides it. */
    public record OracleRule(PluginEntry oracle, Oracle.Rule<?> rule) {}

    Plugins(
            List<PluginEntry> all,
            List<String> problems,
            IntSupplier removalCount,
            InactivePluginFinder inactivePlugins) {
        // The sort is stable, so rules of equal rank stay in the order of their oracles' names.
        this(
                all,
                problems,
                removalCount,
                inactivePlugins,
                all.stream()
                        .flatMap(oracle -> oracle.getRules().stream().map(rule -> new OracleRule(oracle, rule)))
                        .sorted((first, second) -> Integer.compare(
                                second.rule().rank(), first.rule().rank()))
                        .collect(Collectors.groupingBy(entry -> entry.rule().key())));
    }

    public List<OracleRule> getRules(Key<?> key) {
        return rules.getOrDefault(key, List.of());
    }

    public List<PluginEntry> listByKind(Kind kind) {
        return all.stream().filter(plugin -> plugin.kind() == kind).toList();
    }

    public Optional<PluginEntry> find(Kind kind, String name) {
        return all.stream()
                .filter(plugin -> plugin.kind() == kind && plugin.name().equals(name))
                .findFirst();
    }

    /** Returns the plug-in, or throws a {@link BadInput} that suggests the known names. */
    public PluginEntry require(Kind kind, String name) {
        return require(kind.toString(), Set.of(kind), name, _ -> true);
    }

    /** As {@link #require(Kind, String)}, for the oracles that are domains. */
    public PluginEntry requireDomain(String name) {
        return require(
                "domain",
                Set.of(Kind.ORACLE),
                name,
                plugin -> plugin.asService(DomainFactory.class).isPresent());
    }

    /** Returns the plug-ins of that name, which is unique only within a kind, or throws a {@link BadInput}. */
    public List<PluginEntry> requireAll(String name) {
        require("plug-in", EnumSet.allOf(Kind.class), name, _ -> true);
        return all.stream().filter(plugin -> plugin.name().equals(name)).toList();
    }

    private PluginEntry require(String category, Set<Kind> kinds, String name, Predicate<PluginEntry> filter) {
        List<String> knownNames = new ArrayList<>();
        for (PluginEntry plugin : all) {
            if (kinds.contains(plugin.kind()) && filter.test(plugin)) {
                if (plugin.name().equals(name)) {
                    return plugin;
                }
                knownNames.add(plugin.name());
            }
        }
        throw new BadInput(inactivePlugins
                .describeInactive(kinds, name)
                .map(reason -> "the " + category + " " + NameSuggester.quote(name) + " is not active: " + reason)
                .orElseGet(() -> NameSuggester.describeUnknown(category, name, new TreeSet<>(knownNames))));
    }
}
