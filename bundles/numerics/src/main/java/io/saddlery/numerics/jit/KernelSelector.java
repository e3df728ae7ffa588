package io.saddlery.numerics.jit;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Selects the scalar or the vector implementation of a kernel; both must give the same bits. Until it is compiled,
 * vector code is about fifty times slower and allocates, so the scalar code runs first. Once that has done enough work
 * to repay the compilation, a daemon thread benchmarks both until the vector code is faster.
 */
public final class KernelSelector {
    private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(60);
    private static final int MIN_TRIALS = 30;
    /** After this many trials the compilation has been requested, and the thread yields the processor to it. */
    private static final int TRIALS_BEFORE_BACKOFF = 400;

    /** A short, fixed workload on one kernel. */
    @FunctionalInterface
    public interface Benchmark {
        void run(boolean vector);
    }

    private final long minWork;
    private final int minSpeedup;
    private final Supplier<Optional<Benchmark>> benchmarkFactory;
    private final AtomicBoolean started = new AtomicBoolean();

    // Data races on these two fields are harmless, because both implementations give the same result.
    private long work;
    private boolean vectorSelected;

    /**
     * Creates a selector that starts with the scalar code.
     *
     * @param minWork the total of {@link #addWork} at which the warm-up starts
     * @param minSpeedup the factor by which the vector code must be faster
     * @param benchmarkFactory called once, on the warm-up thread; empty if the vector code cannot be used
     */
    public KernelSelector(long minWork, int minSpeedup, Supplier<Optional<Benchmark>> benchmarkFactory) {
        this.minWork = minWork;
        this.minSpeedup = minSpeedup;
        this.benchmarkFactory = benchmarkFactory;
    }

    public boolean isVectorSelected() {
        return vectorSelected;
    }

    /** Counts array entries that the kernel is about to process. */
    public void addWork(long entryCount) {
        if (work < minWork) {
            work += entryCount;
        }
        if (work >= minWork && !started.get() && !started.getAndSet(true)) {
            Thread thread = new Thread(null, this::warmUp, "saddlery-warm-up", 0, false);
            thread.setDaemon(true);
            thread.setContextClassLoader(null);
            thread.start();
        }
    }

    private void warmUp() {
        vectorSelected =
                benchmarkFactory.get().filter(this::runUntilVectorIsFaster).isPresent();
    }

    private boolean runUntilVectorIsFaster(Benchmark benchmark) {
        long start = System.nanoTime();
        long scalarNanos = Long.MAX_VALUE;
        for (int trial = 0; System.nanoTime() - start < TIMEOUT_NANOS; trial++) {
            scalarNanos = Math.min(scalarNanos, measureNanos(benchmark, false));
            if (minSpeedup * measureNanos(benchmark, true) < scalarNanos && trial > MIN_TRIALS) {
                return true;
            }
            if (trial > TRIALS_BEFORE_BACKOFF) {
                LockSupport.parkNanos((System.nanoTime() - start) / 200);
            }
        }
        return false;
    }

    private static long measureNanos(Benchmark benchmark, boolean vector) {
        long start = System.nanoTime();
        for (int i = 0; i < 20; i++) {
            benchmark.run(vector);
        }
        return System.nanoTime() - start;
    }
}
