package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.numerics.Vectors;
import io.saddlery.report.StreamState;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveStreamTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath().with(new ReplayOnlyLearner());
    private static final String SQUARES = "{x: &square {type: box, dimension: 2, lower: -1, upper: 1}, y: *square}";

    @TempDir
    Path directory;

    private static List<String> serve(String yaml, List<String> lines, Optional<Path> state) throws IOException {
        StringWriter out = new StringWriter();
        StreamState.serve(SADDLERY.session(yaml), new StringReader(String.join("\n", lines)), out, state);
        return out.toString().lines().toList();
    }

    private static List<String> generateLines(String pattern, int count) {
        SplittableRandom random = new SplittableRandom(2);
        return IntStream.range(0, count)
                .mapToObj(line -> pattern.replace('\'', '"')
                        .formatted(random.doubles(4, 0.9, 1.1).boxed().toArray()))
                .toList();
    }

    @Test
    void comparesLiveMatricesAcrossAResume() throws IOException {
        String yaml = "{game: {type: matrix, size: 2}, learners: [ogd], metrics: [%s]}";
        Optional<Path> state = Optional.of(directory.resolve("matrix.state"));
        serve(yaml.formatted("payoff-variation"), List.of("{\"matrix\": [[1, 0], [0, 1]]}"), state);
        String line = serve(yaml.formatted("payoff-variation"), List.of("{\"matrix\": [[1, 0], [0, 2]]}"), state)
                .getLast();
        assertThat(TreeValues.asMap(TreeValues.asMap(Json.read(line)).get("metrics"), TreeValues::asDouble)
                        .get("payoff-variation"))
                .isCloseTo(1, within(1e-9));
        assertThatThrownBy(() -> SADDLERY.session(yaml.formatted("sdual-gap")))
                .hasMessageContaining("cannot be computed live");
    }

    @Test
    void reportsMetricsAcrossAResume() throws IOException {
        String yaml = "{game: {type: portfolio, assets: 2}, learners: [uniform]%s}";
        String withMetrics = yaml.formatted(", metrics: [wealth, drawdown]");
        Optional<Path> state = Optional.of(directory.resolve("metrics.state"));
        List<String> first = serve(withMetrics, List.of("{\"relatives\": [1.25, 1]}"), state);
        assertThat(first.getFirst()).doesNotContain("metrics");
        List<String> second = serve(
                withMetrics,
                List.of("{\"gradient\": {\"x\": [1, 1], \"y\": [1, 1]}}", "{\"relatives\": [0.75, 1]}"),
                state);
        assertThat(second.getFirst()).isEqualTo(first.getLast());
        assertThat(second.get(1)).contains("gradients are not enough");
        Map<String, Double> metrics =
                TreeValues.asMap(TreeValues.asMap(Json.read(second.getLast())).get("metrics"), TreeValues::asDouble);
        assertThat(metrics.get("wealth")).isCloseTo(1.125 * 0.875, within(1e-12));
        assertThat(metrics.get("drawdown")).isCloseTo(0.125, within(1e-12));
        serve(yaml.formatted(""), List.of("{\"relatives\": [1, 1]}"), state);
        assertThat(serve(withMetrics, List.of(), state).getFirst())
                .contains("\"round\":4", "warning")
                .doesNotContain("wealth");
    }

    @Test
    void interpretsGradientsAsThoseOfThePayoff() throws IOException {
        String yaml = "{game: " + SQUARES + ", learners: [{type: ogda, strong-convexity: 2}]}";
        // The step is 1/(λt): x descends, and y ascends.
        assertThat(serve(yaml, List.of("{\"gradient\": {\"x\": [1, -0.5], \"y\": [1, 8]}}"), Optional.empty()))
                .containsExactly(
                        "{\"round\":1,\"x\":[0.0,0.0],\"y\":[0.0,0.0]}",
                        "{\"round\":2,\"x\":[-0.5,0.25],\"y\":[0.5,1.0]}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                SQUARES + " | ommns | {'gradient': {'x': [%s, -%s], 'y': [%s, %s]}}",
                SQUARES + " | replay-only | {'gradient': {'x': [%s, -%s], 'y': [%s, %s]}}",
                "{type: matrix, size: 2} | oftpl | {'matrix': [[%s, %s], [%s, %s]]}",
                "{type: portfolio, assets: [a, b, c, d]} | ons | {'prices': [%s, %s, %s, %s]}"
            })
    void resumesAStoppedOrKilledStreamExactly(String game, String learner, String pattern) throws IOException {
        String yaml = "{game: " + game + ", learners: [" + learner + "]}";
        List<String> lines = generateLines(pattern, 30);
        List<String> uninterrupted = serve(yaml, lines, Optional.empty());
        assertThat(uninterrupted).noneMatch(line -> line.contains("error"));
        Optional<Path> state = Optional.of(directory.resolve("state"));
        assertThat(serve(yaml, lines.subList(0, 1), state)).isEqualTo(uninterrupted.subList(0, 2));
        assertThat(serve(yaml, lines.subList(1, 10), state)).isEqualTo(uninterrupted.subList(1, 11));

        Writer failingWriter = new StringWriter() {
            @Override
            public void flush() {
                if (toString().lines().count() == 11) {
                    throw new IllegalStateException("killed");
                }
            }
        };
        assertThatThrownBy(() -> StreamState.serve(
                        SADDLERY.session(yaml),
                        new StringReader(String.join("\n", lines.subList(10, 30))),
                        failingWriter,
                        state))
                .hasMessage("killed");
        Files.writeString(state.get(), lines.get(20).substring(0, 20), StandardOpenOption.APPEND);
        assertThat(serve(yaml, lines.subList(20, 30), state)).isEqualTo(uninterrupted.subList(20, 31));
    }

    @Test
    void rejectsMalformedLinesWithoutChangingState() throws IOException {
        String yaml = "{game: " + SQUARES + ", learners: [ommns]}";
        SplittableRandom random = new SplittableRandom(9);
        List<String> sent = new ArrayList<>(List.of(
                "",
                "[".repeat(5000),
                "{\"prices\": [1]}",
                "{\"gradient\": {\"x\": [1e200, 0], \"y\": [0, 0]}}",
                "x".repeat(9_000_000)));
        for (String line : generateLines("{'gradient': {'x': [%.2f, -%.2f], 'y': [%.2f, %.2f]}}", 2000)) {
            int offset = random.nextInt(line.length());
            sent.add(new StringBuilder(line)
                    .replace(
                            offset, offset + random.nextInt(3), "{}[]\",:n 7\\".substring(offset % 11, offset % 11 + 1))
                    .toString());
        }
        List<String> replies = serve(yaml, sent, Optional.empty());
        assertThat(replies).hasSize(sent.size() + 1);
        assertThat(replies.subList(1, 6)).allMatch(reply -> reply.startsWith("{\"error\":"));
        List<String> accepted = IntStream.range(0, sent.size())
                .filter(i -> !replies.get(i + 1).startsWith("{\"error\":"))
                .mapToObj(sent::get)
                .toList();
        assertThat(accepted).hasSizeBetween(50, 1000);
        assertThat(replies)
                .filteredOn(reply -> !reply.startsWith("{\"error\":"))
                .isEqualTo(serve(yaml, accepted, Optional.empty()));
    }

    @Test
    void rejectsAndPreservesCorruptOrForeignState() throws IOException {
        String yaml = "{game: " + SQUARES + ", learners: [ommns]}";
        Path state = directory.resolve("state");
        List<String> expected = serve(
                        yaml, generateLines("{'gradient': {'x': [%s, %s], 'y': [%s, %s]}}", 5), Optional.of(state))
                .subList(5, 6);
        assertThatThrownBy(() -> serve(yaml.replace("ommns", "ogda"), List.of(), Optional.of(state)))
                .hasMessageContaining("'learners' has changed");
        byte[] intact = Files.readAllBytes(state);
        SplittableRandom random = new SplittableRandom(4);
        int rejectedCount = 0;
        for (int trial = 0; trial < 300; trial++) {
            byte[] damaged = intact.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            Files.write(state, damaged);
            try {
                assertThat(serve(yaml, List.of(), Optional.of(state))).isEqualTo(expected);
            } catch (BadInput e) {
                assertThat(state).hasBinaryContent(damaged);
                rejectedCount++;
            }
        }
        assertThat(rejectedCount).isGreaterThan(200);
    }

    @Test
    void rejectsALearnerThatNeedsMoreThanGradients() {
        assertThatThrownBy(() -> SADDLERY.session("{game: " + SQUARES + ", learners: [agda]}"))
                .hasMessageContaining("agda needs");
        assertThatThrownBy(() -> SADDLERY.session("{game: quadratic, learners: [mmflh]}"))
                .hasMessageContaining("live rounds do not exist yet");
    }

    /** Has no persist method, so it can be continued only by replay. */
    private static final class ReplayOnlyLearner implements SeatLearnerFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("replay-only", "Takes small steps.");
        }

        @Override
        public SeatLearner create(Descriptor.None none, SeatContext context) {
            double[] point = context.start();
            return new SeatLearner() {
                @Override
                public void play(Strategy out) {
                    out.set(point);
                }

                @Override
                public void update(SeatFeedback feedback) {
                    Vectors.addScaled(-0.01, feedback.gradient(), point);
                }
            };
        }
    }
}
