package io.saddlery.engine.run;

import io.saddlery.api.Seat;
import io.saddlery.engine.text.TreeValues;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A pair of values, one for each player. */
public record Both<T>(T x, T y) {
    public static <T> Both<T> of(Function<Seat, T> mapper) {
        return new Both<>(mapper.apply(Seat.X), mapper.apply(Seat.Y));
    }

    /** Parses {@code {"x": ..., "y": ...}}. */
    public static <T> Both<T> fromData(@Nullable Object data, Function<Object, T> mapper) {
        Map<String, Object> map = TreeValues.asMap(data);
        return of(seat -> TreeValues.callAtKey(
                seat.toString(), () -> mapper.apply(map.getOrDefault(seat.toString(), TreeValues.NOTHING))));
    }

    public T get(Seat seat) {
        return seat.pick(x, y);
    }

    public Map<String, Object> toData(Function<T, Object> mapper) {
        return new TreeMap<>(Map.of("x", mapper.apply(x), "y", mapper.apply(y)));
    }
}
