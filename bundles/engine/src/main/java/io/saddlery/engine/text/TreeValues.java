package io.saddlery.engine.text;

import io.saddlery.api.BadInput;
import io.saddlery.api.Strategy;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Typed views of parsed YAML and JSON. A value of the wrong type throws {@link BadInput}. */
public final class TreeValues {
    /** An empty value in YAML, or JSON's null. */
    public static final Object NOTHING = Empty.NOTHING;

    private enum Empty {
        NOTHING
    }

    private TreeValues() {}

    /** Returns whether a value is absent or {@link #NOTHING}. */
    public static boolean isNull(@Nullable Object value) {
        return value == null || NOTHING.equals(value);
    }

    /** Returns a copy of a mapping, in the same order. */
    public static Map<String, Object> asMap(@Nullable Object value) {
        if (!(value instanceof Map<?, ?> map)) {
            throw createTypeError("a mapping", value);
        }
        Map<String, Object> copy = new LinkedHashMap<>();
        map.forEach((key, item) -> copy.put(String.valueOf(key), item));
        return copy;
    }

    public static <T> Map<String, T> asMap(@Nullable Object value, Function<Object, T> converter) {
        Map<String, T> converted = new LinkedHashMap<>();
        asMap(value).forEach((key, item) -> converted.put(key, callAtKey(key, () -> converter.apply(item))));
        return converted;
    }

    /** Returns a copy of a list or an array. Any other value becomes a list of one item. */
    public static List<Object> asList(@Nullable Object value) {
        if (value == null || NOTHING.equals(value)) {
            throw createTypeError("a list", value);
        }
        if (value instanceof Collection<?> items) {
            return new ArrayList<>(items);
        }
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(Array.get(value, i));
            }
        } else {
            items.add(value);
        }
        return items;
    }

    public static <T> List<T> asList(@Nullable Object value, Function<Object, T> converter) {
        List<T> converted = new ArrayList<>();
        for (Object item : asList(value)) {
            try {
                converted.add(converter.apply(item));
            } catch (BadInput e) {
                throw isList(value) ? e.within("[" + converted.size() + "]") : e;
            }
        }
        return converted;
    }

    public static boolean isList(@Nullable Object value) {
        return value instanceof Collection || (value != null && value.getClass().isArray());
    }

    public static String asString(@Nullable Object value) {
        if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            return value.toString();
        }
        throw createTypeError("a string", value);
    }

    /** Returns a number, which may be infinite. */
    public static double asDouble(@Nullable Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if ("Infinity".equals(value) || "-Infinity".equals(value)) {
            return Double.parseDouble(asString(value));
        }
        throw createTypeError("a number", value);
    }

    public static double asFiniteDouble(@Nullable Object value) {
        double number = asDouble(value);
        if (!Double.isFinite(number)) {
            throw createTypeError("a finite number", value);
        }
        return number;
    }

    /** Returns an integer, which may be written as 1e6. */
    public static long asLong(@Nullable Object value) {
        if (value instanceof Long exact) {
            return exact;
        }
        if (value instanceof Number number
                && Math.abs(number.doubleValue()) < 0x1p63
                && number.doubleValue() % 1 == 0) {
            return number.longValue();
        }
        throw createTypeError("an integer", value);
    }

    public static boolean asBoolean(@Nullable Object value) {
        if (value instanceof Boolean bool) {
            return bool;
        }
        // YAML 1.2 reads these as strings.
        if ("yes".equals(value) || "no".equals(value)) {
            return "yes".equals(value);
        }
        throw createTypeError("true or false", value);
    }

    public static double[] asDoubleArray(@Nullable Object value) {
        return value instanceof double[] numbers ? numbers : unbox(asList(value, TreeValues::asDouble));
    }

    public static double[] unbox(List<Double> numbers) {
        double[] array = new double[numbers.size()];
        Arrays.setAll(array, numbers::get);
        return array;
    }

    /** Returns a matrix: rows of finite numbers, all of one length. */
    public static double[][] asMatrix(@Nullable Object value) {
        double[][] rows = asList(value, row -> unbox(asList(row, TreeValues::asFiniteDouble)))
                .toArray(double[][]::new);
        for (int i = 1; i < rows.length; i++) {
            if (rows[i].length != rows[0].length) {
                throw BadInput.at(
                        "[" + i + "]",
                        "this row has " + rows[i].length + " numbers and the first has " + rows[0].length
                                + "; make them equal");
            }
        }
        return rows;
    }

    /** Returns a mixed strategy as {@code {points: [...], weights: [...]}}, which is a stored format. */
    public static Map<String, Object> encodeStrategy(Strategy strategy) {
        return new TreeMap<>(Map.of(
                "points",
                        IntStream.range(0, strategy.size())
                                .mapToObj(strategy::atom)
                                .toList(),
                "weights",
                        IntStream.range(0, strategy.size())
                                .mapToDouble(strategy::weight)
                                .toArray()));
    }

    /** Calls {@code action}, and prefixes {@code keyPath} to the location of any {@link BadInput} that it throws. */
    public static <T> T callAtKey(String keyPath, Supplier<T> action) {
        try {
            return action.get();
        } catch (BadInput e) {
            throw e.within(keyPath);
        }
    }

    static Number parseNumber(String digits) {
        try {
            if (digits.length() <= 20 && digits.chars().allMatch(c -> c == '-' || c == '+' || Character.isDigit(c))) {
                return Long.valueOf(digits);
            }
        } catch (NumberFormatException _) {
            return Double.valueOf(digits);
        }
        return Double.valueOf(digits);
    }

    private static BadInput createTypeError(String expectedType, @Nullable Object value) {
        String found = switch (value) {
            case null -> "nothing";
            case Empty _ -> "nothing";
            case Map<?, ?> _ -> "a mapping";
            default -> isList(value) ? "a list" : NameSuggester.quote(value.toString());
        };
        boolean quoted =
                value instanceof String text && text.matches("[-+]?[0-9]+(\\.[0-9]*)?([eE][-+]?[0-9]+)?|true|false");
        return new BadInput("expected " + expectedType + ", but found " + found
                + (quoted ? " as a string; remove its quotes" : ""));
    }
}
