package io.saddlery.shell;

import java.util.Collection;
import java.util.List;

/** Lays out text for a terminal. */
final class TextLayout {
    private static final int COLUMN_GAP = 2;

    private TextLayout() {}

    /** The text on one line, with control characters replaced. */
    static String sanitise(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = Character.isISOControl(characters[i]) ? ' ' : characters[i];
        }
        return new String(characters);
    }

    /** Rows of equal length, in aligned columns. */
    static String formatColumns(List<List<String>> rows) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                line.append(sanitise(row.get(i)))
                        .append(" ".repeat(widths[i] + COLUMN_GAP - row.get(i).length()));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** The width that a column takes in {@link #formatColumns}. */
    static int measureWidth(List<String> column) {
        int maxLength = 0;
        for (String cell : column) {
            maxLength = Math.max(maxLength, cell.length());
        }
        return maxLength + COLUMN_GAP;
    }

    static String formatLines(String prefix, Collection<String> lines) {
        StringBuilder text = new StringBuilder();
        for (String item : lines) {
            text.append(prefix).append(sanitise(item)).append('\n');
        }
        return text.toString();
    }

    /** "45 s", "12 min" or "3.5 h". */
    static String formatDuration(double seconds) {
        if (seconds < 100) {
            return Math.round(seconds) + " s";
        }
        return seconds < 6000 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 360) / 10.0 + " h";
    }
}
