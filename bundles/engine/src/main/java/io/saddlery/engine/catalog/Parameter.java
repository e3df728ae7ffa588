package io.saddlery.engine.catalog;

import io.saddlery.api.BadInput;
import io.saddlery.api.Param;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.RunFailure;
import io.saddlery.api.domain.Domain;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One parameter of a plug-in, as its {@link Param} annotation declares it.
 *
 * @param type the type of its value, without the {@code Optional}
 */
public record Parameter(String name, Type type, boolean optional, Param declaration) {
    private static final Map<Type, String> TYPE_NAMES = Map.ofEntries(
            Map.entry(int.class, "integer"),
            Map.entry(Integer.class, "integer"),
            Map.entry(long.class, "integer"),
            Map.entry(Long.class, "integer"),
            Map.entry(double.class, "number"),
            Map.entry(Double.class, "number"),
            Map.entry(boolean.class, "true or false"),
            Map.entry(Boolean.class, "true or false"),
            Map.entry(String.class, "string"),
            Map.entry(Path.class, "file"),
            Map.entry(int[].class, "integers"),
            Map.entry(double[].class, "numbers"),
            Map.entry(double[][].class, "matrix"),
            Map.entry(Domain.class, "domain"),
            Map.entry(PluginSpec.class, "plug-in"));

    static Parameter of(RecordComponent component) {
        Param declaration = component.getAnnotation(Param.class);
        if (declaration == null) {
            throw new RunFailure(component.getDeclaringRecord().getName() + "." + component.getName()
                    + " needs a @Param annotation");
        }
        boolean optional = component.getType() == Optional.class;
        return new Parameter(
                declaration.name().isEmpty() ? toKebabCase(component.getName()) : declaration.name(),
                optional ? getElementType(component.getGenericType()) : component.getGenericType(),
                optional,
                declaration);
    }

    public String description() {
        return declaration.value();
    }

    public Optional<String> getDefaultValue() {
        return Optional.of(declaration.fallback()).filter(text -> !text.isEmpty());
    }

    public boolean isRequired() {
        return !optional && getDefaultValue().isEmpty();
    }

    /** Describes the type: "number", "list of file", or an enum's choices. */
    public String describeType() {
        return describeType(type);
    }

    /** Describes the allowed range, such as "above 0 and at most 1", or returns the empty string if there is no limit. */
    public String describeRange() {
        List<String> limits = new ArrayList<>();
        if (declaration.positive()) {
            limits.add("above 0");
        }
        if (Double.isFinite(declaration.min())) {
            limits.add("at least " + formatNumber(declaration.min()));
        }
        if (Double.isFinite(declaration.max())) {
            limits.add("at most " + formatNumber(declaration.max()));
        }
        return String.join(" and ", limits);
    }

    /** Returns the record of its nested parameters, if it is a record or a list of records. */
    public Optional<Class<?>> findNestedRecord() {
        Type inner = type;
        while (inner instanceof ParameterizedType) {
            inner = getElementType(inner);
        }
        return inner instanceof Class<?> record && record.isRecord() && record != PluginSpec.class
                ? Optional.of(record)
                : Optional.empty();
    }

    double checkRange(double value) {
        if (value < declaration.min() || value > declaration.max() || (declaration.positive() && value <= 0)) {
            throw new BadInput("must be " + describeRange() + ", not " + formatNumber(value));
        }
        return value;
    }

    static Type getElementType(Type container) {
        return ((ParameterizedType) container).getActualTypeArguments()[0];
    }

    static List<String> listChoices(Class<?> enumeration) {
        return Arrays.stream(enumeration.getEnumConstants())
                .map(constant ->
                        ((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }

    private static String describeType(Type type) {
        if (!(type instanceof Class<?> plain)) {
            return "list of " + describeType(getElementType(type));
        }
        return plain.isEnum() ? String.join(" | ", listChoices(plain)) : TYPE_NAMES.getOrDefault(plain, "mapping");
    }

    private static String formatNumber(double number) {
        BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
        return Math.abs(decimal.scale()) <= 12 ? decimal.toPlainString() : decimal.toString();
    }

    private static String toKebabCase(String camelCase) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < camelCase.length(); i++) {
            char letter = camelCase.charAt(i);
            name.append(i > 0 && Character.isUpperCase(letter) ? "-" : "").append(Character.toLowerCase(letter));
        }
        return name.toString();
    }
}
