package io.saddlery.shell.serve;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.PackedDoubles;
import io.saddlery.engine.text.TreeValues;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Map;

/** Converts arrays to and from the protocol's form: little-endian float64 in base 64. A client may also send a list. */
final class ArrayCodec {
    private ArrayCodec() {}

    static String encode(double[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(values);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    /** Decodes the field {@code key} of a message, which must hold {@code expectedLength} numbers. */
    static double[] decode(Map<String, Object> message, String key, long expectedLength) {
        return TreeValues.callAtKey(key, () -> {
            Object field = message.get(key);
            double[] values = field instanceof String text ? decodeBase64(text) : TreeValues.asDoubleArray(field);
            if (values.length != expectedLength) {
                throw new BadInput("expected " + expectedLength + " numbers, but found " + values.length);
            }
            return values;
        });
    }

    private static double[] decodeBase64(String text) {
        try {
            return PackedDoubles.fromBytes(Base64.getDecoder().decode(text)).values();
        } catch (IllegalArgumentException failure) {
            throw new BadInput("expected a list of numbers or base 64 (" + failure.getMessage() + ")", failure);
        }
    }
}
