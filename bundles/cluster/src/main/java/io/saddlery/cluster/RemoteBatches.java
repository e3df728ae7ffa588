package io.saddlery.cluster;

import io.saddlery.api.State;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.engine.text.Json;
import io.saddlery.report.StateCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Computes a job's batches locally or on the cluster, whichever was measured to be faster, with identical results. Only
 * the job's state is sent; each machine draws the noise from the seed.
 */
final class RemoteBatches implements BatchRunner {
    // No Spark job returns faster than this, so shorter work is never sent.
    private static final long MIN_ROUND_TRIP_NANOS = 5_000_000;
    private static final int TRIAL_COUNT = 5;
    private static final int CALLS_PER_PERIOD = 500;

    private final Cluster cluster;
    private final int runIndex;
    private final int jobIndex;
    private final BatchRunner.Job job;
    private final BatchRunner local;
    private final boolean alwaysRemote;
    private long localNanos;
    private long remoteNanos;
    private long callCount;
    private long remoteCallCount;

    RemoteBatches(
            Cluster cluster, int runIndex, int jobIndex, BatchRunner.Job job, BatchRunner local, boolean alwaysRemote) {
        this.cluster = cluster;
        this.runIndex = runIndex;
        this.jobIndex = jobIndex;
        this.job = job;
        this.local = local;
        this.alwaysRemote = alwaysRemote;
    }

    /** Each period starts with timed trials, local and then remote. The lower minimum time decides the other calls. */
    @Override
    public void run(double[][] results) {
        long phase = callCount++ % CALLS_PER_PERIOD;
        if (phase == 0) {
            localNanos = Long.MAX_VALUE;
            remoteNanos = Long.MAX_VALUE;
        }
        boolean preferRemote = phase >= TRIAL_COUNT
                && localNanos > MIN_ROUND_TRIP_NANOS
                && (phase < 2 * TRIAL_COUNT || remoteNanos < localNanos);
        long start = System.nanoTime();
        if ((alwaysRemote || preferRemote) && runRemotely(results)) {
            remoteNanos = Math.min(remoteNanos, System.nanoTime() - start);
            remoteCallCount++;
        } else {
            local.run(results);
            localNanos = Math.min(localNanos, System.nanoTime() - start);
        }
    }

    /** Returns false on failure. A plug-in that failed remotely then fails locally, with the usual message. */
    private boolean runRemotely(double[][] results) {
        Optional<Map<String, Object>> state = State.save(job).map(StateCodec::encode);
        if (state.isEmpty() || results.length == 0) {
            return false;
        }
        int taskCount = Math.max(1, Math.min(results.length, cluster.slots().getAsInt()));
        List<Map<String, Object>> tasks = new ArrayList<>();
        for (int task = 0; task < taskCount; task++) {
            int from = task * results.length / taskCount;
            int[] widths = IntStream.range(from, (task + 1) * results.length / taskCount)
                    .map(batch -> results[batch].length)
                    .toArray();
            tasks.add(Map.of("run", runIndex, "job", jobIndex, "state", state.get(), "from", from, "widths", widths));
        }
        Map<String, double[]> rows = new HashMap<>();
        if (!cluster.runTasks(tasks, taskCount, json -> rows.putAll(StateCodec.decode(Json.read(json))))
                || rows.size() < results.length) {
            return false;
        }
        rows.forEach((batch, row) -> System.arraycopy(row, 0, results[Integer.parseInt(batch)], 0, row.length));
        return true;
    }

    long getCallCount() {
        return callCount;
    }

    long getRemoteCallCount() {
        return remoteCallCount;
    }
}
