package io.saddlery.report;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.PackedDoubles;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** Converts run state to a JSON tree and back: named arrays in base 64, and a checksum of their names and texts. */
public final class StateCodec {
    /** The JSON pointer of the arrays in a checkpoint or a stream's header. */
    static final String ARRAYS_POINTER = "/state/arrays";

    private StateCodec() {}

    /** Returns a tree that refers to the arrays, without copying them. */
    public static Map<String, Object> encode(Map<String, double[]> state) {
        return new TreeMap<>(Map.of(
                "arrays",
                TreeValues.asMap(state, values -> new PackedDoubles((double[]) values)),
                "crc32",
                computeChecksum(state)));
    }

    public static Map<String, double[]> decode(@Nullable Object tree) {
        Map<String, Object> document = TreeValues.asMap(tree);
        Map<String, double[]> state = TreeValues.asMap(document.get("arrays"), StateCodec::decodeArray);
        if (computeChecksum(state) != TreeValues.asLong(document.get("crc32"))) {
            throw new BadInput("its checksum is wrong, so it is damaged; restore a copy");
        }
        return state;
    }

    private static double[] decodeArray(Object item) {
        try {
            return (item instanceof PackedDoubles packed
                            ? packed
                            : PackedDoubles.fromBytes(Base64.getDecoder().decode(TreeValues.asString(item))))
                    .values();
        } catch (IllegalArgumentException e) {
            throw new BadInput("the array is not in base 64", e);
        }
    }

    private static long computeChecksum(Map<String, double[]> state) {
        CRC32 crc = new CRC32();
        state.forEach((name, values) -> {
            crc.update(name.getBytes(StandardCharsets.UTF_8));
            try (OutputStream encoder =
                    Base64.getEncoder().wrap(new CheckedOutputStream(OutputStream.nullOutputStream(), crc))) {
                new PackedDoubles(values).openBytes().transferTo(encoder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return crc.getValue();
    }
}
