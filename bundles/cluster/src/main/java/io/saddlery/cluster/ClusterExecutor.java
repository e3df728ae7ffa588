package io.saddlery.cluster;

import io.saddlery.engine.Executor;
import io.saddlery.engine.LocalExecutor;
import io.saddlery.engine.ResultStore;
import io.saddlery.engine.Workload;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.report.RunResultCodec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Plays several runs as one cluster task each, or a single run on the driver with its expensive batches on the cluster. */
@Component
public final class ClusterExecutor implements Executor {
    private final Function<Path, String> upload;
    private final BiFunction<List<String>, Consumer<String>, Future<?>> submit;
    private final IntSupplier slots;
    private final Supplier<String> batchMode;
    private final Consumer<String> log;

    @Activate
    public ClusterExecutor(
            @Reference(name = "upload", target = "(cluster=upload)") Function<Path, String> upload,
            @Reference(name = "submit", target = "(cluster=submit)")
                    BiFunction<List<String>, Consumer<String>, Future<?>> submit,
            @Reference(name = "slots", target = "(cluster=slots)") IntSupplier slots,
            @Reference(name = "batches", target = "(cluster=batches)") Supplier<String> batchMode,
            @Reference(name = "log", target = "(cluster=log)") Consumer<String> log) {
        this.upload = upload;
        this.submit = submit;
        this.slots = slots;
        this.batchMode = batchMode;
        this.log = log;
    }

    @Override
    public void playAll(Workload workload, List<RunSpec> runs, ResultStore store) {
        Cluster cluster = new Cluster(ExperimentPayload.upload(workload, upload), submit, slots, workload.control());
        if (runs.size() == 1) {
            playOnDriver(workload, runs.getFirst(), store, cluster);
            return;
        }
        cluster.runTasks(
                runs.stream()
                        .map(run -> Map.<String, Object>of("run", run.index()))
                        .toList(),
                1,
                json -> {
                    RunResult result = RunResultCodec.decode(json);
                    store.recordResult(result);
                    workload.control().addPlayedRounds(result.rounds());
                });
    }

    private void playOnDriver(Workload workload, RunSpec run, ResultStore store, Cluster cluster) {
        List<RemoteBatches> jobs = new ArrayList<>();
        Distributor distributor = (jobIndex, job, local) -> {
            jobs.add(new RemoteBatches(
                    cluster, run.index(), jobIndex, job, local, batchMode.get().equals("always")));
            return jobs.getLast();
        };
        new LocalExecutor(distributor).playAll(workload, List.of(run), store);
        if (!jobs.isEmpty()) {
            log.accept(
                    jobs.stream().mapToLong(RemoteBatches::getRemoteCallCount).sum() + " of "
                            + jobs.stream()
                                    .mapToLong(RemoteBatches::getCallCount)
                                    .sum() + " sets of batches ran on the cluster");
        }
    }
}
