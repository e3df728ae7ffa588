package io.saddlery.formats.table;

import java.util.List;

/** Formats file contents for one-line error messages. */
public final class Messages {
    private static final int MAX_QUOTED_LENGTH = 40;
    private static final int MAX_LISTED_ITEMS = 5;

    private Messages() {}

    /** Quotes text from a file, shortened and without control characters. */
    public static String quote(String text) {
        return '"' + abridge(text) + '"';
    }

    public static String abridge(String text) {
        String shortened = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
        StringBuilder printable = new StringBuilder();
        for (int i = 0; i < shortened.length(); i++) {
            char c = shortened.charAt(i);
            printable.append(Character.isISOControl(c) || Character.getType(c) == Character.FORMAT ? '?' : c);
        }
        return printable.toString();
    }

    /** Joins the first few items, and counts the rest. */
    public static String listSome(List<String> items) {
        int listedCount = Math.min(items.size(), MAX_LISTED_ITEMS);
        String rest = items.size() > listedCount ? " and " + (items.size() - listedCount) + " more" : "";
        return String.join(", ", items.subList(0, listedCount)) + rest;
    }

    public static String quoteSome(List<String> items) {
        return listSome(items.stream().map(Messages::quote).toList());
    }

    /** Formats a count with its noun, such as "1 day" or "2 days". */
    public static String formatCount(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String formatBytes(double bytes) {
        if (bytes < 1 << 20) {
            return (long) bytes + " bytes";
        }
        return bytes < 10L << 30 ? Math.round(bytes / (1 << 20)) + " MB" : Math.round(bytes / (1 << 30)) + " GB";
    }
}
