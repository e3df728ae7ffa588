package io.saddlery.formats.table;

import io.saddlery.formats.DateOrder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses dates and times that are spelled out. A date is the one that is written, whatever time zone follows it. */
public final class Dates {
    private static final int MAX_LENGTH = 60;

    /**
     * A time as it is written.
     *
     * @param offsetSeconds how far its zone is ahead of UTC
     * @param hasShortYear whether the year has two digits, so that its century is provisional: 1950 to 2049
     */
    public record Timestamp(LocalDateTime local, int offsetSeconds, boolean hasShortYear) {}

    private Dates() {}

    /** Returns whether the text is a date, and not a plain number. */
    public static boolean isSpelledDate(String text) {
        return Double.isNaN(Numbers.parsePlain(text))
                && (parse(text, DateOrder.DAY_FIRST).isPresent()
                        || parse(text, DateOrder.MONTH_FIRST).isPresent());
    }

    public static Optional<Timestamp> parse(String text, DateOrder order) {
        try {
            // Most files have only this form, and regular expressions are slow in a cold JVM.
            if (text.length() == 10 && text.charAt(4) == '-' && text.charAt(7) == '-') {
                LocalDate date = LocalDate.of(
                        Integer.parseUnsignedInt(text, 0, 4, 10),
                        Integer.parseUnsignedInt(text, 5, 7, 10),
                        Integer.parseUnsignedInt(text, 8, 10, 10));
                return Optional.of(new Timestamp(date.atStartOfDay(), 0, false));
            }
            Matcher parts = Patterns.DATE.matcher(text.length() > MAX_LENGTH ? "" : replaceUnitCharacters(text));
            if (!parts.matches()) {
                return Optional.empty();
            }
            String first = parts.group("first");
            String third = parts.group("third");
            LocalDate date = parseDate(first, parts.group("second"), third, order, text);
            String offset = parts.group("offset");
            return Optional.of(new Timestamp(
                    date.atTime(parts.group("hour") == null ? LocalTime.MIDNIGHT : parseTime(parts)),
                    offset == null ? 0 : ZoneOffset.of(offset).getTotalSeconds(),
                    !isYear(first) && third != null && !isYear(third)));
        } catch (DateTimeException | NumberFormatException _) {
            return Optional.empty();
        }
    }

    /** Rewrites a Chinese, Japanese or Korean date, such as 2024年1月31日, with hyphens. */
    private static String replaceUnitCharacters(String text) {
        return text.length() > 4 && text.charAt(4) > 127
                ? text.replaceFirst("^(\\d{4})[年년] ?(\\d\\d?)[月월] ?(\\d\\d?)[日일]", "$1-$2-$3")
                : text;
    }

    public static Optional<LocalTime> parseTime(String text) {
        if (text.indexOf(':') < 0) {
            return Optional.empty();
        }
        try {
            Matcher parts = Patterns.TIME.matcher(text);
            return parts.matches() ? Optional.of(parseTime(parts)) : Optional.empty();
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    private static LocalDate parseDate(
            String first, String second, @Nullable String third, DateOrder order, String text) {
        if (isYear(first)) {
            return LocalDate.of(parseYear(first), parseMonth(second), third == null ? 1 : Integer.parseInt(third));
        }
        boolean hasMonthName = isWord(first) || isWord(second);
        if (third == null ? !isYear(second) : !hasMonthName && !isYear(third) && text.startsWith(first + "-")) {
            throw new DateTimeException("the year could be either number");
        }
        if (third == null) {
            return LocalDate.of(parseYear(second), parseMonth(first), 1);
        }
        boolean isMonthFirst = hasMonthName ? isWord(first) : order == DateOrder.MONTH_FIRST;
        return LocalDate.of(
                parseYear(third),
                parseMonth(isMonthFirst ? first : second),
                Integer.parseInt(isMonthFirst ? second : first));
    }

    private static boolean isWord(String part) {
        return part.charAt(0) > '9';
    }

    private static boolean isYear(String part) {
        return part.length() == 4 && !isWord(part);
    }

    private static int parseYear(String digits) {
        int year = Integer.parseInt(digits);
        return digits.length() == 4 ? year : 1950 + Math.floorMod(year - 50, 100);
    }

    /** Parses a month's number, its name, or a quarter such as Q2. */
    private static Month parseMonth(String part) {
        String name = part.toUpperCase(Locale.ROOT);
        if (name.startsWith("Q")) {
            return Month.of(3 * Integer.parseInt(name.substring(1)) - 2);
        }
        for (Month month : Month.values()) {
            if (month.name().startsWith(name)) {
                return month;
            }
        }
        Month named = isWord(part) ? MonthNames.BY_NAME.get(name) : null;
        return named != null ? named : Month.of(Integer.parseInt(part));
    }

    private static LocalTime parseTime(Matcher parts) {
        int hour = Integer.parseInt(parts.group("hour"));
        if (parts.group("half") != null) {
            hour = hour % 12 + (parts.group("half").equalsIgnoreCase("pm") ? 12 : 0);
        }
        String fraction = Objects.requireNonNullElse(parts.group("fraction"), "") + "000000000";
        return LocalTime.of(
                hour,
                Integer.parseInt(parts.group("minute")),
                Integer.parseInt(Objects.requireNonNullElse(parts.group("seconds"), "0")),
                Integer.parseInt(fraction, 0, 9, 10));
    }

    /** Loaded only for files that need it. No name is a different month in two of these languages. */
    private static final class MonthNames {
        static final Map<String, Month> BY_NAME = new HashMap<>();

        static {
            for (String language : List.of("de", "es", "fr", "it", "nl", "pt")) {
                for (Month month : Month.values()) {
                    for (TextStyle style : List.of(TextStyle.SHORT, TextStyle.SHORT_STANDALONE, TextStyle.FULL)) {
                        BY_NAME.put(
                                month.getDisplayName(style, Locale.of(language))
                                        .replace(".", "")
                                        .toUpperCase(Locale.ROOT),
                                month);
                    }
                }
            }
        }
    }

    /** Compiled only for files that need them. */
    private static final class Patterns {
        private static final String CLOCK =
                "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<seconds>\\d\\d)(?:[.,](?<fraction>\\d+))?)?"
                        + " ?(?<half>[ap]m)? ?(?:z|utc|gmt)?(?<offset>[-+]\\d\\d(?::?\\d\\d)?)?";

        static final Pattern TIME = Pattern.compile("(?i)" + CLOCK);
        static final Pattern DATE = Pattern.compile("(?i)(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
                + "(?<first>\\d{4}|\\d\\d?|\\p{L}{3,10})\\.?(?:[-/. ]|(?=q\\d))(?<second>\\d\\d?|\\p{L}{3,10}|\\d{4}|q\\d)"
                + "(?:[-/., ]{1,2}(?<third>\\d\\d?|\\d{4}))?(?:[t, ]{1,2}" + CLOCK + ")?");
    }
}
