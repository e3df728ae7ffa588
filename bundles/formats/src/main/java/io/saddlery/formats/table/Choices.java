package io.saddlery.formats.table;

import java.util.List;

/** Resolves an option that selects a column, a sheet or an array. */
public final class Choices {
    private Choices() {}

    /** Returns the index of the name that the value gives exactly, in another spelling, or by its number from 1; or −1. */
    public static int find(String value, List<String> names) {
        int index = names.indexOf(value);
        String key = HeaderNames.toKey(value);
        for (int i = 0; index < 0 && !key.isEmpty() && i < names.size(); i++) {
            index = HeaderNames.toKey(names.get(i)).equals(key) ? i : -1;
        }
        double number = Numbers.parsePlain(value);
        boolean isPosition = number >= 1 && number <= names.size() && number == Math.rint(number);
        return index < 0 && isPosition ? (int) number - 1 : index;
    }

    /** As {@link #find}, but rejects a value that selects nothing. */
    public static int require(InputFile file, String option, String value, List<String> names) {
        int index = find(value, names);
        if (index < 0) {
            List<String> named =
                    names.stream().filter(name -> !name.isEmpty()).distinct().toList();
            throw file.createError("'" + option + "' is " + Messages.quote(value) + ", but must be a number from 1 to "
                    + names.size() + (named.isEmpty() ? "" : " or one of " + Messages.quoteSome(named)));
        }
        return index;
    }

    public static String select(InputFile file, String option, String value, List<String> names) {
        return names.get(require(file, option, value, names));
    }
}
