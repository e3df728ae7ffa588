package io.saddlery.report;

import io.saddlery.engine.run.RunResult;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Encodes groups of runs for the page. Curves and plays are embedded in the order of the calls, until a budget is spent. */
final class PageGroups {
    private static final Set<String> PLAY_FIELDS = Set.of("seed", "average", "mixed", "saddle", "labels");
    private static final Map<String, ToDoubleFunction<Statistic>> SPREAD_FIELDS = buildSpreadFields();

    private final PageBudget checkpointBudget = new PageBudget(200_000);
    private final PageBudget playBudget = new PageBudget(1_000_000);
    private final PageBudget detailBudget = new PageBudget(200_000);
    private final PageTables tables;

    PageGroups(PageTables tables) {
        this.tables = tables;
    }

    private static Map<String, ToDoubleFunction<Statistic>> buildSpreadFields() {
        Map<String, ToDoubleFunction<Statistic>> fields = new LinkedHashMap<>();
        fields.put("half", Statistic::halfWidth);
        fields.put("median", Statistic::median);
        fields.put("q1", Statistic::lowerQuartile);
        fields.put("q3", Statistic::upperQuartile);
        return fields;
    }

    Map<String, Object> encodeGroup(RunGroup group, PageSource source, Redactor redactor) {
        Map<String, Object> metrics = new LinkedHashMap<>();
        RunGroup.listMetrics(List.of(group)).forEach(metric -> metrics.put(metric, encodeMetric(group, metric)));
        boolean isFinished = group.finished().stream().anyMatch(run -> run.status() == RunResult.Status.DONE);
        Map<String, Object> data = RunResultCodec.buildOrderedMap(
                "label",
                group.label(),
                "learner",
                group.getLearner(),
                "sweep",
                group.sweep(),
                "clairvoyant",
                group.isClairvoyant(),
                "seedCount",
                group.finished().size(),
                "seedText",
                group.formatSeedCount(),
                "isFinished",
                isFinished,
                "isComplete",
                isFinished && !group.lacksSeeds(),
                "showsMedian",
                group.showsMedian(),
                "bestMetric",
                group.bestMetric().orElse(""),
                "rounds",
                group.getRounds(),
                "seconds",
                Statistic.formatDigits(group.computeMeanSeconds(), 2),
                "metrics",
                metrics,
                "problems",
                listMessages(group.runs().stream().map(RunResult::reason), redactor),
                "notes",
                listMessages(group.runs().stream().flatMap(run -> run.notes().stream()), redactor),
                "details",
                Map.of(),
                "tables",
                List.of());
        group.finished().stream()
                .findFirst()
                .ifPresent(run -> run.play().ifPresent(play -> {
                    Map<String, Object> details = new LinkedHashMap<>(run.costs());
                    play.details().forEach((name, value) -> details.put(name, limitDetail(value)));
                    data.put("details", details);
                    data.put("tables", tables.encodeTables(run, source));
                    if (playBudget.tryReserve(countNumbers(play))) {
                        data.put("play", encodePlay(run, play));
                    }
                }));
        return data;
    }

    private Object limitDetail(Object value) {
        return value instanceof List<?> rows && !detailBudget.tryReserve(rows.size())
                ? "in summary.json; the page would be too large"
                : value;
    }

    private static List<String> listMessages(Stream<String> messages, Redactor redactor) {
        return messages.filter(message -> !message.isEmpty())
                .distinct()
                .map(redactor::redactText)
                .toList();
    }

    private Map<String, Object> encodeMetric(RunGroup group, String metric) {
        MeanCurve curve = MeanCurve.of(group, metric);
        Map<String, Object> data = RunResultCodec.buildOrderedMap(
                "theorem", curve.theorem(), "certified", curve.points().stream().allMatch(Statistic::certified));
        group.computeStatistic(metric).ifPresent(last -> {
            data.put("text", group.formatStatistic(last));
            data.put("score", GroupRanking.getScore(group, last));
            data.put("mean", last.mean());
            SPREAD_FIELDS.forEach((name, field) -> data.put(name, field.applyAsDouble(last)));
        });
        group.computeMeanBound(metric).ifPresent(bound -> data.put("bound", Statistic.formatDigits(bound, 4)));
        curve.fitExponent().ifPresent(growth -> data.put("growth", growth));
        if (checkpointBudget.tryReserve(curve.rounds().length)) {
            data.put("curve", encodeCurve(curve));
        }
        return data;
    }

    private static Map<String, Object> encodeCurve(MeanCurve curve) {
        List<Statistic> points = curve.points();
        Map<String, Object> data = RunResultCodec.buildOrderedMap(
                "rounds", curve.rounds(),
                "seconds", curve.seconds(),
                "gradientCalls", curve.gradientCalls(),
                "bound", curve.bounds(),
                "mean", points.stream().mapToDouble(Statistic::mean).toArray());
        if (points.stream().anyMatch(point -> point.halfWidth() > 0)) {
            SPREAD_FIELDS.forEach((name, field) ->
                    data.put(name, points.stream().mapToDouble(field).toArray()));
        }
        return data;
    }

    private static long countNumbers(RunResult.Play play) {
        long atomCount = play.mixed()
                .map(mixed -> Math.max(mixed.x().size(), mixed.y().size()))
                .orElse(0);
        long dimension = (long) play.average().x().length + play.average().y().length;
        return (2 + atomCount) * dimension
                + Arrays.stream(play.trail()).mapToLong(row -> row.length).sum();
    }

    private static Map<String, Object> encodePlay(RunResult run, RunResult.Play play) {
        Map<String, Object> data = RunResultCodec.encodeSummary(run);
        data.keySet().retainAll(PLAY_FIELDS);
        if (play.trail().length > 1 && play.mixed().isEmpty()) {
            data.put("trail", PageTables.packRows(play.trail()));
        }
        return data;
    }
}
