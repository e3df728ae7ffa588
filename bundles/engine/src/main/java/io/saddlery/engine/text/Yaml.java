package io.saddlery.engine.text;

import io.saddlery.api.BadInput;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/**
 * YAML as plain data, with the line of each key. It is built from the parser's events, so that tags create no objects
 * and each limit is checked before the memory is allocated.
 */
public final class Yaml {
    public static final int MAX_BYTES = 8 << 20;
    static final int MAX_DEPTH = 32;
    private static final int MAX_VALUES = 500_000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\.\\d++|\\d++(\\.\\d*+)?)([eE][-+]?\\d++)?");

    private final Iterator<Event> events;
    private final Map<String, Integer> lines = new HashMap<>();
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long valueCount;

    /** A parsed file, with the line number of each key path, as in {@code learners[0].eta}. */
    public record Document(Object value, Map<String, Integer> lines) {}

    private record Anchored(Object value, long size) {}

    private Yaml(Iterator<Event> events) {
        this.events = events;
    }

    /** Parses a short string, such as a default or the right side of {@code --set}. */
    public static Object parseValue(String text) {
        return NUMBER.matcher(text).matches()
                ? TreeValues.parseNumber(text)
                : read(text.getBytes(StandardCharsets.UTF_8)).value();
    }

    /** Formats maps, lists, strings and numbers as YAML. */
    public static String write(Object value) {
        DumpSettings settings = DumpSettings.builder()
                .setSchema(new CoreSchema())
                .setDereferenceAliases(true)
                .setWidth(120)
                .build();
        return new Dump(settings).dumpToString(value);
    }

    public static Document read(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new BadInput(
                    "this is over the limit of " + (MAX_BYTES >> 20) + " MB; keep large data in files of their own");
        }
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(MAX_BYTES)
                .setBufferSize(Math.clamp(bytes.length, 1 << 8, 1 << 16))
                .build();
        try {
            return new Yaml(new Parse(settings)
                            .parseInputStream(new ByteArrayInputStream(bytes))
                            .iterator())
                    .parseDocument();
        } catch (MarkedYamlEngineException e) {
            String location = e.getProblemMark()
                    .map(mark -> "line " + (mark.getLine() + 1) + ", column " + (mark.getColumn() + 1) + ": ")
                    .orElse("");
            throw new BadInput(location + "not valid YAML: " + e.getProblem().replaceAll("\\s+", " "), e);
        } catch (YamlEngineException e) {
            throw new BadInput("this is not YAML text; save it as UTF-8", e);
        }
    }

    private Document parseDocument() {
        events.next();
        if (events.next().getEventId() == Event.ID.StreamEnd) {
            return new Document(TreeValues.NOTHING, lines);
        }
        Object value = parseNode(events.next(), "", 0);
        events.next();
        Event after = events.next();
        if (after.getEventId() != Event.ID.StreamEnd) {
            throw createError(after, "a second document starts here; keep one in a file");
        }
        return new Document(value, lines);
    }

    private Object parseNode(Event event, String keyPath, int depth) {
        if (depth > MAX_DEPTH) {
            throw createError(event, "nesting is over the limit of " + MAX_DEPTH + " levels");
        }
        if (event instanceof AliasEvent alias) {
            Anchored target = anchors.get(alias.getAlias().getValue());
            if (target == null) {
                throw createError(
                        event,
                        "no finished anchor is named "
                                + NameSuggester.quote(alias.getAlias().getValue()));
            }
            countValues(event, target.size());
            return target.value();
        }
        long before = valueCount;
        countValues(event, 1);
        Object value = switch (event.getEventId()) {
            case MappingStart -> parseMapping(keyPath, depth);
            case SequenceStart -> parseSequence(keyPath, depth);
            default -> parseScalar((ScalarEvent) event);
        };
        ((NodeEvent) event)
                .getAnchor()
                .ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(value, valueCount - before)));
        return value;
    }

    private Map<String, Object> parseMapping(String keyPath, int depth) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.MappingEnd; event = events.next()) {
            if (!(event instanceof ScalarEvent key)) {
                throw createError(event, "a key must be a scalar");
            }
            String inner = keyPath.isEmpty() ? key.getValue() : keyPath + "." + key.getValue();
            lines.put(inner, getLine(event));
            if (map.put(key.getValue(), parseNode(events.next(), inner, depth + 1)) != null) {
                throw createError(event, NameSuggester.quote(key.getValue()) + " is given twice; keep one");
            }
        }
        return map;
    }

    private List<Object> parseSequence(String keyPath, int depth) {
        List<Object> list = new ArrayList<>();
        int lastLine = 0;
        for (Event event = events.next(); event.getEventId() != Event.ID.SequenceEnd; event = events.next()) {
            String inner = keyPath + "[" + list.size() + "]";
            if (getLine(event) != lastLine) {
                lastLine = getLine(event);
                lines.put(inner, lastLine);
            }
            list.add(parseNode(event, inner, depth + 1));
        }
        return list;
    }

    private Object parseScalar(ScalarEvent event) {
        String text = event.getValue();
        // Long strings count by their length, or aliases could multiply them freely.
        countValues(event, text.length() / 32);
        if (!event.isPlain()) {
            return text;
        }
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> TreeValues.NOTHING;
            case "true", "True", "TRUE" -> true;
            case "false", "False", "FALSE" -> false;
            default -> NUMBER.matcher(text).matches() ? TreeValues.parseNumber(text) : text;
        };
    }

    private void countValues(Event event, long increment) {
        valueCount += increment;
        if (valueCount > MAX_VALUES) {
            throw createError(
                    event,
                    "there are over " + MAX_VALUES
                            + " values, counting each use of an alias; keep large data in files of their own");
        }
    }

    private static int getLine(Event event) {
        return event.getStartMark().map(mark -> mark.getLine() + 1).orElse(0);
    }

    private static BadInput createError(Event event, String problem) {
        return new BadInput("line " + getLine(event) + ": " + problem);
    }
}
