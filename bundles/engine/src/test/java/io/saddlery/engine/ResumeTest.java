package io.saddlery.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A learner that draws from its context's streams resumes to the numbers of an uninterrupted run. */
class ResumeTest {
    private static final String EXPERIMENT = "game: linear\nrounds: 20\nlearners: random";

    /** Where a learner's random stream comes from. */
    enum Source {
        DIRECT,
        CHILD,
        REPEATED_PURPOSE,
        ONE_PLAYER,
        FIRST_USE,
        EVERY_ROUND;

        Supplier<RandomStream> open(LearnerContext context) {
            List<RandomStream> streams = new ArrayList<>();
            switch (this) {
                case DIRECT -> streams.add(context.random("a"));
                case CHILD -> streams.add(context.random("a").child("b").child("c"));
                case REPEATED_PURPOSE ->
                    streams.addAll(List.of(context.random("a"), context.random("a"), context.random("a")));
                case ONE_PLAYER -> streams.add(context.seat(Seat.Y).random("a"));
                case FIRST_USE, EVERY_ROUND -> {}
            }
            return () -> {
                if (streams.isEmpty() || this == EVERY_ROUND) {
                    streams.addFirst(context.random("a"));
                }
                return streams.get(this == REPEATED_PURPOSE ? 1 : 0);
            };
        }
    }

    private static Saddlery createEngine(Source source, LongConsumer afterRound) {
        return StubPlugins.createEngine(new StubPlugins.ScriptedLearner(
                "random",
                context -> {
                    Supplier<RandomStream> stream = source.open(context);
                    return (round, y) -> {
                        y[0] += stream.get().nextGaussian();
                        afterRound.accept(round);
                    };
                },
                _ -> {}));
    }

    private static RunResult playUntil(Source source, long lastRound, Checkpoints checkpoints) {
        Control control = new Control();
        Plan plan = createEngine(source, round -> {
                    if (round == lastRound) {
                        control.cancel();
                    }
                })
                .plan(Experiment.parse(EXPERIMENT, Path.of("")), control);
        return plan.play(plan.runs().getFirst(), Distributor.LOCAL, checkpoints);
    }

    @ParameterizedTest
    @EnumSource
    void resumesFromACheckpoint(Source source) {
        Checkpoints checkpoints = new StubPlugins.MemoryCheckpoints();
        assertThat(playUntil(source, 7, checkpoints).status()).isEqualTo(RunResult.Status.INTERRUPTED);
        assertThat(checkpoints.load().isEmpty())
                .as("resumed by replay")
                .isEqualTo(source == Source.FIRST_USE || source == Source.EVERY_ROUND);
        assertThat(playUntil(source, -1, checkpoints).metric("total"))
                .isEqualTo(playUntil(source, -1, Checkpoints.NONE).metric("total"));
    }

    @Test
    void resumesASessionAndOpensStateWithoutStreamPositions() {
        Saddlery saddlery = createEngine(Source.CHILD, _ -> {});
        Session original = saddlery.session(EXPERIMENT);
        original.gradient(new double[1], new double[1]);
        Map<String, double[]> state = State.save(original).orElseThrow();
        Session resumed = saddlery.session(EXPERIMENT);
        State.restore(resumed, state);
        Stream.of(original, resumed).forEach(session -> session.gradient(new double[1], new double[1]));
        assertThat(resumed.play(Seat.Y).mean()).isEqualTo(original.play(Seat.Y).mean());

        assertThat(state.keySet().removeIf(key -> key.contains("engine-random") || key.equals("response-trace")))
                .isTrue();
        Session firstFormat = saddlery.session(EXPERIMENT);
        State.restore(firstFormat, state);
        assertThat(firstFormat.round()).isEqualTo(2);
    }
}
