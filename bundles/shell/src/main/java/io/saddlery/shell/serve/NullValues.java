package io.saddlery.shell.serve;

import io.saddlery.engine.text.TreeValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lets a parsed tree be written as JSON again. */
public final class NullValues {
    private NullValues() {}

    /** Returns a copy with null in place of each {@link TreeValues#NOTHING}, which would be written as a string. */
    public static Map<String, @Nullable Object> restore(Map<?, ?> tree) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        tree.forEach((key, value) -> copy.put(String.valueOf(key), restoreValue(value)));
        return copy;
    }

    private static @Nullable Object restoreValue(Object value) {
        return switch (value) {
            case Map<?, ?> map -> restore(map);
            case List<?> list -> list.stream().map(NullValues::restoreValue).toList();
            default -> TreeValues.isNull(value) ? null : value;
        };
    }
}
