package io.saddlery.engine.internal.concurrent;

import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.run.Control;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Runs tasks on daemon threads, so that the caller can stop waiting for one that ignores cancellation. */
public final class CancellableTasks {
    private static final long POLL_MILLIS = 100;

    private CancellableTasks() {}

    /**
     * Runs one task, even if the control is already cancelled, and waits for it.
     *
     * @param poll called repeatedly after cancellation; it throws to stop waiting
     */
    public static void runAndWait(Runnable task, Control control, Runnable poll) {
        runAll(List.of(task), 1, control, false, _ -> {
            poll.run();
            return false;
        });
    }

    /**
     * Runs the tasks in order and waits for them. A task that throws cancels the control, and the first such exception
     * is rethrown. Tasks that have not started when the control is cancelled are skipped.
     *
     * @param abandon polled after cancellation with the index of each running task; returns true to stop waiting for it
     */
    public static void runAll(List<Runnable> tasks, int threadCount, Control control, IntPredicate abandon) {
        runAll(tasks, threadCount, control, true, abandon);
    }

    private static void runAll(
            List<Runnable> tasks, int threadCount, Control control, boolean cancellable, IntPredicate abandon) {
        AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();
        Set<Integer> running = ConcurrentHashMap.newKeySet();
        AtomicInteger nextIndex = new AtomicInteger();
        Runnable worker = () -> {
            for (int index = nextIndex.getAndIncrement(); index < tasks.size(); index = nextIndex.getAndIncrement()) {
                running.add(index);
                try {
                    if (cancellable && control.cancelled()) {
                        return;
                    }
                    tasks.get(index).run();
                } catch (Throwable failure) {
                    firstFailure.compareAndSet(null, failure);
                    if (cancellable) {
                        control.cancel();
                    }
                } finally {
                    running.remove(index);
                }
            }
        };
        ExecutorService pool = Executors.newThreadPerTaskExecutor(
                Thread.ofPlatform().name("saddlery-run").daemon().factory());
        boolean interrupted = false;
        try {
            Collections.nCopies(Math.min(threadCount, tasks.size()), worker).forEach(pool::execute);
            pool.shutdown();
            while (!pool.isTerminated()) {
                try {
                    pool.awaitTermination(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (InterruptedException _) {
                    interrupted = true;
                    control.cancel();
                }
                if (control.cancelled()) {
                    running.removeIf(abandon::test);
                    if (cancellable && running.isEmpty()) {
                        break;
                    }
                }
            }
        } finally {
            pool.shutdownNow();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        if (firstFailure.get() != null) {
            throw FailureBoundary.rethrow(firstFailure.get());
        }
    }
}
