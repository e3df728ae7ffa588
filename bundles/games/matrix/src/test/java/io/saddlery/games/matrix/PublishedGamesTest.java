package io.saddlery.games.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Checks the values of games from Gambit and OpenSpiel. Skipped if their files are not present. */
class PublishedGamesTest {
    private static final Path DIRECTORY = Path.of(System.getProperty("saddlery.checkout", "."), "../shared/data/games");

    private static Solution solve(String file) {
        assumeTrue(Files.isDirectory(DIRECTORY));
        return Saddlery.onClasspath()
                .game("{type: matrix, file: '" + DIRECTORY.resolve(file) + "'}")
                .require(SaddleSolver.KEY)
                .solve(1, StopCriteria.EXACT);
    }

    @Test
    void matchesPublishedValues() {
        Map.ofEntries(
                        Map.entry("2x2const", 2.0 / 3),
                        Map.entry("const_sum_game", 1.0),
                        Map.entry("csg3", 2.0),
                        Map.entry("e07", 8.8),
                        Map.entry("mixdom2", 4.0),
                        Map.entry("oneill", -0.2),
                        Map.entry("zero", 0.0),
                        Map.entry("made_rational_payoff", 1.0 / 7),
                        Map.entry("made_rational_outcome", 1.0 / 7))
                .forEach((name, value) -> assertThat(
                                -solve(name + ".nfg").value().value())
                        .as(name)
                        .isCloseTo(value, within(1e-13)));
        assertThat(-solve("rrps_43x43.csv").value().value()).isCloseTo(0.3342515788, within(1e-10));
    }

    @Test
    void findsTheThreeSoccerAgents() {
        Solution solution = solve("soccer.txt");
        assertThat(-solution.value().value()).isCloseTo(0.5, within(1e-7));
        double[] x = solution.x().atom(0);
        assertThat(new double[] {x[1], x[8], x[9]})
                .containsExactly(new double[] {0.521784, 0.330844, 0.147372}, within(1e-6));
    }
}
