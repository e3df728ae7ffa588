package io.saddlery.conformance;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Plugin;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.numerics.Vectors;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The configuration of a run that a check executes. Every run also has a {@link ChecksumMetric}, as its last metric.
 *
 * @param directory the base of the game's relative paths
 */
record TestRun(
        Saddlery saddlery,
        Path directory,
        Object game,
        Object learner,
        List<Object> metrics,
        Map<String, Object> otherKeys) {
    static final int ROUNDS = 40;

    TestRun(Saddlery saddlery, Path directory, Object game, Object learner, List<Object> metrics) {
        this(saddlery, directory, game, learner, metrics, Map.of());
    }

    static TestRun ofGame(Saddlery saddlery, Path directory, Object game) {
        return new TestRun(saddlery, directory, game, CyclingLearner.NAME, List.of());
    }

    boolean usesReferenceGame() {
        return PluginConfig.of(game).type().equals(ReferenceGame.NAME);
    }

    /** Names the game or, for the reference game, its domains. */
    String describeGame() {
        PluginConfig choice = PluginConfig.of(game);
        if (!usesReferenceGame()) {
            return "on " + choice.type();
        }
        return Stream.of("x", "y")
                        .map(seat -> PluginConfig.of(choice.parameters().getOrDefault(seat, ""))
                                .type())
                        .collect(Collectors.joining(" x ", "on ", ""))
                + (choice.parameters().containsKey("scale")
                        ? ", scaled by " + choice.parameters().get("scale")
                        : "");
    }

    TestRun withGameParameter(String name, Object value) {
        Map<String, Object> config = TreeValues.asMap(game);
        config.put(name, value);
        return new TestRun(saddlery, directory, config, learner, metrics, otherKeys);
    }

    /** Replaces the learner by a proxy that has the same parameters. */
    TestRun withLearner(Plugin<?> proxy) {
        Object config =
                new PluginConfig(LearnerProxy.NAME, PluginConfig.of(learner).parameters()).toConfig();
        return new TestRun(saddlery.with(proxy), directory, game, config, metrics, otherKeys);
    }

    /** Plans {@code maxRounds} rounds, or as many as the game has. */
    Plan plan(long maxRounds, int threads, int checkpoints, Control control, LongConsumer afterRound) {
        long rounds =
                Math.min(maxRounds, createGame().require(Game.KEY).rounds().orElse(maxRounds));
        Map<String, Object> config = new HashMap<>(otherKeys);
        config.putAll(Map.of(
                "game", game,
                "rounds", rounds,
                "learners", List.of(learner),
                "metrics",
                        Stream.concat(metrics.stream(), Stream.of(ChecksumMetric.NAME))
                                .toList(),
                "checkpoints", checkpoints));
        return saddlery.with(new ChecksumMetric(afterRound)).threads(threads).plan(createExperiment(config), control);
    }

    Plan plan(long maxRounds, int threads) {
        return plan(maxRounds, threads, 2, new Control(), _ -> {});
    }

    Plan plan() {
        return plan(ROUNDS, 1);
    }

    /** Returns whether the plug-ins accept each other and their parameters. */
    boolean isAccepted() {
        try {
            return !plan().runs().isEmpty();
        } catch (BadInput _) {
            return false;
        }
    }

    Capabilities createGame() {
        return createGame(ROUNDS);
    }

    private Capabilities createGame(long horizon) {
        return saddlery.game(createExperiment(Map.of("game", game, "rounds", horizon)));
    }

    /** Returns whether a run with this horizon has the same rounds, which is false if the game switches halfway. */
    boolean hasSamePrefix(long horizon) {
        return createGame().has(Adversary.KEY)
                || Arrays.equals(sampleRounds(createGame(horizon), horizon), sampleRounds(createGame(), horizon));
    }

    /** Returns each round's operator at the start, followed by its label. */
    private static double[] sampleRounds(Capabilities capabilities, long roundCount) {
        Game game = capabilities.require(Game.KEY);
        Operator operator = capabilities.require(Operator.KEY);
        double[] fx = new double[game.x().dimension()];
        double[] fy = new double[game.y().dimension()];
        return LongStream.rangeClosed(1, roundCount)
                .boxed()
                .flatMapToDouble(round -> {
                    operator.apply(round, game.start(Seat.X), game.start(Seat.Y), fx, fy);
                    return Arrays.stream(Vectors.concatenate(fx, fy, new double[] {(double) game.label(round)}));
                })
                .toArray();
    }

    private Experiment createExperiment(Map<String, Object> config) {
        return new Experiment("check", directory, "example", config, Map.of(), List.of());
    }

    /** Executes a plan's only run, and asserts that it completes. */
    static RunResult execute(Plan plan) {
        return assertDone(plan.execute().getFirst());
    }

    static RunResult assertDone(RunResult result) {
        Assertions.assertTrue(result.status() == RunResult.Status.DONE, result.reason());
        return result;
    }
}
