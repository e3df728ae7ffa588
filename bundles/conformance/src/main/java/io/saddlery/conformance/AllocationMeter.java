package io.saddlery.conformance;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/**
 * Tests that the thread that records the calls allocates nothing over some batch of calls. It waits for such a batch, because buffers
 * may grow at first, and vector code allocates until the JVM has compiled it.
 */
final class AllocationMeter {
    static final String CHECK = "allocates nothing per round";
    private static final int BATCH_SIZE = 64;
    private static final long TIMEOUT_NANOS = 5_000_000_000L;
    private static final long MAX_CALLS = 1_000_000;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final long deadline = System.nanoTime() + TIMEOUT_NANOS;
    private long callCount;
    private long bytesBeforeBatch;
    private long minBytesPerBatch = Long.MAX_VALUE;

    static void assertNoAllocation(Runnable call) {
        AllocationMeter meter = new AllocationMeter();
        do {
            call.run();
        } while (!meter.recordCall());
        meter.assertNoAllocation();
    }

    void assertNoAllocation() {
        Assertions.assertTrue(
                minBytesPerBatch < BATCH_SIZE || callCount < 2 * BATCH_SIZE,
                "it allocates about " + minBytesPerBatch / BATCH_SIZE
                        + " bytes per call; create buffers once, or declare Trait.ALLOCATES");
    }

    /** Counts one call, and returns whether the measurement is complete. */
    boolean recordCall() {
        if (++callCount % BATCH_SIZE != 0) {
            return false;
        }
        long allocatedBytes = threads.getCurrentThreadAllocatedBytes();
        if (callCount > BATCH_SIZE) {
            minBytesPerBatch = Math.min(minBytesPerBatch, allocatedBytes - bytesBeforeBatch);
        }
        bytesBeforeBatch = allocatedBytes;
        return minBytesPerBatch < BATCH_SIZE || callCount >= MAX_CALLS || System.nanoTime() - deadline > 0;
    }
}
