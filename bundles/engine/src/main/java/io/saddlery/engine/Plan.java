package io.saddlery.engine;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.experiment.Sweep;
import io.saddlery.engine.internal.concurrent.CancellableTasks;
import io.saddlery.engine.internal.loop.ResolvedConfig;
import io.saddlery.engine.internal.loop.RunTask;
import io.saddlery.engine.internal.scope.Environment;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.engine.text.TreeValues;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An experiment that has been checked against the deployed plug-ins, and its runs. */
public final class Plan implements Workload {
    /** Runs that the check has bound are kept for play while less than this fraction of the heap is in use. */
    private static final double MAX_RETAINED_HEAP_FRACTION = 0.25;

    private final Experiment experiment;
    private final Environment environment;
    private final List<RunSpec> runs = new ArrayList<>();
    private final Map<String, String> bundleVersions = new TreeMap<>();
    private final Set<Path> pluginFiles = new HashSet<>();
    // Both by run index.
    private final Map<Integer, RunTask> boundTasks = new ConcurrentHashMap<>();
    private final Map<Integer, RunTask> activeTasks = new ConcurrentHashMap<>();
    private Sweep sweep;
    private List<RunList.Point> sweepPoints = List.of();
    private long[] horizons = new long[0];
    private @Nullable Map<String, Object> resolvedConfig;

    /** Lists the runs. No plug-in is created until {@link #check}. */
    Plan(Experiment experiment, Environment environment) {
        this.experiment = experiment;
        this.environment = environment;
        sweep = Sweep.of(experiment, environment.plugins());
        listRuns();
    }

    private void listRuns() {
        RunList list = RunList.of(sweep);
        sweepPoints = list.points();
        runs.clear();
        runs.addAll(list.runs());
        horizons = new long[runs.size()];
        boundTasks.clear();
    }

    @Override
    public boolean hasLearnerGrids() {
        return !sweep.findGridKeys().isEmpty();
    }

    /**
     * Lists the runs again, with every learner at every combination of the swept values. Results that were saved without
     * {@link Provenance#learnerGrids} number their runs in this way, so resuming them requires it.
     */
    public void crossLearnerGrids() {
        if (hasLearnerGrids()) {
            sweep = Sweep.of(experiment, environment.plugins(), true);
            listRuns();
            if (resolvedConfig != null) {
                check();
            }
        }
    }

    /** Binds each learner at each point of the sweep, so that bad input is rejected before any run starts. */
    Plan check() {
        CancellableTasks.runAndWait(
                this::bindSweep,
                control(),
                () -> activeTasks
                        .values()
                        .forEach(task -> task.abandonIfUnresponsive().ifPresent(result -> {
                            throw new RunFailure(result.reason());
                        })));
        return this;
    }

    private void bindSweep() {
        // A learner with no runs at a point has the configuration that it had at an earlier one.
        Map<Integer, Object> resolvedLearners = new HashMap<>();
        for (RunList.Point point : sweepPoints) {
            Map<String, Object> config = TreeValues.asMap(point.settings().config());
            List<Object> learners = TreeValues.asList(config.get("learners"));
            for (RunSpec run : point.firstRuns()) {
                Optional<ResolvedConfig> resolved = bindRun(run);
                if (resolved.isPresent()) {
                    config.put("game", resolved.get().game());
                    config.put("rounds", resolved.get().rounds());
                    config.put("metrics", resolved.get().metrics());
                    resolved.get().feedback().ifPresent(feedback -> config.put("feedback", feedback));
                    Arrays.fill(
                            horizons,
                            run.index(),
                            run.index() + run.settings().seeds(),
                            resolved.get().rounds());
                }
                resolvedLearners.put(
                        run.learner(), resolved.map(ResolvedConfig::learner).orElse(learners.get(run.learner())));
            }
            for (int learner = 0; learner < learners.size(); learner++) {
                learners.set(learner, resolvedLearners.getOrDefault(learner, learners.get(learner)));
            }
            config.put("learners", learners);
            resolvedConfig = resolvedConfig == null
                    ? config
                    : TreeValues.asMap(
                            ConfigTrees.intersect(resolvedConfig, config).orElseThrow());
        }
    }

    private Optional<ResolvedConfig> bindRun(RunSpec run) {
        RunTask task = new RunTask(environment, run);
        Optional<ResolvedConfig> resolved = callWhileActive(task, task::bind);
        bundleVersions.putAll(task.getScope().getBundleVersions());
        pluginFiles.addAll(task.getScope().getPluginFiles());
        Runtime runtime = Runtime.getRuntime();
        if (resolved.isPresent()
                && runtime.totalMemory() - runtime.freeMemory() < MAX_RETAINED_HEAP_FRACTION * runtime.maxMemory()) {
            boundTasks.put(run.index(), task);
        }
        return resolved;
    }

    private <T> T callWhileActive(RunTask task, Supplier<T> action) {
        activeTasks.put(task.getSpec().index(), task);
        try {
            return action.get();
        } finally {
            activeTasks.remove(task.getSpec().index());
        }
    }

    @Override
    public Experiment experiment() {
        return experiment;
    }

    /** Returns the runs, ordered by the swept values that all learners share, then learner, its own values and seed. */
    public List<RunSpec> runs() {
        return Collections.unmodifiableList(runs);
    }

    /** Returns every {@code count}-th run. Shards may be numbered from 1 to {@code count}, or from 0 to {@code count} − 1. */
    public List<RunSpec> selectShard(int number, int count) {
        if (count < 1 || number < 0 || number > count) {
            throw new BadInput("there is no shard " + number + "/" + count + "; write I/N with I from 1 to N");
        }
        return runs.stream()
                .filter(run -> (run.index() + 1 - number) % count == 0)
                .toList();
    }

    @Override
    public Map<String, Path> inputs() {
        return environment.inputs().getFiles();
    }

    /** Returns what is needed to repeat the runs. Each call hashes the input files. */
    public Provenance provenance() {
        Map<String, Object> config = TreeValues.asMap(resolvedConfig);
        if (!sweep.axes().isEmpty()) {
            Map<String, String> absolutePaths = new HashMap<>();
            inputs().forEach((name, file) -> absolutePaths.put(name, file.toString()));
            config.put("sweep", ConfigTrees.replaceStrings(sweep.axes(), absolutePaths));
        }
        Provenance provenance = Provenance.of(
                experiment.name(),
                config,
                Stream.concat(inputs().values().stream(), pluginFiles.stream()).toList(),
                bundleVersions);
        return provenance.withSources(environment.inputs()::findSource).withLearnerGrids(hasLearnerGrids());
    }

    @Override
    public Control control() {
        return environment.control();
    }

    @Override
    public int getThreadCount() {
        return environment.workers().threadCount();
    }

    /** Plays every run on this machine, and saves nothing. */
    public List<RunResult> execute() {
        return execute(runs, ResultStore.NONE);
    }

    /** As {@link #execute(List, Executor, ResultStore)}, on this machine. */
    public List<RunResult> execute(List<RunSpec> requested, ResultStore store) {
        return execute(requested, new LocalExecutor(), store);
    }

    /**
     * Plays the requested runs that {@code store} does not hold as finished.
     *
     * @return the results by run index, without the runs that cancellation kept from starting
     */
    public List<RunResult> execute(List<RunSpec> requested, Executor executor, ResultStore store) {
        if (!requested.stream().allMatch(this::isListed)) {
            throw new BadInput(
                    "the requested runs are not this plan's; select them after opening the results directory");
        }
        Map<Integer, RunResult> results = new ConcurrentSkipListMap<>();
        requested.forEach(
                run -> store.findFinishedResult(run.index()).ifPresent(result -> results.put(run.index(), result)));
        List<RunSpec> pending = requested.stream()
                .filter(run -> !results.containsKey(run.index()))
                .toList();
        boundTasks.keySet().retainAll(pending.stream().map(RunSpec::index).collect(Collectors.toSet()));
        control()
                .setPlannedRounds(
                        pending.stream().mapToLong(run -> horizons[run.index()]).sum());
        executor.playAll(this, pending, new ResultStore() {
            @Override
            public Checkpoints getCheckpoints(int run) {
                return store.getCheckpoints(run);
            }

            @Override
            public RunResult recordResult(RunResult result) {
                RunResult retained = store.recordResult(result);
                results.put(result.identity().index(), retained);
                return retained;
            }
        });
        boundTasks.clear();
        return List.copyOf(results.values());
    }

    private boolean isListed(RunSpec run) {
        return run.index() < runs.size()
                && runs.get(run.index()).learner() == run.learner()
                && runs.get(run.index()).sweep().equals(run.sweep());
    }

    @Override
    public RunResult play(RunSpec run, Distributor distributor, Checkpoints checkpoints) {
        RunTask task = Optional.ofNullable(boundTasks.remove(run.index()))
                .filter(bound -> Objects.equals(bound.getSpec(), run))
                .orElseGet(() -> new RunTask(environment, run));
        return callWhileActive(
                task, () -> environment.workers().reserveThread(() -> task.play(distributor, checkpoints)));
    }

    @Override
    public Optional<RunResult> abandonIfUnresponsive(RunSpec run) {
        return Optional.ofNullable(activeTasks.get(run.index())).flatMap(RunTask::abandonIfUnresponsive);
    }

    /** Creates a run's learner, and returns one of its batch jobs by the index that a {@link Distributor} receives. */
    public BatchRunner.Job createJob(RunSpec run, int jobIndex) {
        return new RunTask(environment, run).createJob(jobIndex);
    }
}
