package io.saddlery.report;

import io.saddlery.api.BadInput;
import io.saddlery.api.Figure;
import io.saddlery.api.ResultTable;
import io.saddlery.api.Strategy;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Direction;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.Timeline;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Converts a run's result to a JSON tree and back. */
public final class RunResultCodec {
    private RunResultCodec() {}

    /** Returns what {@code run --json} prints. */
    public static Map<String, Object> encodeSummary(List<RunResult> runs, List<RunGroup> groups) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("runs", runs.stream().map(RunResultCodec::encodeSummary).toList());
        data.put("groups", groups.stream().map(RunResultCodec::encodeGroup).toList());
        return data;
    }

    private static Object encodeGroup(RunGroup group) {
        Map<String, Object> metrics = new LinkedHashMap<>();
        for (String metric : RunGroup.listMetrics(List.of(group))) {
            group.computeStatistic(metric).ifPresent(statistic -> metrics.put(metric, encodeStatistic(statistic)));
        }
        return buildOrderedMap(
                "learner", group.getLearner(),
                "label", group.label(),
                "sweep", group.sweep(),
                "runs", group.runs().stream().map(run -> run.identity().index()).toList(),
                "best", group.bestMetric().isPresent(),
                "metrics", metrics);
    }

    private static Object encodeStatistic(Statistic statistic) {
        Map<String, Object> data = buildOrderedMap(
                "seeds", statistic.count(),
                "mean", statistic.mean(),
                "median", statistic.median(),
                "q1", statistic.lowerQuartile(),
                "q3", statistic.upperQuartile(),
                "certified", statistic.certified());
        if (statistic.count() > 1) {
            data.put("ci95", statistic.halfWidth());
        }
        return data;
    }

    /** Encodes a run without its curves and tables. */
    static Map<String, Object> encodeSummary(RunResult run) {
        RunResult.Identity identity = run.identity();
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("run", identity.index());
        data.put("learner", identity.learner());
        identity.learnerIndex().ifPresent(index -> data.put("learner-index", index));
        data.put("label", identity.label());
        data.put("parameters", identity.parameters());
        data.put("sweep", identity.sweep());
        data.put("seed", identity.seed());
        data.put("clairvoyant", identity.clairvoyant());
        data.put("status", toConfigName(run.status()));
        if (!run.reason().isEmpty()) {
            data.put("reason", run.reason());
        }
        data.put("rounds", run.rounds());
        data.put("seconds", run.seconds());
        Timeline timeline = run.timeline();
        data.put(
                "checkpoints",
                buildOrderedMap(
                        "rounds",
                        timeline.rounds(),
                        "seconds",
                        timeline.seconds(),
                        "gradient-calls",
                        timeline.gradientCalls()));
        putMetrics(run, data);
        run.play().ifPresent(play -> {
            data.put("last", play.last().toData(point -> point));
            data.put("average", play.average().toData(point -> point));
            play.mixed().ifPresent(mixed -> data.put("mixed", mixed.toData(TreeValues::encodeStrategy)));
            play.saddle().ifPresent(saddle -> data.put("saddle", saddle.toData(point -> point)));
            data.put("labels", play.labels().toData(labels -> labels));
            data.put("details", play.details());
        });
        data.put("costs", run.costs());
        data.put("notes", run.notes());
        data.put("bundles", run.bundles());
        return data;
    }

    private static void putMetrics(RunResult run, Map<String, Object> data) {
        Map<String, Object> values = new LinkedHashMap<>();
        Map<String, Object> bounds = new LinkedHashMap<>();
        Map<String, Object> theory = new LinkedHashMap<>();
        run.metrics().forEach((name, figure) -> {
            Curve curve = run.curve(name);
            values.put(name, figure.value());
            bounds.put(
                    name,
                    buildOrderedMap("lower", figure.lower(), "upper", figure.upper(), "certified", figure.certified()));
            curve.bound()
                    .ifPresent(bound -> theory.put(name, buildOrderedMap("theorem", curve.theorem(), "bound", bound)));
        });
        data.put("metrics", values);
        data.put("bounds", bounds);
        data.put("theory", theory);
    }

    /** Encodes everything, so that {@link #decode} gives the result back. */
    public static Map<String, Object> encode(RunResult run) {
        Map<String, Object> data = SavedFormat.createHeader("result");
        data.putAll(encodeSummary(run));
        Map<String, Object> curves = new LinkedHashMap<>();
        run.curves().forEach((name, curve) -> curves.put(name, encode(curve)));
        data.put("curves", curves);
        run.play().ifPresent(play -> {
            data.put("trail", play.trail());
            data.put(
                    "tables", play.tables().stream().map(RunResultCodec::encode).toList());
        });
        return data;
    }

    public static RunResult decode(String json) {
        return decode(SavedFormat.requireKind(Json.read(json), "result"));
    }

    static RunResult read(InputStream in) throws IOException {
        return decode(SavedFormat.read(in, "result"));
    }

    static RunResult decode(Map<String, Object> data) {
        return new RunResult(
                new RunResult.Identity(
                        (int) TreeValues.asLong(data.get("run")),
                        data.containsKey("learner-index")
                                ? OptionalInt.of((int) TreeValues.asLong(data.get("learner-index")))
                                : OptionalInt.empty(),
                        TreeValues.asString(data.get("learner")),
                        TreeValues.asString(data.get("label")),
                        TreeValues.asMap(data.get("parameters")),
                        TreeValues.asMap(data.get("sweep")),
                        TreeValues.asLong(data.get("seed")),
                        TreeValues.asBoolean(data.get("clairvoyant"))),
                decodeEnum(RunResult.Status.values(), "status", data),
                TreeValues.asString(data.getOrDefault("reason", "")),
                TreeValues.asLong(data.get("rounds")),
                TreeValues.asDouble(data.get("seconds")),
                decodeCurves(data.get("curves")),
                data.containsKey("checkpoints") ? decodeTimeline(data.get("checkpoints")) : Timeline.EMPTY,
                data.containsKey("last") ? Optional.of(decodePlay(data)) : Optional.empty(),
                TreeValues.asMap(data.get("costs"), TreeValues::asLong),
                TreeValues.asList(data.get("notes"), TreeValues::asString),
                TreeValues.asMap(data.get("bundles"), TreeValues::asString));
    }

    private static RunResult.Play decodePlay(Map<String, Object> data) {
        return new RunResult.Play(
                Both.fromData(data.get("last"), TreeValues::asDoubleArray),
                Both.fromData(data.get("average"), TreeValues::asDoubleArray),
                Optional.ofNullable(data.get("mixed"))
                        .map(mixed -> Both.fromData(mixed, RunResultCodec::decodeStrategy)),
                Optional.ofNullable(data.get("saddle")).map(saddle -> Both.fromData(saddle, TreeValues::asDoubleArray)),
                Both.fromData(data.get("labels"), labels -> TreeValues.asList(labels, TreeValues::asString)),
                TreeValues.asMatrix(data.get("trail")),
                TreeValues.asMap(data.get("details")),
                TreeValues.asList(data.get("tables"), RunResultCodec::decodeTable));
    }

    private static Object encode(Curve curve) {
        List<Figure> figures = curve.figures();
        return buildOrderedMap(
                "rounds", curve.rounds(),
                "value", figures.stream().mapToDouble(Figure::value).toArray(),
                "lower", figures.stream().mapToDouble(Figure::lower).toArray(),
                "upper", figures.stream().mapToDouble(Figure::upper).toArray(),
                "certified", figures.stream().map(Figure::certified).toList(),
                "theorem", curve.theorem(),
                "bound", curve.bounds(),
                "better", toConfigName(curve.direction()));
    }

    private static Timeline decodeTimeline(Object tree) {
        Map<String, Object> data = TreeValues.asMap(tree);
        Timeline timeline = new Timeline(
                decodeLongArray(data.get("rounds")),
                TreeValues.asDoubleArray(data.get("seconds")),
                decodeLongArray(data.get("gradient-calls")));
        requireEqualLengths(timeline.rounds().length, timeline.seconds().length, timeline.gradientCalls().length);
        return timeline;
    }

    private static long[] decodeLongArray(@Nullable Object tree) {
        return TreeValues.asList(tree, TreeValues::asLong).stream()
                .mapToLong(value -> value)
                .toArray();
    }

    private static Map<String, Curve> decodeCurves(@Nullable Object tree) {
        Map<String, Curve> curves = new LinkedHashMap<>();
        TreeValues.asMap(tree).forEach((name, curve) -> curves.put(name, decodeCurve(name, curve)));
        return curves;
    }

    /** Returns the direction of a curve that was saved without one, by a name such as {@code sharpe(risk-free=0.03)}. */
    private static Direction inferDirection(String name) {
        return switch (name.split("\\(", 2)[0]) {
            case "wealth", "log-wealth", "annual-return", "sharpe", "sortino", "calmar" -> Direction.HIGHER;
            case "average-payoff" -> Direction.NONE;
            default -> Direction.LOWER;
        };
    }

    private static Curve decodeCurve(String name, Object tree) {
        Map<String, Object> data = TreeValues.asMap(tree);
        long[] rounds = decodeLongArray(data.get("rounds"));
        double[] value = TreeValues.asDoubleArray(data.get("value"));
        double[] lower = TreeValues.asDoubleArray(data.get("lower"));
        double[] upper = TreeValues.asDoubleArray(data.get("upper"));
        double[] bound = TreeValues.asDoubleArray(data.get("bound"));
        List<Boolean> certified = TreeValues.asList(data.get("certified"), TreeValues::asBoolean);
        requireEqualLengths(
                rounds.length,
                value.length,
                lower.length,
                upper.length,
                certified.size(),
                bound.length == 0 ? rounds.length : bound.length);
        List<Figure> figures = IntStream.range(0, rounds.length)
                .mapToObj(i -> new Figure(value[i], lower[i], upper[i], certified.get(i)))
                .toList();
        Direction direction =
                data.containsKey("better") ? decodeEnum(Direction.values(), "better", data) : inferDirection(name);
        return new Curve(rounds, figures, TreeValues.asString(data.get("theorem")), bound, direction);
    }

    static Object encode(ResultTable table) {
        return buildOrderedMap(
                "name", table.name(), "columns", table.columns(), "labels", table.labels(), "numbers", table.numbers());
    }

    private static ResultTable decodeTable(Object tree) {
        Map<String, Object> data = TreeValues.asMap(tree);
        List<List<String>> labels =
                TreeValues.asList(data.get("labels"), row -> TreeValues.asList(row, TreeValues::asString));
        double[][] numbers = TreeValues.asList(data.get("numbers"), TreeValues::asDoubleArray)
                .toArray(double[][]::new);
        requireEqualLengths(labels.size(), numbers.length);
        return new ResultTable(
                TreeValues.asString(data.get("name")),
                TreeValues.asList(data.get("columns"), TreeValues::asString),
                labels,
                numbers);
    }

    static Strategy decodeStrategy(Object tree) {
        Map<String, Object> data = TreeValues.asMap(tree);
        double[][] points = TreeValues.asMatrix(data.get("points"));
        double[] weights = TreeValues.asDoubleArray(data.get("weights"));
        requireEqualLengths(Math.max(1, points.length), points.length, weights.length);
        Strategy strategy = new Strategy(points[0].length);
        strategy.clear();
        for (int i = 0; i < points.length; i++) {
            strategy.add(points[i], weights[i]);
        }
        return strategy;
    }

    static void requireEqualLengths(int... lengths) {
        if (Arrays.stream(lengths).distinct().count() > 1) {
            throw new BadInput("lists that must have one length have " + Arrays.toString(lengths));
        }
    }

    private static <E extends Enum<E>> E decodeEnum(E[] constants, String field, Map<String, Object> data) {
        return Arrays.stream(constants)
                .filter(constant -> toConfigName(constant).equals(data.get(field)))
                .findFirst()
                .orElseThrow(() -> new BadInput("'" + field + "' has the unknown value " + data.get(field)));
    }

    /** Returns a constant's name in saved files, such as {@code time-limit}. */
    static String toConfigName(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Builds a map from alternating keys and values, in that order. */
    static Map<String, Object> buildOrderedMap(Object... pairs) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            map.put(pairs[i].toString(), pairs[i + 1]);
        }
        return map;
    }
}
