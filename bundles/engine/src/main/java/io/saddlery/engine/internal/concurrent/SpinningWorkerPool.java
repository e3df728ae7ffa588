package io.saddlery.engine.internal.concurrent;

import io.saddlery.api.WorkerPool;
import io.saddlery.engine.failure.FailureBoundary;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Fork and join without allocation, for jobs of a few microseconds. Idle threads spin briefly, yield, park, and exit
 * after a timeout. {@code WorkerPoolBenchmark} compares it with {@code ForkJoinPool}.
 */
public final class SpinningWorkerPool implements WorkerPool {
    private static final long SPIN_NANOS = 2_000;

    /** An idle thread that yields lets the compiler run between jobs, and not while it holds a part. */
    private static final long YIELD_NANOS = 200_000;

    private static final long IDLE_TIMEOUT_NANOS = 1_000_000_000;
    private static final int MAX_JOIN_SPINS = 20_000;
    private static final long JOIN_PARK_NANOS = 20_000;
    private static final Task NO_TASK = (_, _) -> {};

    private final Worker[] workers;
    private final AtomicBoolean busy = new AtomicBoolean();
    private final AtomicInteger activeRunCount = new AtomicInteger();
    private final AtomicInteger unclaimedCount = new AtomicInteger();
    private final AtomicInteger unfinishedCount = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();
    // Written before unclaimedCount is set, and read only after a part is claimed.
    private Task currentTask = NO_TASK;
    private int currentPartCount;

    /** Creates a pool. {@code threadCount} includes the calling thread, which is worker 0. */
    public SpinningWorkerPool(int threadCount) {
        workers = new Worker[threadCount - 1];
        Arrays.setAll(workers, i -> new Worker(i + 1));
    }

    @Override
    public int threadCount() {
        return workers.length + 1;
    }

    /** Calls {@code run} with one thread reserved for it. Jobs use only the threads that no run has reserved. */
    public <T> T reserveThread(Supplier<T> run) {
        activeRunCount.incrementAndGet();
        try {
            return run.get();
        } finally {
            activeRunCount.decrementAndGet();
        }
    }

    @Override
    public void run(int partCount, Task task) {
        int workerCount = Math.min(partCount - 1, threadCount() - Math.max(1, activeRunCount.get()));
        if (workerCount <= 0 || !busy.compareAndSet(false, true)) {
            for (int part = 0; part < partCount; part++) {
                task.run(part, 0);
            }
            return;
        }
        currentTask = task;
        currentPartCount = partCount;
        unfinishedCount.set(partCount);
        unclaimedCount.set(partCount);
        for (int i = 0; i < workerCount; i++) {
            workers[i].wakeUp();
        }
        runUnclaimedParts(0);
        for (int spins = 0; unfinishedCount.get() > 0; spins++) {
            if (spins < MAX_JOIN_SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(JOIN_PARK_NANOS);
            }
        }
        // A retained task would keep its plug-in's class loader from being collected.
        currentTask = NO_TASK;
        Throwable failure = firstFailure.getAndSet(null);
        busy.set(false);
        if (failure != null) {
            throw FailureBoundary.rethrow(failure);
        }
    }

    private void runUnclaimedParts(int workerIndex) {
        for (int remaining = unclaimedCount.get(); remaining > 0; remaining = unclaimedCount.get()) {
            if (unclaimedCount.compareAndSet(remaining, remaining - 1)) {
                try {
                    currentTask.run(currentPartCount - remaining, workerIndex);
                } catch (Throwable failure) {
                    firstFailure.compareAndSet(null, failure);
                } finally {
                    unfinishedCount.decrementAndGet();
                }
            }
        }
    }

    private final class Worker implements Runnable {
        private final int index;
        private volatile @Nullable Thread thread;
        private volatile boolean parked;

        Worker(int index) {
            this.index = index;
        }

        void wakeUp() {
            Thread current = thread;
            if (current == null) {
                current = new Thread(null, this, "saddlery-worker-" + index, 0, false);
                current.setDaemon(true);
                thread = current;
                current.start();
            } else if (parked) {
                LockSupport.unpark(current);
            }
        }

        @Override
        @SuppressWarnings("ThreadPriorityCheck") // Only the speed depends on the yield.
        public void run() {
            long idleSince = System.nanoTime();
            for (long idleNanos = 0; idleNanos < IDLE_TIMEOUT_NANOS; idleNanos = System.nanoTime() - idleSince) {
                if (unclaimedCount.get() > 0) {
                    runUnclaimedParts(index);
                    idleSince = System.nanoTime();
                } else if (idleNanos < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else if (idleNanos < YIELD_NANOS) {
                    Thread.yield();
                } else {
                    parked = true;
                    if (unclaimedCount.get() == 0) {
                        LockSupport.parkNanos(IDLE_TIMEOUT_NANOS);
                    }
                    parked = false;
                }
            }
            thread = null;
        }
    }
}
