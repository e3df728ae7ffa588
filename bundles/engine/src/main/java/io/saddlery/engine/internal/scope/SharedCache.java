package io.saddlery.engine.internal.scope;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Values that an experiment's runs compute once. The first caller computes a value while the others wait. */
public final class SharedCache {
    private final Map<List<Object>, Slot> slots = new ConcurrentHashMap<>();

    public <T> T computeIfAbsent(Object key, Class<T> type, Supplier<T> supplier) {
        return type.cast(
                slots.computeIfAbsent(List.of(type, key), _ -> new Slot()).computeIfAbsent(supplier));
    }

    private static final class Slot {
        // Soft, so that a sweep over many large files does not retain them all.
        private SoftReference<@Nullable Object> reference = new SoftReference<>(null);

        synchronized Object computeIfAbsent(Supplier<?> supplier) {
            Object value = reference.get();
            if (value == null) {
                value = supplier.get();
                reference = new SoftReference<>(value);
            }
            return value;
        }
    }
}
