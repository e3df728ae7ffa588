package io.saddlery.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Stateful;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.failure.InfrastructureException;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a plug-in throws, or if it hangs, only its own run is lost. */
class PluginFailureTest {
    private static final String EXPERIMENT = "game: linear\nrounds: 10\nlearners: [faulty, descent]";

    static Stream<Throwable> createFailures() {
        IOException root = new IOException("root cause");
        return Stream.of(
                new UncheckedIOException("own message", root),
                new Error("own message", root),
                new Exception("own message", new IllegalStateException(root)),
                new CancellationException("own message").initCause(root),
                new ExceptionInInitializerError(new IllegalStateException("own message: root cause")),
                new RunFailure("own message", root));
    }

    @SuppressWarnings("unchecked") // Other JVM languages throw checked exceptions without declaring them.
    private static <T extends Throwable> void throwUndeclared(Throwable failure) throws T {
        throw (T) failure;
    }

    private static Saddlery createEngineFailingAt(long failingRound, Throwable failure) {
        return StubPlugins.createEngine(new StubPlugins.ScriptedLearner("faulty", _ -> {
            if (failingRound == 0) {
                throwUndeclared(failure);
            }
            return (round, _) -> {
                if (round == failingRound) {
                    throwUndeclared(failure);
                }
            };
        }));
    }

    private static Plan createPlan(Saddlery saddlery, Control control) {
        return saddlery.plan(Experiment.parse(EXPERIMENT, Path.of("")), control);
    }

    @ParameterizedTest
    @MethodSource("createFailures")
    void failsOnlyTheRunThatThrows(Throwable failure) {
        for (long round : new long[] {0, 5}) {
            List<RunResult> runs = createEngineFailingAt(round, failure).run(EXPERIMENT);
            assertThat(runs.getFirst().status()).isEqualTo(RunResult.Status.FAILED);
            assertThat(runs.getFirst().reason())
                    .startsWith(round == 0 ? "faulty failed before round 1: " : "faulty failed in round 5: ")
                    .contains("own message", "root cause");
            assertThat(runs.getLast().metric("total").value()).isEqualTo(135);
        }
    }

    @ParameterizedTest
    @MethodSource("createFailures")
    void reportsFailuresInSessionsAndSolves(Throwable failure) {
        String live = "game: linear\nlearners: faulty";
        assertThatThrownBy(() -> createEngineFailingAt(0, failure).session(live))
                .isInstanceOf(RunFailure.class)
                .hasMessageContainingAll("own message", "root cause");
        Session session = createEngineFailingAt(1, failure).session(live);
        assertThatThrownBy(() -> session.gradient(new double[1], new double[1]))
                .isInstanceOf(RunFailure.class)
                .hasMessageContainingAll("faulty failed in round 1", "own message", "root cause");
        Saddlery saddlery =
                StubPlugins.createEngine(new StubPlugins.ScriptedGame("faulty", (_, _) -> throwUndeclared(failure)));
        assertThatThrownBy(() -> saddlery.solve("game: faulty", StopCriteria.EXACT))
                .isInstanceOf(RunFailure.class)
                .hasMessageContainingAll("own message", "root cause");
    }

    @Test
    void distinguishesAFailingPersistFromAFailingDisk() {
        Control control = new Control();
        Saddlery saddlery = StubPlugins.createEngine(
                new StubPlugins.ScriptedLearner("faulty", _ -> (_, _) -> control.cancel(), _ -> {
                    throw new UncheckedIOException(new IOException("persist failed"));
                }));
        Plan plan = createPlan(saddlery, control);
        RunResult result = plan.play(plan.runs().getFirst(), Distributor.LOCAL, new StubPlugins.MemoryCheckpoints());
        assertThat(result.status()).isEqualTo(RunResult.Status.FAILED);
        assertThat(result.reason()).contains("persist failed");

        Checkpoints fullDisk = new StubPlugins.MemoryCheckpoints() {
            @Override
            public void save(Stateful run) {
                throw new UncheckedIOException("the disk is full", new IOException());
            }
        };
        assertThatThrownBy(() -> plan.play(plan.runs().getLast(), Distributor.LOCAL, fullDisk))
                .isInstanceOf(InfrastructureException.class)
                .hasMessage("the disk is full");
    }

    @Test
    void abandonsAHungRunAfterCancellationAndKeepsFinishedRuns() {
        Control control = new Control();
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        Saddlery saddlery = StubPlugins.createEngine(new StubPlugins.ScriptedLearner("hung", _ -> (round, _) -> {
            if (round == 4) {
                control.cancel();
                release.join();
            }
        }));
        Experiment experiment =
                Experiment.parse("game: linear\nrounds: 10\nlearners: [descent, hung, descent]", Path.of(""));
        List<RunResult> runs = saddlery.threads(1).plan(experiment, control).execute();
        release.complete(true);
        assertThat(runs)
                .extracting(RunResult::status)
                .containsExactly(RunResult.Status.DONE, RunResult.Status.INTERRUPTED);
        assertThat(runs.getLast().reason())
                .contains("hung was abandoned in round 4", "did not return", "PluginFailureTest.java:");
    }

    @Test
    void bindsEachRunOnce() {
        AtomicInteger createdCount = new AtomicInteger();
        Saddlery saddlery = StubPlugins.createEngine(new StubPlugins.ScriptedLearner("faulty", _ -> {
            createdCount.incrementAndGet();
            return (_, _) -> {};
        }));
        System.gc(); // Bound runs are kept only while most of the heap is free.
        saddlery.run(EXPERIMENT + "\nseeds: 3");
        assertThat(createdCount).hasValue(3);
    }
}
