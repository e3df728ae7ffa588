package io.saddlery.formats.table;

import io.saddlery.formats.DecimalMark;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The separator, quoting and decimal mark of a text table, and their detection.
 *
 * @param separator a space stands for any run of spaces and tabs
 * @param hasPaddedQuotes whether there are spaces between a separator and a quote
 */
record Dialect(char separator, char quote, boolean hasPaddedQuotes, DecimalMark mark) {
    /** Unicode reserves these two as non-characters. */
    private static final char NO_SEPARATOR = '\ufffe';

    private static final char NO_QUOTE = '\uffff';

    /** Tokens between spaces, with no quoting. */
    static final Dialect TOKENS = new Dialect(' ', NO_QUOTE, false, DecimalMark.POINT);

    /** Each line as one cell. */
    static final Dialect WHOLE_LINES = new Dialect(NO_SEPARATOR, NO_QUOTE, false, DecimalMark.POINT);

    /** A printed array, which {@link BracketRowReader} reads. */
    private static final Dialect BRACKETS = new Dialect(']', NO_QUOTE, false, DecimalMark.POINT);

    private static final char[] SEPARATORS = {'\t', ';', '|', ','};
    private static final int SAMPLE_LINES = 40;
    private static final int SAMPLE_WIDTH = 500;

    boolean isSpaceSeparated() {
        return separator == ' ';
    }

    boolean isBracketed() {
        return separator == BRACKETS.separator;
    }

    Dialect withDecimalMark(DecimalMark decimal) {
        return new Dialect(separator, quote, hasPaddedQuotes, decimal);
    }

    /** Detects the separator from the later half of the first lines, since the earlier ones may be titles. */
    static Dialect detect(InputFile file) {
        List<String> lines = readFirstLines(file);
        if (isPrintedArray(lines)) {
            return BRACKETS;
        }
        List<String> body = new ArrayList<>();
        for (String line : lines.subList(lines.size() / 2, lines.size())) {
            body.add(line.indexOf('"') < 0 ? line : line.replaceAll("\"[^\"]*\"", "0"));
        }
        char separator = detectSeparator(body);
        boolean isPadded = false;
        for (String line : lines) {
            isPadded |= separator != ' ' && (line.contains(separator + " \"") || line.contains("\" " + separator));
        }
        return new Dialect(separator, '"', isPadded, DecimalMark.AUTO);
    }

    /** A title may be in brackets, but then the lines after it are not. */
    private static boolean isPrintedArray(List<String> lines) {
        int bracketedCount = 0;
        for (String line : lines) {
            bracketedCount += line.startsWith("[") || line.startsWith("(") ? 1 : 0;
        }
        String first = lines.isEmpty() ? "" : lines.getFirst();
        return first.startsWith("[[")
                || first.contains("([[")
                || (bracketedCount > 0
                        && bracketedCount >= lines.size() - 1
                        && lines.getLast().matches(".*[])],?"));
    }

    private static List<String> readFirstLines(InputFile file) {
        List<String> lines = new ArrayList<>();
        try (CsvRowReader rows = new CsvRowReader(file, WHOLE_LINES)) {
            long characterCount = 0;
            for (Row row = rows.next(); row != null; row = rows.next()) {
                String line = row.getText(0);
                lines.add(line.substring(0, Math.min(line.length(), SAMPLE_WIDTH)));
                characterCount += line.length();
                if (lines.size() == SAMPLE_LINES || characterCount > 1 << 18) {
                    break;
                }
            }
        }
        return lines;
    }

    /** Of the separators that at least half of the lines contain, returns the one that leaves most text in numbers. */
    private static char detectSeparator(List<String> lines) {
        char best = ' ';
        for (char candidate : SEPARATORS) {
            int lineCount = 0;
            for (String line : lines) {
                lineCount += line.indexOf(candidate) >= 0 ? 1 : 0;
            }
            if (2 * lineCount >= Math.max(1, lines.size())
                    && (best == ' '
                            || countNumericCharacters(lines, candidate) > countNumericCharacters(lines, best))) {
                best = candidate;
            }
        }
        boolean isSpaced = best == ',' ? hasSpacedDecimalCommas(lines) : best == '\t' && mixesTabsAndSpaces(lines);
        return isSpaced ? ' ' : best;
    }

    private static int countNumericCharacters(List<String> lines, char separator) {
        int characters = 0;
        for (String line : lines) {
            for (String cell : line.split("\\" + separator, -1)) {
                characters += Numbers.isNumberWithEitherMark(cell.strip())
                        ? cell.strip().length()
                        : 0;
            }
        }
        return characters;
    }

    /** Returns whether only spaces separate two numbers, other than before a group of thousands. */
    private static boolean mixesTabsAndSpaces(List<String> lines) {
        for (String line : lines) {
            if (line.indexOf(' ') >= 0
                    && line.matches("[-+]?[\\d.]+\\s[-+.\\deE\\s]+")
                    && line.matches("(.*\\s)?\\S+ +(?!\\d{3}\\b)\\S.*")) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasSpacedDecimalCommas(List<String> lines) {
        String last = lines.getLast();
        String number = "[-+]?\\d+(,\\d+)?([eE][-+]?\\d+)?";
        return last.indexOf(' ') >= 0
                && Pattern.compile("(^| )" + number + " +" + number + "( |$)")
                        .matcher(last)
                        .find();
    }
}
