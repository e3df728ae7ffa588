package io.saddlery.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.api.RandomStream;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Payoff;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.internal.concurrent.SpinningWorkerPool;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PlayTest {
    private static final String TEN_ROUNDS = "game: linear\nrounds: 10\n";

    @Test
    void descendsEachPlayersOwnLoss() {
        RunResult run = StubPlugins.createEngine()
                .run(TEN_ROUNDS + "learners: [descent]\ncheckpoints: 2")
                .getFirst();
        // x_t = −(t − 1) and y_t = 2(t − 1), so f_t = 3(t − 1).
        assertThat(run.last().x()).containsExactly(-9);
        assertThat(run.last().y()).containsExactly(18);
        assertThat(run.curve("total").rounds()).containsExactly(5, 10);
        assertThat(run.curve("total").figures()).extracting(Figure::value).containsExactly(30.0, 135.0);
    }

    @Test
    void appliesParametersAndStartPerPlayer() {
        RunResult run = StubPlugins.createEngine()
                .run(TEN_ROUNDS + "learners: [{x: descent, y: {type: descent, step-size: 0.5}, start: {x: [4]}}]")
                .getFirst();
        assertThat(run.last().x()).containsExactly(-5);
        assertThat(run.last().y()).containsExactly(9);
    }

    @Test
    void ordersRunsBySweepLearnerAndSeed() {
        List<RunResult> runs = StubPlugins.createEngine().run(TEN_ROUNDS + """
                learners: [descent, {type: descent, label: half, step-size: 0.5}]
                seed: 7
                seeds: 2
                sweep: {game.slope: [1, 2]}""");
        assertThat(runs).extracting(run -> run.identity().seed()).containsExactly(7L, 8L, 7L, 8L, 7L, 8L, 7L, 8L);
        assertThat(runs)
                .extracting(run -> run.last().x()[0])
                .containsExactly(-9.0, -9.0, -4.5, -4.5, -18.0, -18.0, -9.0, -9.0);
        assertThat(runs.get(2).identity().label()).isEqualTo("half");
    }

    @Test
    void overridesOnlyLearnersThatHaveTheParameter() {
        Saddlery saddlery =
                StubPlugins.createEngine(new StubPlugins.ScriptedLearner("still", context -> (round, y) -> {}));
        Experiment experiment =
                Experiment.parse(TEN_ROUNDS + "learners: [still, descent, {x: descent, y: descent}]", Path.of(""));
        Function<String, List<Double>> lastX =
                setting -> saddlery.plan(experiment.with(List.of(setting)), new Control()).execute().stream()
                        .map(run -> run.last().x()[0])
                        .toList();
        assertThat(lastX.apply("learners.step-size=2")).containsExactly(0.0, -18.0, -18.0);
        assertThat(lastX.apply("learners.descent.step-size=2")).containsExactly(0.0, -18.0, -9.0);
        assertThat(lastX.apply("learners[2].x.step-size=2")).containsExactly(0.0, -9.0, -18.0);
        assertThat(lastX.apply("sweep.rounds,game.slope=[2, 3]")).containsExactly(0.0, -2.0, -2.0, 0.0, -6.0, -6.0);
    }

    @Test
    void reproducesRunsFromTheResolvedExperiment() {
        Saddlery saddlery = StubPlugins.createEngine();
        Plan plan = saddlery.plan(
                Experiment.parse(TEN_ROUNDS + "learners: [descent]\nsweep: {learners.step-size: [1, 3]}", Path.of("")),
                new Control());
        String filled = Yaml.write(plan.provenance().experiment());
        assertThat(filled).contains("radius: 100.0", "slope: 1.0", "type: total", "seed: 0");
        assertThat(saddlery.run(filled))
                .extracting(run -> run.metric("total").value())
                .containsExactly(135.0, 405.0);
    }

    @Test
    void namesThePluginAndRoundOfAFailure() {
        Saddlery saddlery = StubPlugins.createEngine(
                new StubPlugins.ScriptedLearner("nan", context -> (round, y) -> y[0] = round == 3 ? Double.NaN : 0),
                new StubPlugins.ScriptedLearner("infeasible", context -> (round, y) -> y[0] = 30 * round),
                new StubPlugins.ScriptedLearner("divides", context -> (round, y) -> y[0] = Math.floorDiv(1, 5 - round)),
                new StubPlugins.ScriptedLearner("lookahead", context -> {
                    Payoff payoff = context.game().require(Payoff.KEY);
                    return (round, y) -> y[0] = payoff.value(round + 1, y, y);
                }));
        List<RunResult> runs = saddlery.run(TEN_ROUNDS + "learners: [nan, infeasible, divides, lookahead, descent]");
        assertThat(runs.getFirst().reason())
                .isEqualTo("nan failed in round 4: player y (nan) played a number that is not finite");
        assertThat(runs.get(1).reason())
                .startsWith("infeasible failed in round 5: player y (infeasible) played a point outside its interval");
        assertThat(runs.get(2).reason())
                .startsWith("divides failed in round 5")
                .contains("ArithmeticException", "PlayTest.java:");
        assertThat(runs.get(3).reason()).startsWith("lookahead failed in round 1: it looked ahead at round 2");
        assertThat(runs.subList(0, 4))
                .allMatch(run ->
                        run.status() == RunResult.Status.FAILED && run.metrics().isEmpty());
        assertThat(runs.get(4).metric("total").value()).isEqualTo(135);
    }

    @Test
    void stopsAndKeepsResultsWhenAPluginIsRemoved() {
        AtomicReference<Runnable> removal = new AtomicReference<>();
        StubPlugins.ScriptedLearner removed = new StubPlugins.ScriptedLearner("removed", context -> (round, y) -> {
            y[0] = 1;
            if (round == 7) {
                removal.get().run();
            }
        });
        Saddlery saddlery = StubPlugins.createEngine(removed);
        removal.set(() -> saddlery.catalog().remove(removed));
        List<RunResult> runs = saddlery.run(TEN_ROUNDS + "learners: [removed, descent]\ncheckpoints: 1");
        assertThat(runs).extracting(RunResult::status).containsExactly(RunResult.Status.STOPPED, RunResult.Status.DONE);
        assertThat(runs.getFirst().reason()).contains("after round 7", "updated or removed");
        assertThat(runs.getFirst().metric("total").value()).isCloseTo(12, within(1e-12));
    }

    @Test
    void keysRandomStreamsBySeedOnly() {
        Saddlery saddlery = StubPlugins.createEngine(new StubPlugins.ScriptedLearner("dice", context -> {
            RandomStream random = context.random("dice");
            return (round, y) -> y[0] = random.nextDouble();
        }));
        List<RunResult> alone = saddlery.threads(1).run(TEN_ROUNDS + "learners: [dice]\nseeds: 2");
        List<RunResult> second = saddlery.threads(3).run(TEN_ROUNDS + "learners: [descent, dice]\nseed: 1");
        assertThat(alone.get(1).last().y())
                .isEqualTo(second.get(1).last().y())
                .isNotEqualTo(alone.getFirst().last().y());
    }

    @Test
    void activatesTheFirstOfTwoPluginsWithOneName() {
        Saddlery saddlery =
                StubPlugins.createEngine(new StubPlugins.ScriptedLearner("descent", context -> (round, y) -> {}));
        assertThat(saddlery.catalog().plugins().problems())
                .singleElement()
                .asString()
                .contains("learner descent", "rename or remove");
        assertThat(saddlery.run(TEN_ROUNDS + "learners: [descent]")
                        .getFirst()
                        .last()
                        .x())
                .containsExactly(-9);
    }

    @Test
    void runsEveryPartOnceAndPropagatesFailures() {
        WorkerPool workers = new SpinningWorkerPool(3);
        int[] counts = new int[7];
        for (int job = 0; job < 20_000; job++) {
            workers.run(counts.length, (part, worker) -> workers.run(2, (inner, same) -> counts[part]++));
        }
        assertThat(counts).containsOnly(40_000);
        assertThatThrownBy(() -> workers.run(4, (part, worker) -> counts[part + 4]++))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }
}
