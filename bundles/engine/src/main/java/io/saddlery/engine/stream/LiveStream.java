package io.saddlery.engine.stream;

import io.saddlery.api.BadInput;
import io.saddlery.api.Strategy;
import io.saddlery.engine.Session;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code stream} protocol: writes the first play, then answers each line of JSON input with exactly one line. */
public final class LiveStream {
    private static final int MAX_LINE_LENGTH = 8_000_000;

    private final Session session;

    public LiveStream(Session session) {
        this.session = session;
    }

    /**
     * Plays until the input ends.
     *
     * @param acceptedLines receives each valid line before it is answered; {@link #applyLine} can replay them
     */
    public void serve(Reader in, Writer out, Consumer<String> acceptedLines) throws IOException {
        LineReader reader = new LineReader(in, MAX_LINE_LENGTH);
        writeLine(out, encodePlay());
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            try {
                applyLine(line);
            } catch (BadInput e) {
                writeLine(out, Map.of("error", e.getMessage()));
                continue;
            }
            acceptedLines.accept(line);
            writeLine(out, encodePlay());
        }
    }

    /** Passes one line of input to the session, or throws {@link BadInput} and changes nothing. */
    public void applyLine(String line) {
        if (line.length() > MAX_LINE_LENGTH) {
            throw new BadInput("the line is over the limit of " + MAX_LINE_LENGTH + " characters");
        }
        Map<String, Object> message = TreeValues.asMap(Json.read(line.startsWith("\uFEFF") ? line.substring(1) : line));
        Object round = message.remove("round");
        if (round != null && TreeValues.callAtKey("round", () -> TreeValues.asLong(round)) != session.round()) {
            throw new BadInput(
                    "this line is for round " + round + ", and round " + session.round() + " is being played");
        }
        if (message.size() != 1) {
            throw new BadInput("a line takes one key of "
                    + Stream.concat(session.kinds().stream(), Stream.of("gradient"))
                            .collect(Collectors.joining(", "))
                    + ", and this has " + message.size());
        }
        message.forEach((kind, value) -> {
            if (kind.equals("gradient")) {
                Both<double[]> gradient = TreeValues.callAtKey(kind, () -> parseGradient(value));
                session.gradient(gradient.x(), gradient.y());
            } else {
                session.feed(
                        kind,
                        session.kinds().contains(kind)
                                ? TreeValues.callAtKey(kind, () -> parseRows(value))
                                : new double[0][]);
            }
        });
    }

    private static Both<double[]> parseGradient(Object value) {
        Map<String, Object> players = TreeValues.asMap(value);
        NameSuggester.checkKeys(players.keySet(), List.of("x", "y"));
        players.putIfAbsent("y", List.of());
        return Both.fromData(players, TreeValues::asDoubleArray);
    }

    private static double[][] parseRows(Object value) {
        List<Object> items = TreeValues.asList(value);
        return !items.isEmpty() && TreeValues.isList(items.getFirst())
                ? TreeValues.asMatrix(value)
                : new double[][] {TreeValues.unbox(TreeValues.asList(items, TreeValues::asFiniteDouble))};
    }

    private Map<String, Object> encodePlay() {
        Both<Strategy> play = Both.of(session::play);
        Map<String, Object> line = new LinkedHashMap<>(Map.of("round", session.round()));
        line.putAll(play.toData(Strategy::mean));
        if (play.x().isDistribution() || play.y().isDistribution()) {
            line.put("mixed", play.toData(TreeValues::encodeStrategy));
        }
        addMetrics(line);
        return line;
    }

    private void addMetrics(Map<String, Object> line) {
        Map<String, Object> values = new LinkedHashMap<>();
        List<String> estimates = new ArrayList<>();
        session.metrics().forEach((name, figure) -> {
            values.put(name, figure.value());
            if (!figure.certified()) {
                estimates.add(name);
            }
        });
        if (!values.isEmpty()) {
            line.put("metrics", values);
        }
        if (!estimates.isEmpty()) {
            line.put("estimates", estimates);
        }
        if (session.isMissingMetrics()) {
            line.put(
                    "warning",
                    "the saved state does not have these metrics; remove 'metrics', or use a new --state file");
        }
    }

    private static void writeLine(Writer out, Map<String, Object> message) throws IOException {
        out.write(Json.write(message) + "\n");
        out.flush();
    }
}
