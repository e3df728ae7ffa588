package io.saddlery.engine.text;

import io.saddlery.api.BadInput;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Builds error messages that suggest the nearest known name for an unknown one. */
public final class NameSuggester {
    private static final int MAX_QUOTED_LENGTH = 60;

    private NameSuggester() {}

    /** Throws a {@link BadInput} for the first of {@code keys} that is not in {@code knownKeys}. */
    public static void checkKeys(Collection<String> keys, List<String> knownKeys) {
        for (String key : keys) {
            if (!knownKeys.contains(key)) {
                throw BadInput.at(key, describeUnknown("key", key, knownKeys));
            }
        }
    }

    /** Quotes the user's string, truncated and without control characters. */
    public static String quote(String text) {
        String truncated = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
        return "'" + truncated.replaceAll("\\p{Cntrl}", " ") + "'";
    }

    /** Returns a message such as "unknown learner 'omns'; did you mean 'ommns'? ...". */
    public static String describeUnknown(String category, String name, Collection<String> known) {
        String prefix = "unknown " + category + " " + quote(name) + "; ";
        if (known.isEmpty()) {
            return prefix + "there are none here";
        }
        String typed = name.substring(0, Math.min(name.length(), MAX_QUOTED_LENGTH));
        String nearest = Collections.min(known, Comparator.comparingInt(other -> computeEditDistance(typed, other)));
        String choices = String.join(", ", known);
        return computeEditDistance(typed, nearest) <= Math.max(2, typed.length() / 2)
                ? prefix + "did you mean '" + nearest + "' (of " + choices + ")?"
                : prefix + "use one of " + choices;
    }

    /** Returns the case-insensitive edit distance, in which a transposition counts as one edit. */
    private static int computeEditDistance(String first, String second) {
        char[] a = first.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = second.toLowerCase(Locale.ROOT).toCharArray();
        int[][] edits = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int substitution = edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                edits[i][j] = Math.min(substitution, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length][b.length];
    }
}
