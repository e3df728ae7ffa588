package io.saddlery.engine.catalog;

import io.saddlery.api.Param;
import io.saddlery.api.RunFailure;
import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.engine.text.Yaml;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** What reflection finds in a parameter record. It is cached, as a sweep binds the same records for every run. */
public final class RecordSchema {
    /** A class holds its own schema, so the cache does not keep an undeployed plug-in loaded. */
    private static final ClassValue<RecordSchema> CACHE = new ClassValue<>() {
        @Override
        protected RecordSchema computeValue(Class<?> record) {
            return new RecordSchema(record);
        }
    };

    private final Class<?> record;
    private final Constructor<?> constructor;
    private final List<Parameter> parameters = new ArrayList<>();

    /** For each component, how it gets its value from a function of the parameters. */
    private final List<Function<Function<Parameter, Object>, Object>> componentBinders = new ArrayList<>();

    private final Map<String, Object> parsedDefaults = new ConcurrentHashMap<>();

    private RecordSchema(Class<?> record) {
        this.record = record;
        List<Class<?>> types = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            types.add(component.getType());
            if (component.isAnnotationPresent(Param.Inline.class)
                    && component.getType().isRecord()) {
                RecordSchema inline = of(component.getType());
                parameters.addAll(inline.parameters);
                componentBinders.add(inline::createRecord);
            } else {
                Parameter parameter = Parameter.of(component);
                parameters.add(parameter);
                componentBinders.add(values -> values.apply(parameter));
            }
        }
        try {
            constructor = record.getDeclaredConstructor(types.toArray(new Class<?>[0]));
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new RunFailure("cannot create " + record.getName() + ": " + e, e);
        }
    }

    public static RecordSchema of(Class<?> record) {
        return CACHE.get(record);
    }

    /** Lists the parameters, with those of {@link Param.Inline} components. */
    public List<Parameter> listParameters() {
        return List.copyOf(parameters);
    }

    /** Returns a parameter's default as a tree that the caller may change. */
    Optional<Object> findDefault(Parameter parameter) {
        return parameter
                .getDefaultValue()
                .map(text -> copyTree(parsedDefaults.computeIfAbsent(text, Yaml::parseValue)));
    }

    private static Object copyTree(Object tree) {
        if (tree instanceof Map) {
            return TreeValues.asMap(tree, RecordSchema::copyTree);
        }
        return tree instanceof List ? TreeValues.asList(tree, RecordSchema::copyTree) : tree;
    }

    /** Creates the record, and calls {@code values} for each parameter in order. */
    Object createRecord(Function<Parameter, Object> values) {
        Object[] arguments = new Object[componentBinders.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = componentBinders.get(i).apply(values);
        }
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw FailureBoundary.rethrow(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new RunFailure("cannot create " + record.getName() + ": " + e, e);
        }
    }
}
