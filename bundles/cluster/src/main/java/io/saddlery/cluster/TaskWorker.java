package io.saddlery.cluster;

import io.saddlery.api.State;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Catalog;
import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.RunResultCodec;
import io.saddlery.report.StateCodec;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs one task on one core, given a function that finds uploaded files by key. Tasks may run concurrently. */
@Component(property = "cluster=work")
public final class TaskWorker implements BiFunction<String, Function<String, Path>, String> {
    private final Saddlery saddlery;
    private final Map<String, Plan> plans = new ConcurrentHashMap<>();
    // A job has buffers, so each running task takes an instance of its own from this pool.
    private final Map<List<Object>, Queue<BatchRunner.Job>> idleJobs = new ConcurrentHashMap<>();

    @Activate
    public TaskWorker(@Reference Catalog catalog) {
        saddlery = Saddlery.of(catalog).threads(1);
    }

    @Override
    public String apply(String json, Function<String, Path> fileResolver) {
        Map<String, Object> message = TreeValues.asMap(Json.read(json));
        Map<String, Object> task = TreeValues.asMap(message.get("task"));
        Plan plan = plans.computeIfAbsent(TreeValues.asString(message.get("experiment")), key -> {
            ExperimentPayload payload = ExperimentPayload.read(fileResolver.apply(key));
            Plan created = saddlery.planUnchecked(
                    payload.experiment(),
                    name -> fileResolver.apply(
                            TreeValues.asString(payload.files().get(name))));
            if (!payload.learnerGrids()) {
                created.crossLearnerGrids();
            }
            return created;
        });
        RunSpec run = plan.runs().get((int) TreeValues.asLong(task.get("run")));
        return Json.write(
                task.containsKey("job")
                        ? StateCodec.encode(computeBatches(plan, run, task))
                        : RunResultCodec.encode(plan.play(run, Distributor.LOCAL, Checkpoints.NONE)));
    }

    /** Returns the rows by batch index, or none if a plug-in failed. The driver then repeats the work and reports it. */
    private Map<String, double[]> computeBatches(Plan plan, RunSpec run, Map<String, Object> task) {
        int jobIndex = (int) TreeValues.asLong(task.get("job"));
        Queue<BatchRunner.Job> pool =
                idleJobs.computeIfAbsent(List.of(plan, run.index(), jobIndex), _ -> new ConcurrentLinkedQueue<>());
        return FailureBoundary.call(
                () -> {
                    BatchRunner.Job job =
                            Objects.requireNonNullElseGet(pool.poll(), () -> plan.createJob(run, jobIndex));
                    State.restore(job, StateCodec.decode(task.get("state")));
                    Map<String, double[]> rows = new LinkedHashMap<>();
                    int batch = (int) TreeValues.asLong(task.get("from"));
                    for (long width : TreeValues.asList(task.get("widths"), TreeValues::asLong)) {
                        double[] row = new double[(int) width];
                        job.compute(batch, 0, row);
                        rows.put(Integer.toString(batch++), row);
                    }
                    pool.add(job);
                    return rows;
                },
                _ -> Map.of());
    }
}
