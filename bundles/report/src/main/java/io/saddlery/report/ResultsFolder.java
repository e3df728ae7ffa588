package io.saddlery.report;

import io.saddlery.api.BadInput;
import io.saddlery.api.ResultTable;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Provenance;
import io.saddlery.engine.ResultStore;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The directory of an experiment's results and checkpoints. Open it, pass it to {@link Plan#execute}, then finish it. A
 * file that a crash has damaged counts as missing: its run is played again, to the same numbers. */
public final class ResultsFolder implements ResultStore, AutoCloseable {
    /** Tables stay in memory for the page up to this total, as parsing their files would slow a small experiment. */
    private static final long MAX_CACHED_CELLS = 1 << 19;

    private final Map<Path, ResultTable> cachedTables = new ConcurrentHashMap<>();
    private final AtomicLong savedCellCount = new AtomicLong();
    private final Path directory;
    private final AtomicFiles.Lock lock;
    private final Provenance provenance;
    private final int plannedRunCount;

    private ResultsFolder(Path directory, AtomicFiles.Lock lock, Provenance provenance, int plannedRunCount) {
        this.directory = directory;
        this.lock = lock;
        this.provenance = provenance;
        this.plannedRunCount = plannedRunCount;
    }

    /**
     * Locks the given directory, or a new {@code results/NAME-TIMESTAMP}. It must be empty or, to resume, hold an
     * earlier attempt at the same experiment. The plan then numbers its runs as that attempt did, so select runs after
     * this call.
     */
    public static ResultsFolder open(Plan plan, Optional<Path> out, boolean resume) {
        return open(plan, out, resume, Path.of(""));
    }

    /** As {@link #open(Plan, Optional, boolean)}, with {@code results/} in {@code workingDirectory}. */
    public static ResultsFolder open(Plan plan, Optional<Path> out, boolean resume, Path workingDirectory) {
        if (resume && out.isEmpty()) {
            throw new BadInput("--resume needs the directory to continue; add --out DIR");
        }
        Provenance provenance = plan.provenance();
        Path directory = OutputDirectories.create(out, workingDirectory, provenance.name());
        AtomicFiles.Lock lock = OutputDirectories.lock(directory, resume);
        try {
            return new ResultsFolder(
                    directory,
                    lock,
                    initialise(directory, plan, provenance),
                    plan.runs().size());
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Saves a solver's answer in a directory of its own, which it returns. */
    public static Path save(Answer answer, Optional<Path> out) {
        return save(answer, out, Path.of(""));
    }

    /** As {@link #save(Answer, Optional)}, with {@code results/} in {@code workingDirectory}. */
    public static Path save(Answer answer, Optional<Path> out, Path workingDirectory) {
        Provenance provenance = answer.provenance().get();
        Path directory = OutputDirectories.create(out, workingDirectory, provenance.name());
        Map<String, Object> summary = SavedFormat.createHeader("solve");
        summary.putAll(provenance.toData());
        summary.putAll(AnswerCodec.encodeSummary(answer));
        AtomicFiles.Lock lock = OutputDirectories.lock(directory, false);
        try (lock) {
            AtomicFiles.writeJson(directory.resolve(OutputDirectories.SUMMARY), summary, true);
            AtomicFiles.write(directory.resolve("experiment.yaml"), Yaml.write(provenance.experiment()));
            AtomicFiles.write(directory.resolve("strategies.csv"), CsvReports.formatStrategies(answer));
            SavedResults.writeComparison(directory, List.of(), List.of(summary));
        }
        return directory;
    }

    /** Saves finished runs, which hold their tables whole, in a directory that must be empty. */
    public static void save(SavedResults results, Path out) {
        Path directory = OutputDirectories.create(out);
        try (ResultsFolder folder = new ResultsFolder(
                directory, OutputDirectories.lock(directory, false), results.provenance(), results.plannedRunCount())) {
            Files.createDirectories(directory.resolve(OutputDirectories.RUNS));
            folder.finish(results.runs().stream().map(folder::recordResult).toList());
        } catch (IOException e) {
            throw AtomicFiles.createWriteError(directory, e);
        }
    }

    /** Rejects a directory that {@link #save} would reject, before a long solve. */
    public static void requireAvailable(Path out) {
        OutputDirectories.lock(OutputDirectories.create(out), false).close();
    }

    /** Starts the directory or checks it against the plan, and returns the provenance of the runs to be played. */
    private static Provenance initialise(Path directory, Plan plan, Provenance planned) {
        Provenance provenance = planned;
        Path summary = directory.resolve(OutputDirectories.SUMMARY);
        if (Files.exists(summary)) {
            Provenance earlier = SavedFiles.read(summary, in -> Provenance.fromData(SavedFormat.read(in, "run")));
            provenance.findChangeSince(earlier).ifPresent(change -> {
                throw new BadInput("cannot resume " + directory + ": " + change
                        + "; undo that, or start afresh with another --out");
            });
            if (provenance.learnerGrids() && !earlier.learnerGrids()) {
                plan.crossLearnerGrids();
                provenance = plan.provenance();
            }
        } else {
            AtomicFiles.writeJson(
                    summary, new SavedResults(provenance, plan.runs().size(), List.of()).buildSummary(), true);
        }
        try {
            Files.createDirectories(directory.resolve(OutputDirectories.RUNS));
        } catch (IOException e) {
            throw AtomicFiles.createWriteError(directory, e);
        }
        return provenance;
    }

    public Path path() {
        return directory;
    }

    @Override
    public Optional<RunResult> findFinishedResult(int run) {
        return SavedFiles.readIfIntact(resolveResultFile(directory, run), RunResultCodec::read)
                .filter(result -> result.status() == RunResult.Status.DONE);
    }

    @Override
    public Checkpoints getCheckpoints(int run) {
        // State is valid only for the code that saved it; after an update the run starts again from its seed.
        Map<String, Object> code = Map.of("bundles", provenance.bundles(), "kernels", provenance.kernels());
        return new Checkpoints() {
            @Override
            public Optional<Map<String, double[]>> load() {
                return SavedFiles.readIfIntact(resolveCheckpointFile(run), in -> {
                            Map<String, Object> saved = SavedFormat.read(in, "checkpoint");
                            boolean isSameCode = code.entrySet().stream()
                                    .allMatch(part -> part.getValue().equals(saved.get(part.getKey())));
                            return isSameCode
                                    ? Optional.of(StateCodec.decode(saved.get("state")))
                                    : Optional.<Map<String, double[]>>empty();
                        })
                        .flatMap(state -> state);
            }

            @Override
            public void save(Stateful owner) {
                State.save(owner).ifPresent(state -> {
                    Map<String, Object> saved = SavedFormat.createHeader("checkpoint");
                    saved.putAll(new TreeMap<>(code));
                    saved.put("state", StateCodec.encode(state));
                    AtomicFiles.writeJson(resolveCheckpointFile(run), saved, false);
                });
            }
        };
    }

    @Override
    public RunResult recordResult(RunResult result) {
        for (ResultTable table : result.play().map(RunResult.Play::tables).orElse(List.of())) {
            Path file = resolveTableFile(directory, result, table);
            AtomicFiles.write(file, CsvReports.formatTable(table));
            cachedTables.remove(file);
            if (savedCellCount.addAndGet(
                            (long) table.numbers().length * table.columns().size())
                    <= MAX_CACHED_CELLS) {
                cachedTables.put(file, table);
            }
        }
        RunResult preview = TablePreviews.of(result);
        AtomicFiles.writeJson(
                resolveResultFile(directory, result.identity().index()), RunResultCodec.encode(preview), false);
        if (result.status() == RunResult.Status.DONE) {
            try {
                Files.deleteIfExists(resolveCheckpointFile(result.identity().index()));
            } catch (IOException e) {
                throw AtomicFiles.createWriteError(directory, e);
            }
        }
        return preview;
    }

    /** Writes the summary, the tables and the page, from these runs and any others that the directory holds. */
    public void finish(List<RunResult> runs) {
        Map<Integer, RunResult> all = new TreeMap<>();
        runs.forEach(run -> all.put(run.identity().index(), run));
        for (int run = 0; run < plannedRunCount; run++) {
            if (!all.containsKey(run)) {
                SavedFiles.readIfIntact(resolveResultFile(directory, run), RunResultCodec::read)
                        .ifPresent(result -> all.put(result.identity().index(), result));
            }
        }
        new SavedResults(provenance, plannedRunCount, List.copyOf(all.values())).writeOverview(directory, cachedTables);
    }

    /** Returns the runs with each table read from its CSV file, in place of its preview. A damaged table is omitted. */
    public SavedResults readWholeTables(List<RunResult> runs) {
        return new SavedResults(
                provenance,
                plannedRunCount,
                runs.stream()
                        .map(run -> run.withPlay(run.play()
                                .map(play -> play.withTables(play.tables().stream()
                                        .flatMap(preview -> readTable(run, preview).stream())
                                        .toList()))))
                        .toList());
    }

    private Optional<ResultTable> readTable(RunResult run, ResultTable preview) {
        // The trajectory's preview has no rows, and its one string column is the round.
        int labelCount =
                preview.labels().isEmpty() ? 1 : preview.labels().getFirst().size();
        return SavedFiles.readIfIntact(
                resolveTableFile(directory, run, preview),
                in -> CsvInput.readTable(in, preview.name(), labelCount, Integer.MAX_VALUE));
    }

    /** Groups some of this experiment's runs by everything but their seed. */
    public List<RunGroup> groupRuns(List<RunResult> runs) {
        return new SavedResults(provenance, plannedRunCount, runs).groupRuns();
    }

    static Path resolveResultFile(Path directory, int run) {
        return directory.resolve(OutputDirectories.RUNS).resolve(run + ".result.json");
    }

    static Path resolveTableFile(Path directory, RunResult run, ResultTable table) {
        return directory.resolve(OutputDirectories.toFileName(table.name()) + "-"
                + run.identity().index() + "-"
                + OutputDirectories.toFileName(run.identity().learner()) + ".csv");
    }

    private Path resolveCheckpointFile(int run) {
        return directory.resolve(OutputDirectories.RUNS).resolve(run + ".checkpoint.json");
    }

    @Override
    public void close() {
        lock.close();
    }
}
