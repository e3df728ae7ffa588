package io.saddlery.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Projection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final Saddlery SADDLERY =
            StubPlugins.createEngine(new StubPlugins.ScriptedLearner("projects", context -> {
                Projection projection = context.seat(Seat.X).oracles().require(Projection.KEY);
                return (round, y) -> projection.project(y);
            }));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            game: linear;learners: [descent];rouds: 3 | experiment:3: rouds: unknown key 'rouds'; did you mean 'rounds'
            game: linear;learners:;- descent;- decsent | experiment:4: learners[1]: unknown learner 'decsent'; did you mean 'descent'
            game:;  type: linear;  x: {type: interval, radius: -1};learners: descent | experiment:3: game.x.radius: must be above 0, not -1
            game: {type: linear, slope: [1]};learners: descent | game.slope: expected a number, but found a list
            game: {type: linear, slope: 1e999};learners: descent | game.slope: expected a finite number
            game: {type: linear, x: linear};learners: descent | game.x: unknown domain 'linear'
            game: {type: linear, file: absent.csv};learners: descent | game.file: there is no file
            game: linear;learners: projects | projects needs a projection for X, and interval offers only a linear oracle; descent fits
            game: linear;learners: [{x: projects, y: descent}] | projects controls both players at once
            game: linear;learners: [{type: descent, start: {x: [1, 2]}}] | learners[0].start.x: has 2 numbers; give 1
            game: linear;learners: [{type: descent, start: {y: [101]}}] | start.y: lies outside the interval
            game: linear;learners: descent;rounds: 2.5 | rounds: expected an integer
            game: linear;learners: descent;metrics: [totl] | metrics[0]: unknown metric 'totl'
            game: linear;learners: descent;sweep: {game.slop: [1]} | game.slop: unknown key 'slop'
            game: linear;learners: descent;seeds: 100000;sweep: {seed: [1, 2]} | 200000 runs are over the limit
            game: linear | learners: none is given
            learners: descent | 'game' is missing
            game: linear;game: linear | line 2: 'game' is given twice
            game: {type: linear;learners: descent | line 2, column 9: not valid YAML
            game: !!java.io.File [x];learners: descent | game: expected a mapping
            """)
    void namesTheLocationInOneLine(String lines, String message) {
        assertThatThrownBy(() -> SADDLERY.run(lines.replace(';', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    @Test
    void rejectsAliasBombsAndDeepNesting() {
        String bomb = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
                + IntStream.range(1, 12)
                        .mapToObj(i -> "a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "]\n")
                        .collect(Collectors.joining());
        assertThatThrownBy(() -> SADDLERY.run(bomb)).hasMessageContaining("over 500000 values");
        assertThatThrownBy(() -> SADDLERY.run("game: " + "[".repeat(100_000)))
                .hasMessageContaining("nesting is over the limit");
        assertThatThrownBy(() -> SADDLERY.run("game: &a [*a]")).hasMessageContaining("no finished anchor");
    }

    @Test
    void readsBomCrlfUtf16AndJson(@TempDir Path directory) throws IOException {
        String yaml = "game: linear\r\nrounds: 1e1\r\nlearners: [descent]\r\n";
        String json = "{\n\t\"game\": \"linear\",\n\t\"rounds\": 10,\n\t\"learners\":\t[\"descent\"]\n}";
        for (byte[] bytes : List.of(
                ("\uFEFF" + yaml).getBytes(StandardCharsets.UTF_8),
                yaml.getBytes(StandardCharsets.UTF_16),
                json.getBytes(StandardCharsets.UTF_8))) {
            Path file = Files.write(directory.resolve("experiment.json"), bytes);
            assertThat(SADDLERY.run(file).getFirst().metric("total").value()).isEqualTo(135);
        }
    }

    @Test
    void runsOrRejectsFuzzedExperiments() {
        String clean = """
                game: {type: linear, x: &d {type: interval, radius: 50}, y: *d}
                rounds: 9
                learners:
                - {x: descent, y: {type: descent, step-size: 2}, start: {x: [1]}}
                metrics: [total]
                sweep: {game.slope: [1, 2]}
                """;
        String characters = "{}[]:,&*-!|>'\"#?%. \n\t1x";
        SplittableRandom random = new SplittableRandom(11);
        int rejectedCount = 0;
        for (int trial = 0; trial < 3000; trial++) {
            StringBuilder text = new StringBuilder(clean);
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int offset = random.nextInt(text.length());
                text.replace(
                        offset,
                        offset + random.nextInt(6),
                        String.valueOf(characters.charAt(random.nextInt(characters.length()))));
            }
            try {
                assertThat(SADDLERY.threads(1).run(text.toString()))
                        .as(text.toString())
                        .noneMatch(run -> run.reason().contains("Exception"));
            } catch (BadInput e) {
                assertThat(e.getMessage()).doesNotContain("\n");
                rejectedCount++;
            }
        }
        assertThat(rejectedCount).isBetween(1000, 2999);
    }
}
