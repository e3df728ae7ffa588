package io.saddlery.engine;

import io.saddlery.engine.text.TreeValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Recursive operations on an experiment's configuration, a tree of maps, lists and scalars. */
final class ConfigTrees {
    private ConfigTrees() {}

    /** Returns a copy of the tree in which each string that is a key of {@code replacements} is replaced by its value. */
    static Object replaceStrings(Object tree, Map<String, String> replacements) {
        if (tree instanceof Map) {
            return TreeValues.asMap(tree, value -> replaceStrings(value, replacements));
        }
        if (tree instanceof List) {
            return TreeValues.asList(tree, item -> replaceStrings(item, replacements));
        }
        return tree instanceof String text ? replacements.getOrDefault(text, text) : tree;
    }

    /** Returns what two sweep points have in common. The rest is swept, or is a default that depends on a swept value. */
    static Optional<Object> intersect(Object a, Object b) {
        if (a instanceof Map && b instanceof Map<?, ?> other) {
            Map<String, Object> shared = new LinkedHashMap<>();
            TreeValues.asMap(a)
                    .forEach((key, value) -> Optional.ofNullable(other.get(key))
                            .flatMap(second -> intersect(value, second))
                            .ifPresent(common -> shared.put(key, common)));
            return Optional.of(shared);
        }
        if (a instanceof List<?> first && b instanceof List<?> second && first.size() == second.size()) {
            return Optional.of(IntStream.range(0, first.size())
                    .mapToObj(i -> intersect(first.get(i), second.get(i)).orElse(first.get(i)))
                    .toList());
        }
        return a.equals(b) ? Optional.of(a) : Optional.empty();
    }
}
