package io.saddlery.report;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The format version and the header of every saved document: results, checkpoints and stream state. */
final class SavedFormat {
    static final long VERSION = 1;

    private SavedFormat() {}

    /** Thrown for an intact document in another version of the format. */
    static final class UnsupportedVersionException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UnsupportedVersionException(long version) {
            super("it is in format " + version + ", and this release reads format " + VERSION
                    + "; use a newer Saddlery");
        }
    }

    static Map<String, Object> createHeader(String kind) {
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("format", VERSION);
        document.put("kind", kind);
        return document;
    }

    /** Parses a document of one of the kinds. The arrays of a state are decoded as they are read. */
    static Map<String, Object> read(InputStream in, String... kinds) throws IOException {
        return requireKind(Json.read(in, StateCodec.ARRAYS_POINTER), kinds);
    }

    static Map<String, Object> requireKind(Object tree, String... kinds) {
        Map<String, Object> document = TreeValues.asMap(tree);
        if (!document.containsKey("format") || !List.of(kinds).contains(String.valueOf(document.get("kind")))) {
            throw new BadInput("this is not a saved " + String.join(" or ", kinds));
        }
        long version = TreeValues.asLong(document.get("format"));
        if (version != VERSION) {
            throw new UnsupportedVersionException(version);
        }
        return document;
    }
}
