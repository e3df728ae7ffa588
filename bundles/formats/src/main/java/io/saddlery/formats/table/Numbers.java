package io.saddlery.formats.table;

import io.saddlery.formats.DecimalMark;
import java.util.regex.Pattern;

/** Parses numbers as programs and spreadsheets write them. Text that is not a finite number gives NaN. */
public final class Numbers {
    private static final int MAX_LENGTH = 400;

    private Numbers() {}

    /** Parses digits with an optional sign, point and exponent. */
    public static double parsePlain(char[] chars, int from, int to) {
        double value = to - from > MAX_LENGTH ? Double.NaN : DecimalParser.parse(chars, from, to);
        return Double.isFinite(value) ? value : Double.NaN;
    }

    public static double parsePlain(String text) {
        char[] chars = text.trim().toCharArray();
        return parsePlain(chars, 0, chars.length);
    }

    /** Also parses thousands separators, a currency sign, a percentage and a fraction. With AUTO, a comma gives NaN. */
    public static double parseFormatted(String cell, DecimalMark mark) {
        if (cell.length() > MAX_LENGTH) {
            return Double.NaN;
        }
        String text = Patterns.CURRENCY.matcher(cell.replace('−', '-')).replaceAll("");
        if (text.endsWith("%")) {
            return parseGrouped(text.substring(0, text.length() - 1).strip(), mark) / 100;
        }
        int slash = text.indexOf('/');
        if (slash < 0) {
            return parseGrouped(text, mark);
        }
        double ratio = parseGrouped(text.substring(0, slash), mark) / parseGrouped(text.substring(slash + 1), mark);
        return Double.isFinite(ratio) ? ratio : Double.NaN;
    }

    private static double parseGrouped(String text, DecimalMark mark) {
        boolean isComma = mark == DecimalMark.COMMA;
        if (!(isComma ? Patterns.WITH_COMMA : Patterns.WITH_POINT).matcher(text).matches()
                || (mark == DecimalMark.AUTO && text.contains(","))) {
            return Double.NaN;
        }
        String digits = Patterns.GROUP_SEPARATOR.matcher(text).replaceAll("");
        return parsePlain(isComma ? digits.replace(".", "").replace(',', '.') : digits.replace(",", ""));
    }

    public static boolean isNumberWithEitherMark(String text) {
        return !Double.isNaN(parseFormatted(text, DecimalMark.POINT))
                || !Double.isNaN(parseFormatted(text, DecimalMark.COMMA));
    }

    /** Returns 1 if the text is a number only with a decimal comma, −1 if only with a point, and otherwise 0. */
    public static int voteForComma(String text) {
        return Boolean.compare(
                Double.isNaN(parseFormatted(text, DecimalMark.POINT)),
                Double.isNaN(parseFormatted(text, DecimalMark.COMMA)));
    }

    /** Returns whether the text marks a missing value. */
    public static boolean isMissing(String text) {
        return text.isEmpty() || Patterns.MISSING.matcher(text).matches();
    }

    /** Returns whether the text is a number, finite or not, or a spreadsheet error. Such text is not a label. */
    public static boolean isNumberLike(String text) {
        return isNumberWithEitherMark(text) || Patterns.NON_FINITE.matcher(text).matches();
    }

    /** Compiled only for files that need them. */
    private static final class Patterns {
        static final Pattern CURRENCY = Pattern.compile("^\\p{Sc}\\h?|(?<=^-)\\p{Sc}|\\h?\\p{Sc}$");
        static final Pattern GROUP_SEPARATOR = Pattern.compile("[\\h'’]");
        static final Pattern WITH_POINT = compileNumberPattern(",", "\\.");
        static final Pattern WITH_COMMA = compileNumberPattern("\\.", ",");
        static final Pattern MISSING = Pattern.compile("(?i)-?nan|null|none|#?n/?a|nd|nat|<na>|-+|\\.|\\?");
        static final Pattern NON_FINITE =
                Pattern.compile("(?i)[-+]?(nan|inf|infinity|∞|[\\d.]+e[-+]?\\d+)|#?n/a|#[a-z/0]+[!?]");

        private static Pattern compileNumberPattern(String group, String mark) {
            String integerPart = "(\\d*|[1-9]\\d{0,2}([" + group + "\\h'’]\\d{3})+)";
            return Pattern.compile("[-+]?" + integerPart + "(" + mark + "\\d+)?([eE][-+]?\\d+)?");
        }
    }
}
