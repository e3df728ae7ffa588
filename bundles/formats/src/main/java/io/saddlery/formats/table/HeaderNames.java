package io.saddlery.formats.table;

import java.util.Set;

/** What a column's name says about its role. Content decides first; a name only resolves what content leaves open. */
public final class HeaderNames {
    private static final Set<String> PERIODS =
            Set.of("time", "datum", "fecha", "day", "week", "month", "year", "period", "round");
    private static final Set<String> ASSET_WORDS = Set.of("ticker", "symbol", "asset", "name", "tic", "code");

    private HeaderNames() {}

    /** Returns the name in lower case, without spaces and punctuation. */
    public static String toKey(String name) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetterOrDigit(name.charAt(i))) {
                key.append(Character.toLowerCase(name.charAt(i)));
            }
        }
        return key.toString();
    }

    /** Returns whether the name says "date" or "timestamp", which no asset is called. */
    public static boolean namesDate(String name) {
        String key = toKey(name);
        return key.startsWith("date") || key.endsWith("date") || key.contains("timestamp") || key.equals("datum");
    }

    /** Returns whether the name is a unit of time. Some of these are also tickers. */
    public static boolean namesPeriod(String name) {
        return namesDate(name) || PERIODS.contains(toKey(name));
    }

    /** Returns whether the name is one that pandas, R or a database gives to row numbers. */
    public static boolean namesIndex(String name) {
        String key = toKey(name);
        return name.isEmpty() || key.equals("id") || key.startsWith("unnamed0") || key.startsWith("indexlevel");
    }

    public static boolean namesAsset(String name) {
        String key = toKey(name);
        return ASSET_WORDS.contains(key) || key.endsWith("code") || key.startsWith("ticker") || key.endsWith("symbol");
    }
}
