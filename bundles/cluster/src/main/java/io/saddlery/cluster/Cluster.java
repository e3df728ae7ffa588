package io.saddlery.cluster;

import io.saddlery.engine.failure.InfrastructureException;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/**
 * Submits one experiment's tasks to the cluster.
 *
 * @param payloadKey the key of the uploaded {@link ExperimentPayload}
 * @param submit starts one job with the given tasks, and passes on each task's result as it arrives
 * @param slots how many tasks can run at once
 */
record Cluster(
        String payloadKey,
        BiFunction<List<String>, Consumer<String>, Future<?>> submit,
        IntSupplier slots,
        Control control) {
    private static final long POLL_MILLIS = 50;
    /** Enough pending tasks to keep every slot busy, and to let dynamic allocation see a backlog. */
    private static final int PENDING_TASKS_PER_SLOT = 4;

    /**
     * Runs tasks, and passes each result to {@code resultHandler} on the calling thread.
     *
     * @param tasksPerJob Spark limits the total size of a job's results, so tasks with large results need separate jobs
     * @return false if the experiment was cancelled first
     * @throws InfrastructureException if a job fails
     */
    boolean runTasks(List<Map<String, Object>> tasks, int tasksPerJob, Consumer<String> resultHandler) {
        BlockingQueue<String> results = new LinkedBlockingQueue<>();
        List<Future<?>> jobs = new ArrayList<>();
        int submittedCount = 0;
        int receivedCount = 0;
        try {
            while (receivedCount < tasks.size()) {
                while (submittedCount < tasks.size()
                        && !control.cancelled()
                        && submittedCount - receivedCount <= PENDING_TASKS_PER_SLOT * slots.getAsInt()) {
                    int end = Math.min(tasks.size(), submittedCount + tasksPerJob);
                    jobs.add(submit.apply(
                            tasks.subList(submittedCount, end).stream()
                                    .map(this::encodeTask)
                                    .toList(),
                            results::add));
                    submittedCount = end;
                }
                String result = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (result != null) {
                    resultHandler.accept(result);
                    receivedCount++;
                } else if (control.cancelled()) {
                    return false;
                } else {
                    checkForFailure(jobs);
                }
                jobs.removeIf(job -> job.state() == Future.State.SUCCESS);
            }
            return true;
        } catch (InterruptedException _) {
            control.cancel();
            return false;
        } finally {
            if (receivedCount < tasks.size()) {
                jobs.forEach(job -> job.cancel(true));
            }
        }
    }

    private String encodeTask(Map<String, Object> task) {
        return Json.write(Map.of("experiment", payloadKey, "task", task));
    }

    private static void checkForFailure(List<Future<?>> jobs) {
        for (Future<?> job : jobs) {
            if (job.state() == Future.State.FAILED) {
                String cause = job.exceptionNow().toString().lines().findFirst().orElse("");
                throw new InfrastructureException(
                        "the cluster gave up (" + cause + "); continue with --resume", job.exceptionNow());
            }
        }
    }
}
