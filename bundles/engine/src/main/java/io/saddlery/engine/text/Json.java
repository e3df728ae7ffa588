package io.saddlery.engine.text;

import io.saddlery.api.BadInput;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.NumberOutput;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;

/** JSON to and from maps, lists, strings and numbers. JSON has no infinity, so that is the string "Infinity". */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Yaml.MAX_DEPTH + 8)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final ObjectWriteContext INDENTED = new ObjectWriteContext.Base() {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter();
        }
    };

    private Json() {}

    /** Returns one line of JSON. Arrays of numbers may be {@code double[]}, {@code int[]} or {@code long[]}. */
    public static String write(Object value) {
        return write(value, false);
    }

    /** Returns the shortest string that parses back as the same number. */
    public static String formatNumber(double value) {
        return NumberOutput.toString(value, true);
    }

    public static String writeIndented(Object value) {
        return write(value, true) + "\n";
    }

    /** Streams a value as UTF-8, and ends an indented one with a line feed. */
    public static void write(Object value, boolean indented, OutputStream stream) throws IOException {
        try (JsonGenerator out = FACTORY.createGenerator(indented ? INDENTED : ObjectWriteContext.empty(), stream)) {
            write(value, out);
            out.writeRaw(indented ? "\n" : "");
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private static String write(Object value, boolean indented) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(indented ? INDENTED : ObjectWriteContext.empty(), text)) {
            write(value, out);
        }
        return text.toString();
    }

    @SuppressWarnings("IfChainToSwitch") // For a pattern switch, the JVM would generate a class in every process.
    private static void write(@Nullable Object value, JsonGenerator out) {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Double || value instanceof Float) {
            out.writeNumber(((Number) value).doubleValue());
        } else if (value instanceof Number number) {
            out.writeNumber(number.toString());
        } else if (value instanceof Boolean bool) {
            out.writeBoolean(bool);
        } else {
            writeComposite(value, out);
        }
    }

    private static void writeComposite(Object value, JsonGenerator out) {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeName(String.valueOf(entry.getKey()));
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof PackedDoubles packed) {
            out.writeBinary(packed.openBytes(), -1);
        } else if (value instanceof double[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value.getClass().isArray()) {
            write(TreeValues.asList(value), out);
        } else {
            out.writeString(value.toString());
        }
    }

    /** Parses integers as {@code Long}, other numbers as {@code Double}, and null as {@link TreeValues#NOTHING}. */
    public static Object read(String text) {
        return readDocument(() -> FACTORY.createParser(ObjectReadContext.empty(), text), null);
    }

    /** As {@link #read(String)}, and decodes the strings of the object at a JSON pointer as {@link PackedDoubles}. */
    public static Object read(InputStream stream, String packedPointer) throws IOException {
        try {
            return readDocument(() -> FACTORY.createParser(ObjectReadContext.empty(), stream), packedPointer);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private static Object readDocument(Supplier<JsonParser> parser, @Nullable String packedPointer) {
        try (JsonParser in = parser.get()) {
            if (in.nextToken() == null) {
                throw new BadInput("there is no JSON here");
            }
            Object value = read(in, packedPointer);
            if (in.nextToken() != null) {
                throw new BadInput("there is more after the JSON value; give one value on a line");
            }
            return value;
        } catch (JacksonException e) {
            // Bytes in a wrong encoding are damage, and any other I/O failure is the file system's.
            if (e instanceof JacksonIOException && !(e.getCause() instanceof CharConversionException)) {
                throw e;
            }
            String column = e.getLocation() == null
                    ? ""
                    : " at column " + e.getLocation().getColumnNr();
            throw new BadInput(
                    "not valid JSON" + column + ": " + e.getOriginalMessage().split("\\R| \\(|: ", 2)[0], e);
        }
    }

    private static Object read(JsonParser in, @Nullable String packedPointer) {
        return switch (in.currentToken()) {
            case START_OBJECT -> {
                boolean isPacked = packedPointer != null
                        && in.streamReadContext().pathAsPointer().toString().equals(packedPointer);
                Map<String, Object> map = new LinkedHashMap<>();
                while (in.nextToken() != JsonToken.END_OBJECT) {
                    String name = in.currentName();
                    in.nextToken();
                    map.put(name, isPacked ? PackedDoubles.fromBytes(in.getBinaryValue()) : read(in, packedPointer));
                }
                yield map;
            }
            case START_ARRAY -> {
                List<Object> list = new ArrayList<>();
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    list.add(read(in, null));
                }
                yield list;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> TreeValues.parseNumber(in.getString());
            case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
            case VALUE_NULL -> TreeValues.NOTHING;
            default -> in.getString();
        };
    }
}
