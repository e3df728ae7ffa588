package io.saddlery.games.tree;

import io.saddlery.api.BadInput;
import io.saddlery.api.Seat;
import io.saddlery.formats.table.InputFile;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a Gambit extensive-form file in one pass. */
final class EfgReader {
    private static final List<String> NODE_TYPES = List.of("t", "p", "c");

    /** The heap for the map entry of an outcome or a chance set. */
    private static final int BYTES_PER_DEFINITION = 120;

    private final EfgTokenizer tokens;
    private final SequenceFormBuilder builder = new SequenceFormBuilder();
    private final Map<Long, Integer> setIndicesX = new HashMap<>();
    private final Map<Long, Integer> setIndicesY = new HashMap<>();
    private final Map<Long, double[]> chanceSets = new HashMap<>();
    private final Map<Long, double[]> outcomes = new HashMap<>(Map.of(0L, new double[2]));
    private final Map<List<String>, List<String>> actionLists = new HashMap<>();
    private double[] numbers = new double[16];

    private EfgReader(EfgTokenizer tokens) {
        this.tokens = tokens;
    }

    static SequenceForm read(Path path) {
        InputFile file = InputFile.of(path);
        try (Reader reader = new InputStreamReader(file.open(), StandardCharsets.UTF_8)) {
            EfgTokenizer tokens = new EfgTokenizer(reader);
            try {
                return new EfgReader(tokens).readGame();
            } catch (BadInput invalid) {
                throw file.createError(tokens.getLine(), invalid.problem());
            }
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
    }

    private SequenceForm readGame() throws IOException {
        readHeader();
        while (!builder.isComplete()) {
            String type = tokens.readKeyword("a node (c, p or t)", NODE_TYPES);
            tokens.readString("the node's name", false);
            switch (type) {
                case "c" -> {
                    double[] probabilities = readChanceSet();
                    readOutcome();
                    builder.addChance(probabilities);
                }
                case "p" -> {
                    Seat player = readPlayer();
                    int setIndex = readInformationSet(player);
                    readOutcome();
                    builder.addDecision(player, setIndex);
                }
                default -> {
                    readOutcome();
                    builder.addTerminal();
                }
            }
        }
        if (tokens.peek() != EfgTokenizer.END) {
            tokens.readKeyword("the end of the file, because the tree is complete", List.of());
        }
        return builder.build();
    }

    private void readHeader() throws IOException {
        for (List<String> choices : List.of(List.of("EFG"), List.of("2"), List.of("R", "D"))) {
            tokens.readKeyword("the header EFG 2 R or EFG 2 D", choices);
        }
        tokens.readString("the title", false);
        if (!tokens.accept('{')) {
            tokens.readKeyword("the list of players in braces", List.of());
        }
        int playerCount = 0;
        for (; !tokens.accept('}'); playerCount++) {
            tokens.readString("a player's name", false);
        }
        if (playerCount != 2) {
            throw new BadInput("the game has " + playerCount + " player" + (playerCount == 1 ? "" : "s")
                    + "; only games of two players are supported");
        }
        readOptionalString(false);
    }

    private String readOptionalString(boolean keep) throws IOException {
        return tokens.peek() == '"' ? tokens.readString("a label", keep) : "";
    }

    private Seat readPlayer() throws IOException {
        long number = tokens.readIndex("a player's number");
        if (number != 1 && number != 2) {
            throw new BadInput("the player's number is " + number + ", but must be 1 or 2");
        }
        return number == 1 ? Seat.X : Seat.Y;
    }

    private int readInformationSet(Seat player) throws IOException {
        long number = tokens.readIndex("the number of an information set");
        Map<Long, Integer> indices = player.pick(setIndicesX, setIndicesY);
        Integer index = indices.get(number);
        String label = readOptionalString(index == null);
        if (!tokens.accept('{')) {
            if (index == null) {
                throw createUndefinedError("player " + player.pick(1, 2) + "'s information set " + number, "actions");
            }
            return index;
        }
        List<String> actions = new ArrayList<>();
        while (!tokens.accept('}')) {
            actions.add(tokens.readString("an action's name", index == null));
        }
        if (index == null) {
            index = builder.addSet(
                    player, new InformationSet(number, label, actionLists.computeIfAbsent(actions, List::copyOf)));
            indices.put(number, index);
        }
        InformationSet set = builder.getSets(player).get(index);
        if (set.actions().size() != actions.size()) {
            throw new BadInput(SequenceFormBuilder.describeSet(player, set) + " has " + actions.size()
                    + " actions here, and " + set.actions().size() + " at its first node");
        }
        return index;
    }

    private double[] readChanceSet() throws IOException {
        long number = tokens.readIndex("the number of an information set");
        return SequenceFormBuilder.normaliseProbabilities(
                readDefinition(chanceSets, "chance information set ", number, true));
    }

    private void readOutcome() throws IOException {
        long number = tokens.readIndex("the number of an outcome");
        double[] payoffs = readDefinition(outcomes, "outcome ", number, false);
        if (payoffs.length != 2) {
            throw new BadInput("outcome " + number + " has " + payoffs.length + " payoffs, but needs 2");
        }
        builder.addPayoffs(payoffs[0], payoffs[1]);
    }

    /** Reads a name and a list of numbers, which may be omitted if {@code definitions} has them already. */
    private double[] readDefinition(Map<Long, double[]> definitions, String kind, long number, boolean isChance)
            throws IOException {
        String content = isChance ? "probabilities" : "payoffs";
        double[] known = definitions.get(number);
        readOptionalString(false);
        if (!tokens.accept('{')) {
            if (known == null) {
                throw createUndefinedError(kind + number, content);
            }
            return known;
        }
        int count = 0;
        while (!tokens.accept('}')) {
            if (isChance) {
                tokens.readString("an action's name", false);
            }
            if (count == numbers.length) {
                builder.reserveBytes(4L * Double.BYTES * count);
                numbers = Arrays.copyOf(numbers, 2 * count);
            }
            // Adding 0 turns -0.0 into 0.0 for the comparison below.
            numbers[count++] = tokens.readNumber(isChance ? "a probability" : "a payoff") + 0.0;
        }
        if (known == null) {
            builder.reserveBytes(BYTES_PER_DEFINITION + (long) Double.BYTES * count);
            known = Arrays.copyOf(numbers, count);
            definitions.put(number, known);
        } else if (!Arrays.equals(known, 0, known.length, numbers, 0, count)) {
            throw new BadInput(kind + number + " is redefined with different " + content);
        }
        return known;
    }

    private BadInput createUndefinedError(String subject, String content) throws IOException {
        return new BadInput((tokens.peek() == EfgTokenizer.END ? "the file is truncated: " : "") + subject
                + " is used for the first time, so it needs its " + content + " in braces");
    }
}
