package io.saddlery.shell;

import java.util.Collection;
import java.util.List;

/** Separates warnings, which go to standard error, from the other notes of a run or a solve. */
final class Notes {
    private static final String WARNING_PREFIX = "warning: ";

    private Notes() {}

    static List<String> listWarnings(Collection<String> notes) {
        return notes.stream()
                .filter(note -> note.startsWith(WARNING_PREFIX))
                .distinct()
                .toList();
    }

    /** One line for each distinct note that is not a warning. */
    static String formatNotes(Collection<String> notes) {
        return TextLayout.formatLines(
                "note: ",
                notes.stream()
                        .filter(note -> !note.startsWith(WARNING_PREFIX))
                        .distinct()
                        .toList());
    }
}
