package io.saddlery.formats.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.formats.LabelledMatrix;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Reads the first player's payoffs from a two-player constant-sum game in either of Gambit's .nfg forms. */
public final class NfgReader {
    private final InputFile file;
    private final NfgTokenizer tokens;

    private record Strategies(int count, List<String> labels) {}

    private record Outcome(double payoff, Fraction sum) {}

    private NfgReader(InputFile file) {
        this.file = file;
        tokens = new NfgTokenizer(file);
    }

    public static LabelledMatrix read(InputFile file) {
        return new NfgReader(file).read();
    }

    private LabelledMatrix read() {
        String start = tokens.readToken("NFG") + " " + tokens.readToken("the version") + " " + tokens.readToken("R");
        if (!start.equalsIgnoreCase("NFG 1 R") && !start.equalsIgnoreCase("NFG 1 D")) {
            throw tokens.createError("a Gambit game in strategic form starts with NFG 1 R; export it as .nfg");
        }
        tokens.readString("the title");
        int players = readNames("the players").size();
        if (players != 2) {
            throw tokens.createError("the game has " + players + " players, and only two-player games can be solved");
        }
        tokens.expect('{', "the { before the strategies");
        Strategies rows = readStrategies();
        Strategies columns = readStrategies();
        tokens.expect('}', "the } after the two players' strategies");
        if (tokens.isNext('"')) {
            tokens.readString("the comment");
        }
        return new LabelledMatrix(readPayoffs(rows.count(), columns.count()), rows.labels(), columns.labels());
    }

    private List<String> readNames(String description) {
        tokens.expect('{', "the { before " + description);
        List<String> names = new ArrayList<>();
        while (!tokens.skipIfNext('}')) {
            names.add(tokens.readString("the name of one of " + description));
        }
        return List.copyOf(names);
    }

    private Strategies readStrategies() {
        if (tokens.isNext('{')) {
            List<String> labels = readNames("the strategies");
            return new Strategies(labels.size(), String.join("", labels).isEmpty() ? List.of() : labels);
        }
        return new Strategies(readInteger("a number of strategies", InputFile.MAX_DENSE_SIDE), List.of());
    }

    private int readInteger(String description, int maximum) {
        String token = tokens.readToken(description);
        double value = Numbers.parsePlain(token);
        if (!(value >= 0 && value <= maximum && value == Math.rint(value))) {
            throw tokens.createError(
                    Messages.quote(token) + " was found, but " + description + " up to " + maximum + " is expected");
        }
        return (int) value;
    }

    /** The first player's strategy varies fastest. */
    private Matrix readPayoffs(int rows, int columns) {
        file.requireDenseSize(rows, columns);
        List<Outcome> outcomes = tokens.isNext('{') ? readOutcomes() : List.of();
        int tokensPerCell = outcomes.isEmpty() ? 2 : 1;
        long expectedCount = (long) tokensPerCell * rows * columns;
        String requirement = "a " + rows + " x " + columns + " game needs " + expectedCount
                + (tokensPerCell == 2 ? " payoffs" : " outcomes");
        double[][] entries = new double[rows][columns];
        Fraction constant = Fraction.ZERO;
        for (long cell = 0; cell < (long) rows * columns; cell++) {
            requireMore(requirement, tokensPerCell * cell);
            Outcome outcome;
            if (outcomes.isEmpty()) {
                Fraction first = readPayoff();
                requireMore(requirement, tokensPerCell * cell + 1);
                outcome = readOutcome(first);
            } else {
                outcome = outcomes.get(readInteger("an outcome's number", outcomes.size() - 1));
            }
            constant = cell == 0 ? outcome.sum() : constant;
            if (!outcome.sum().isEqualTo(constant)) {
                throw tokens.createError("the game is not constant-sum, so it has no value: the payoffs add up to "
                        + constant
                        + " in row 1, column 1, but to " + outcome.sum() + " in row " + (cell % rows + 1) + ", column "
                        + (cell / rows + 1));
            }
            entries[(int) (cell % rows)][(int) (cell / rows)] = outcome.payoff();
        }
        requireEnd(requirement, expectedCount);
        return new Matrix.Dense(entries);
    }

    private void requireMore(String requirement, long actualCount) {
        if (tokens.isAtEnd()) {
            throw tokens.createError(requirement + ", but the file has " + actualCount + "; add the missing ones");
        }
    }

    private void requireEnd(String requirement, long expectedCount) {
        long actualCount = expectedCount;
        for (; !tokens.isAtEnd(); actualCount++) {
            tokens.readToken("the end of the file");
        }
        if (actualCount > expectedCount) {
            throw tokens.createError(
                    requirement + ", but the file has " + actualCount + "; correct the numbers of strategies");
        }
    }

    /** Outcome 0 is not listed, and pays nothing. */
    private List<Outcome> readOutcomes() {
        List<Outcome> outcomes = new ArrayList<>(List.of(new Outcome(0, Fraction.ZERO)));
        tokens.expect('{', "the { before the outcomes");
        while (!tokens.skipIfNext('}')) {
            tokens.expect('{', "the { before an outcome");
            tokens.readString("the outcome's name");
            outcomes.add(readOutcome(readPayoff()));
            tokens.expect('}', "the } after an outcome's two payoffs");
        }
        return outcomes;
    }

    private Outcome readOutcome(Fraction first) {
        return new Outcome(first.toDouble(), first.plus(readPayoff()));
    }

    private Fraction readPayoff() {
        String token = tokens.readToken("a payoff");
        return Fraction.parse(token)
                .orElseThrow(() ->
                        tokens.createError(Messages.quote(token) + " is not a finite number or fraction; correct it"));
    }
}
