package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks how games interpret their input files. */
class GameFilesTest {
    @TempDir
    Path directory;

    private Answer solve(String text, String game) throws IOException {
        Files.writeString(directory.resolve("m.csv"), text);
        return Saddlery.onClasspath().solve(Experiment.parse("game: " + game, directory), StopCriteria.of(1e-9));
    }

    @Test
    void decimalMarkResolvesAmbiguousMatrix() throws IOException {
        String text = "1,500;2,500\n0;0\n";
        assertThatThrownBy(() -> solve(text, "{type: matrix, file: m.csv}")).hasMessageContaining("decimal");
        assertThat(solve(text, "{type: matrix, file: m.csv, decimal: comma}")
                        .solution()
                        .value()
                        .value())
                .isCloseTo(-1.5, within(1e-9));
        assertThat(solve(text, "{type: matrix, file: m.csv, decimal: point}")
                        .solution()
                        .value()
                        .value())
                .isCloseTo(-1500, within(1e-9));
    }

    @Test
    void firstRowOfIndicesIsHeaderOnlyAboveFloats() throws IOException {
        Answer floats = solve("0,1,2\n-1.0,-2.0,-3.0\n-4.0,-5.0,-6.5\n", "{type: matrix, file: m.csv}");
        assertThat(floats.solution().value().value()).isCloseTo(3, within(1e-9));
        assertThat(floats.notes()).hasSize(2).first().asString().contains("under a header");
        Answer distances = solve("0,1,2\n1,0,1\n2,1,0\n", "{type: matrix, file: m.csv}");
        assertThat(distances.solution().value().value()).isCloseTo(-1, within(1e-9));
        assertThat(distances.labels().y()).isEmpty();
    }

    @Test
    void unitsUnderAHeaderAreNotLabels() throws IOException {
        assertThat(solve("plan,wet,dry\n,kg,kg\nrice,3,1\noats,1,2\n", "{type: matrix, file: m.csv}")
                        .labels()
                        .y())
                .containsExactly("wet", "dry");
        Answer unlabelled = solve("wet,dry\nkg,kg\n3,1\n1,2\n", "{type: matrix, file: m.csv}");
        assertThat(unlabelled.labels().y()).containsExactly("wet", "dry");
        assertThat(unlabelled.solution().value().value()).isCloseTo(-5.0 / 3, within(1e-9));
    }

    @Test
    void firstLineWithUnconnectedNodesIsHeader() throws IOException {
        String game = "{type: patrol, file: m.csv, source: a, target: c}";
        assertThat(solve("Start,Ziel\na,b\nb,c\na,c\n", game).labels().y())
                .isEqualTo(solve("a,b\nb,c\na,c\n", game).labels().y())
                .hasSize(3);
    }
}
