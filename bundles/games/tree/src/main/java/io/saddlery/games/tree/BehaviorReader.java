package io.saddlery.games.tree;

import io.saddlery.api.BadInput;
import io.saddlery.api.Seat;
import io.saddlery.formats.table.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Reads the action probabilities of some information sets from JSON in the shape of an answer's {@code behavior}. */
final class BehaviorReader {
    private static final String SHAPE = "{\"x\": {\"1\": [0.5, 0.5]}, \"y\": {}}";

    /** Allows for probabilities that were copied from printed output. */
    private static final double SUM_TOLERANCE = 1e-5;

    private BehaviorReader() {}

    /** Returns each listed player's probabilities by the index of the set. */
    static Map<Seat, Map<Integer, double[]>> read(Path path, SequenceForm form) {
        InputFile file = InputFile.of(path);
        try (InputStream in = file.open();
                JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), in)) {
            try {
                return readPlayers(parser, form);
            } catch (BadInput invalid) {
                throw file.createError(parser.currentTokenLocation().getLineNr(), invalid.problem());
            } catch (JacksonException invalid) {
                throw file.createError(
                        parser.currentLocation().getLineNr(), "invalid JSON: " + invalid.getOriginalMessage());
            }
        } catch (IOException | JacksonException failure) {
            throw file.createReadError(failure);
        }
    }

    private static Map<Seat, Map<Integer, double[]>> readPlayers(JsonParser parser, SequenceForm form) {
        Map<Seat, Map<Integer, double[]>> players = new EnumMap<>(Seat.class);
        requireShape(parser.nextToken() == JsonToken.START_OBJECT);
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (!name.equals("x") && !name.equals("y")) {
                throw new BadInput("the key \"" + name + "\" is unknown; expected an object such as " + SHAPE);
            }
            Seat seat = name.equals("x") ? Seat.X : Seat.Y;
            requireShape(parser.nextToken() == JsonToken.START_OBJECT);
            readSets(parser, seat, form.getPlayer(seat).sets(), players.computeIfAbsent(seat, _ -> new HashMap<>()));
        }
        requireShape(parser.nextToken() == null);
        return players;
    }

    private static void readSets(JsonParser parser, Seat seat, List<InformationSet> sets, Map<Integer, double[]> out) {
        Map<String, Integer> indices = new HashMap<>();
        for (int i = 0; i < sets.size(); i++) {
            indices.put(Long.toString(sets.get(i).number()), i);
        }
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            Integer index = indices.get(name);
            if (index == null) {
                throw new BadInput("player " + seat.pick(1, 2) + " has no information set with the number " + name);
            }
            String description = SequenceFormBuilder.describeSet(seat, sets.get(index));
            if (out.put(
                            index,
                            readProbabilities(
                                    parser,
                                    description,
                                    sets.get(index).actions().size()))
                    != null) {
                throw new BadInput(description + " is listed twice");
            }
        }
    }

    private static double[] readProbabilities(JsonParser parser, String description, int actionCount) {
        requireShape(parser.nextToken() == JsonToken.START_ARRAY);
        DoubleStream.Builder numbers = DoubleStream.builder();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            requireShape(parser.currentToken().isNumeric());
            numbers.add(parser.getDoubleValue());
        }
        double[] probabilities = numbers.build().toArray();
        if (probabilities.length != actionCount) {
            throw new BadInput(description + " has " + actionCount + " actions, but " + probabilities.length
                    + " probabilities are given");
        }
        return SequenceFormBuilder.normaliseProbabilities(probabilities, SUM_TOLERANCE, description);
    }

    private static void requireShape(boolean holds) {
        if (!holds) {
            throw new BadInput("expected lists of probabilities by player and information set, such as " + SHAPE);
        }
    }
}
