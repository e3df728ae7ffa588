package io.saddlery.numerics.matrix;

import io.saddlery.api.BadInput;

/** Checks that an allocation fits in the heap, so that work can be rejected before it starts. */
public final class MemoryCheck {
    private MemoryCheck() {}

    /** Whether {@code bytes} more bytes fit. It runs the garbage collector before it returns false. */
    public static boolean canAllocate(double bytes) {
        if (bytes > getFreeBytes() && bytes < Runtime.getRuntime().maxMemory()) {
            System.gc();
        }
        return bytes <= getFreeBytes();
    }

    /**
     * Rejects work that does not fit.
     *
     * @param description names the work in the error message, such as "a 9 x 9 game"
     * @throws BadInput if {@code bytes} more bytes do not fit; the message gives the heap size to set
     */
    public static void requireBytes(double bytes, String description) {
        if (!canAllocate(bytes)) {
            long requiredMegabytes =
                    (long) Math.ceil(1.25 * (Runtime.getRuntime().maxMemory() - getFreeBytes() + bytes) / (1 << 20));
            throw new BadInput(description + " needs a heap of about " + requiredMegabytes + " MB, and there are "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB; set JAVA_OPTS=-Xmx" + requiredMegabytes + "m");
        }
    }

    private static double getFreeBytes() {
        Runtime runtime = Runtime.getRuntime();
        return 0.9 * runtime.maxMemory() - (runtime.totalMemory() - runtime.freeMemory());
    }
}
