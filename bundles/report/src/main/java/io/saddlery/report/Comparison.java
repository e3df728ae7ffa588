package io.saddlery.report;

import io.saddlery.engine.run.RunResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A report on several results directories. The shards of one experiment are joined, and alone they give a complete results
 * directory.
 *
 * @param directory where it was written
 * @param runs every run, labelled by its directory if there are several experiments
 * @param notes such as runs that no shard holds
 */
public record Comparison(Path directory, List<RunResult> runs, List<RunGroup> groups, List<String> notes) {
    /** Writes into the given directory, or a new {@code results/report-TIMESTAMP}. */
    public static Comparison write(List<Path> sources, Optional<Path> out) {
        return write(sources, out, Path.of(""));
    }

    /** As {@link #write(List, Optional)}, with {@code results/} in {@code workingDirectory}. */
    public static Comparison write(List<Path> sources, Optional<Path> out, Path workingDirectory) {
        Map<Path, SavedResults> experiments = new LinkedHashMap<>();
        Map<Path, SavedResults> opened = new LinkedHashMap<>();
        List<Map<String, Object>> answers = new ArrayList<>();
        for (Path source : sources) {
            Map<String, Object> summary = SavedFiles.read(
                    source.resolve(OutputDirectories.SUMMARY), in -> SavedFormat.read(in, "run", "solve"));
            if ("solve".equals(summary.get("kind"))) {
                Map<String, Object> answer = new LinkedHashMap<>(summary);
                if (sources.size() > 1) {
                    answer.put("name", Redactor.shortenPath(source, sources));
                }
                answers.add(answer);
                continue;
            }
            SavedResults saved = SavedResults.of(summary, source);
            opened.put(source, saved);
            Path first = experiments.keySet().stream()
                    .filter(path -> saved.canJoin(Objects.requireNonNull(experiments.get(path))))
                    .findFirst()
                    .orElse(source);
            experiments.merge(first, saved, SavedResults::join);
        }
        List<String> notes = new ArrayList<>();
        List<PageSource> shown = new ArrayList<>();
        experiments.forEach((source, saved) -> {
            String name = Redactor.shortenPath(source, sources);
            List<Path> shards = opened.entrySet().stream()
                    .filter(shard -> shard.getValue().canJoin(saved))
                    .map(Map.Entry::getKey)
                    .toList();
            shown.add(new PageSource(name, experiments.size() == 1 ? saved : prefixLabels(saved, name), shards));
            if (saved.runs().size() < saved.plannedRunCount()) {
                notes.add(source + ": only " + saved.runs().size() + " of " + saved.plannedRunCount()
                        + " runs are here; add the other shards, or resume it");
            }
        });
        Path directory = OutputDirectories.create(out, workingDirectory, "report");
        AtomicFiles.Lock lock = OutputDirectories.lock(directory, false);
        try (lock) {
            if (shown.size() == 1 && answers.isEmpty()) {
                copyRuns(shown.getFirst().results(), opened, directory);
                shown.getFirst().results().writeOverview(directory, Map.of());
            } else {
                SavedResults.writeComparison(directory, shown, answers);
            }
        }
        return new Comparison(
                directory,
                shown.stream()
                        .map(PageSource::results)
                        .flatMap(saved -> saved.runs().stream())
                        .toList(),
                shown.stream()
                        .map(PageSource::results)
                        .flatMap(saved -> saved.groupRuns().stream())
                        .toList(),
                notes);
    }

    private static void copyRuns(SavedResults joined, Map<Path, SavedResults> shards, Path directory) {
        Set<RunResult> selected = Collections.newSetFromMap(new IdentityHashMap<>());
        selected.addAll(joined.runs());
        OutputDirectories.create(directory.resolve(OutputDirectories.RUNS));
        shards.forEach((source, shard) -> shard.runs().stream()
                .filter(selected::contains)
                .forEach(run -> {
                    Stream<Path> tables = run.play().stream()
                            .flatMap(play -> play.tables().stream())
                            .map(table -> ResultsFolder.resolveTableFile(source, run, table))
                            .filter(Files::exists);
                    Stream.concat(
                                    Stream.of(ResultsFolder.resolveResultFile(
                                            source, run.identity().index())),
                                    tables)
                            .forEach(file -> AtomicFiles.write(
                                    directory.resolve(source.relativize(file)), out -> Files.copy(file, out)));
                }));
    }

    private static SavedResults prefixLabels(SavedResults saved, String prefix) {
        List<RunResult> runs = saved.runs().stream()
                .map(run -> run.withIdentity(
                        run.identity().withLabel(prefix + ": " + run.identity().label())))
                .toList();
        return new SavedResults(saved.provenance(), saved.plannedRunCount(), runs);
    }
}
