package io.saddlery.engine.text;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.stream.IntStream;

/** An array that JSON holds as one string: little-endian float64 in base 64. Its bytes are produced in small blocks. */
public record PackedDoubles(double[] values) {
    private static final int BLOCK_LENGTH = 1 << 12;

    /** Reads the bytes that {@link #openBytes} gives. */
    public static PackedDoubles fromBytes(byte[] bytes) {
        double[] values = new double[bytes.length / Double.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer().get(values);
        return new PackedDoubles(values);
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes only an Enumeration.
    public InputStream openBytes() {
        Iterator<InputStream> blocks = IntStream.iterate(0, from -> from < values.length, from -> from + BLOCK_LENGTH)
                .mapToObj(this::openBlock)
                .iterator();
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return blocks.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return blocks.next();
            }
        });
    }

    private InputStream openBlock(int from) {
        int length = Math.min(BLOCK_LENGTH, values.length - from);
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(values, from, length);
        return new ByteArrayInputStream(bytes.array());
    }
}
