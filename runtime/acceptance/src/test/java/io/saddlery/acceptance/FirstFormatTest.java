package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Stateful;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.Session;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.Comparison;
import io.saddlery.report.SavedResults;
import io.saddlery.report.StateCodec;
import io.saddlery.report.StreamState;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens what version 0.1.0 saved. The samples are never regenerated: users' old files are not either. */
class FirstFormatTest {
    private static final Path SAMPLE =
            Path.of(System.getProperty("saddlery.checkout"), "runtime/acceptance/src/test/resources/format-1");

    @Test
    void readsMetrics() {
        // Ten rounds of uniform play on [[2, 0], [0, 1]] earn 3/4 each, where the first row would earn 1.
        RunResult run = SavedResults.open(SAMPLE).runs().get(0);
        assertThat(run.rounds()).isEqualTo(10);
        assertThat(run.metric("regret-x").value()).isCloseTo(2.5, within(1e-12));
        assertThat(run.last().x()).containsExactly(0.5, 0.5);
    }

    @Test
    void reportsSavedRun(@TempDir Path directory) {
        Comparison.write(List.of(SAMPLE), Optional.of(directory));
        assertThat(directory.resolve("report.html"))
                .content()
                .contains("\"regret-x\":{")
                .contains("\"mean\":2.5");
        assertThat(directory.resolve("summary.tex")).content().contains("& 10 & $2.5$");
    }

    @Test
    void reportsSavedAnswer(@TempDir Path directory) {
        Comparison.write(List.of(SAMPLE.resolve("solve")), Optional.of(directory));
        assertThat(directory.resolve("report.html")).content().contains("\"value\":0.6666666666666666");
    }

    @Test
    void resumesCheckpoint() throws IOException {
        Map<String, Object> saved =
                TreeValues.asMap(Json.read(Files.readString(SAMPLE.resolve("checkpoint/0.checkpoint.json"))));
        Plan plan = Saddlery.onClasspath()
                .plan(Experiment.read(SAMPLE.resolve("checkpoint/experiment.yaml")), new Control());
        RunResult run = plan.play(plan.runs().get(0), Distributor.LOCAL, new Checkpoints() {
            @Override
            public Optional<Map<String, double[]>> load() {
                return Optional.of(StateCodec.decode(saved.get("state")));
            }

            @Override
            public void save(Stateful owner) {}
        });
        // Only round 1, which is in the checkpoint, misses x′ = 1/4; it costs (1/4)²/2.
        assertThat(run.metric("sdual-gap").value()).isCloseTo(1 / 32.0, within(1e-9));
    }

    @Test
    void resumesStream(@TempDir Path directory) throws IOException {
        Path state = Files.copy(SAMPLE.resolve("stream/stream.state"), directory.resolve("state"));
        StringWriter out = new StringWriter();
        Session session = Saddlery.onClasspath().session(Experiment.read(SAMPLE.resolve("stream/live.yaml")));
        StreamState.serve(session, Reader.nullReader(), out, Optional.of(state));
        // Steps of 1/t on the gradients 1/2 and −1/2 of the snapshot, and 3/4 of the line after it.
        assertThat(out.toString()).isEqualTo("{\"round\":4,\"x\":[-0.5],\"y\":[]}\n");
    }
}
