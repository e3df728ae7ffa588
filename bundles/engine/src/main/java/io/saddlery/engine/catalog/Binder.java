package io.saddlery.engine.catalog;

import io.saddlery.api.BadInput;
import io.saddlery.api.Param;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.RunFailure;
import io.saddlery.api.domain.Domain;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Creates a plug-in's parameter record from an experiment's configuration, by its {@link Param} declarations. */
public final class Binder {
    /** For records that hold no domain, and whose files are relative to the working directory. */
    public static final Binder PLAIN = new Binder(Path::of, _ -> {
        throw new BadInput("a domain cannot be given here");
    });

    private final Function<String, Path> fileResolver;
    private final Function<Object, BoundValue<Domain>> domainFactory;

    public Binder(Function<String, Path> fileResolver, Function<Object, BoundValue<Domain>> domainFactory) {
        this.fileResolver = fileResolver;
        this.domainFactory = domainFactory;
    }

    /**
     * Binds a record.
     *
     * @param reservedKeys keys that the caller has removed, which are suggested for a misspelt key too
     */
    public <P> BoundValue<P> bind(Class<P> record, Map<String, Object> given, List<String> reservedKeys) {
        if (record == DynamicParameters.class) {
            return new BoundValue<>(record.cast(new DynamicParameters(given)), new LinkedHashMap<>(given));
        }
        RecordSchema schema = RecordSchema.of(record);
        List<String> known = new ArrayList<>();
        schema.listParameters().forEach(parameter -> known.add(parameter.name()));
        known.addAll(reservedKeys);
        NameSuggester.checkKeys(given.keySet(), known);
        Map<String, Object> resolved = new LinkedHashMap<>();
        Object value = schema.createRecord(parameter -> bindParameter(schema, parameter, given, resolved));
        return new BoundValue<>(record.cast(value), resolved);
    }

    private Object bindParameter(
            RecordSchema schema, Parameter parameter, Map<String, Object> given, Map<String, Object> resolved) {
        Optional<BoundValue<?>> bound = Optional.ofNullable(given.get(parameter.name()))
                .filter(value -> !TreeValues.isNull(value))
                .or(() -> schema.findDefault(parameter))
                .map(value ->
                        TreeValues.callAtKey(parameter.name(), () -> convert(parameter, parameter.type(), value)));
        if (bound.isEmpty() && !parameter.optional()) {
            throw new BadInput("'" + parameter.name() + "' is missing; add it (" + parameter.description() + ")");
        }
        bound.ifPresent(value -> resolved.put(parameter.name(), value.config()));
        return parameter.optional()
                ? bound.map(BoundValue::value)
                : bound.orElseThrow().value();
    }

    private BoundValue<?> convert(Parameter parameter, Type type, Object value) {
        if (!(type instanceof Class<?> target)) {
            List<BoundValue<?>> items =
                    TreeValues.asList(value, item -> convert(parameter, Parameter.getElementType(type), item));
            return new BoundValue<>(
                    items.stream().map(BoundValue::value).toList(),
                    items.stream().map(BoundValue::config).toList());
        }
        if (target == Domain.class) {
            return domainFactory.apply(value);
        }
        if (target == PluginSpec.class) {
            return new BoundValue<>(new PluginSpec(parameter.name(), value), value);
        }
        if (target == Path.class) {
            Path file = fileResolver.apply(TreeValues.asString(value));
            return new BoundValue<>(file, file.toString());
        }
        if (target.isRecord()) {
            return bind(target, TreeValues.asMap(value), List.of());
        }
        if (target.isEnum()) {
            return convertEnum(target, TreeValues.asString(value));
        }
        Object plain = convertPlainValue(parameter, target, value);
        return new BoundValue<>(plain, target.isArray() ? value : plain);
    }

    private static BoundValue<?> convertEnum(Class<?> enumeration, String name) {
        List<String> choices = Parameter.listChoices(enumeration);
        int index = choices.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInput(NameSuggester.describeUnknown("choice", name, choices));
        }
        return new BoundValue<>(enumeration.getEnumConstants()[index], choices.get(index));
    }

    private static Object convertPlainValue(Parameter parameter, Class<?> target, Object value) {
        return switch (target.getSimpleName()) {
            case "int", "Integer" -> convertInt(parameter, value);
            case "long", "Long" -> convertLong(parameter, value);
            case "double", "Double" -> parameter.checkRange(TreeValues.asFiniteDouble(value));
            case "boolean", "Boolean" -> TreeValues.asBoolean(value);
            case "String" -> TreeValues.asString(value);
            case "int[]" ->
                TreeValues.asList(value, item -> convertInt(parameter, item)).stream()
                        .mapToInt(i -> i)
                        .toArray();
            case "double[]" ->
                TreeValues.unbox(
                        TreeValues.asList(value, item -> parameter.checkRange(TreeValues.asFiniteDouble(item))));
            case "double[][]" -> TreeValues.asMatrix(value);
            default ->
                throw new RunFailure(
                        "the parameter " + parameter.name() + " cannot be a " + target.getName() + "; see @Param");
        };
    }

    private static long convertLong(Parameter parameter, Object value) {
        long integer = TreeValues.asLong(value);
        parameter.checkRange((double) integer);
        return integer;
    }

    private static int convertInt(Parameter parameter, Object value) {
        long integer = convertLong(parameter, value);
        if (integer != (int) integer) {
            throw new BadInput(
                    "must lie between " + Integer.MIN_VALUE + " and " + Integer.MAX_VALUE + ", not " + integer);
        }
        return (int) integer;
    }
}
