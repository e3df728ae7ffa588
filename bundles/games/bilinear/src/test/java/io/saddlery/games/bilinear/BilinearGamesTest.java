package io.saddlery.games.bilinear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Payoff;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BilinearGamesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();

    private static void assertPayoff(String game, double[] x, double[] y, double expected) {
        Payoff payoff = SADDLERY.game(game).require(Payoff.KEY);
        assertThat(payoff.value(1, x, y)).isCloseTo(expected, within(1e-12));
        double[] gx = Vectors.filled(x.length, Double.NaN);
        double[] gy = Vectors.filled(y.length, Double.NaN);
        payoff.gradient(1, x, y, gx, gy);
        for (Seat seat : Seat.values()) {
            double[] point = seat.pick(x, y);
            for (int i = 0; i < point.length; i++) {
                point[i]++;
                assertThat(payoff.value(1, x, y) - expected).isCloseTo(seat.pick(gx, gy)[i], within(1e-12));
                point[i]--;
            }
        }
    }

    private static void assertRejected(String game, String expectedMessage) {
        assertThatThrownBy(() -> SADDLERY.game(game))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(expectedMessage);
    }

    @Test
    void blottoCountsTheFieldsWon() {
        // x sends 1, 1, 0 and y sends 1, 0, 2: a tie, a win for x and a win for y.
        assertPayoff(
                "{type: blotto, troops: [2, 3], values: [1, 10, 100]}",
                new double[] {0, 1, 0, 0, 1, 0, 1, 0, 0},
                new double[] {0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0},
                90);
    }

    @Test
    void undirectedPatrolWatchesBothDirections() {
        assertPayoff(
                "{type: patrol, directed: false, source: s, target: t, k: 2, edges: [[a, s, 0.5], [a, t, 3], [s, t]]}",
                new double[] {0, 1, 0, 1, 0, 0},
                new double[] {1, 0, 1},
                0.5);
    }

    @Test
    void readsTermsInlineOrFromFiles(@TempDir Path directory) throws IOException {
        String domains = "{type: bilinear, x: {type: l1-ball, dimension: 2}, y: {type: simplex, dimension: 2}, ";
        Path dense = Files.writeString(directory.resolve("a.csv"), "1,2\n0,4\n");
        Path row = Files.writeString(directory.resolve("b.csv"), "5\n7\n");
        Path sparse = Files.writeString(
                directory.resolve("a.mtx"),
                "%%MatrixMarket matrix coordinate real general\n2 2 3\n1 1 1\n1 2 2\n2 2 4\n");
        double[] x = {1, 2};
        double[] y = {3, 4};
        assertPayoff(domains + "a: 1}", x, y, 11 + 3);
        assertPayoff(domains + "diagonal: [2, -1], b: [5, 7]}", x, y, -2 + 43);
        assertPayoff(domains + "diagonal-file: '" + row + "'}", x, y, 71);
        assertPayoff(domains + "matrix: [[1, 2], [0, 4]], a-file: '" + row + "'}", x, y, 43 + 19);
        assertPayoff(domains + "file: '" + dense + "', b-file: '" + row + "'}", x, y, 43 + 43);
        assertPayoff(domains + "file: '" + sparse + "'}", x, y, 43);
    }

    @Test
    void rejectsInvalidParameters() {
        String domains = "{type: bilinear, x: {type: simplex, dimension: 2}, y: {type: simplex, dimension: 3}";
        assertRejected(domains + "}", "give matrix or file");
        assertRejected(domains + ", matrix: [[1, 2], [3, 4]]}", "make it 2 x 3");
        assertRejected(domains + ", matrix: [[1, 2, 3], [3, 4, 5]], b: [1, 2]}", "each of the 3 coordinates");
        assertRejected("{type: blotto, troops: 5}", "give fields or values");
        assertRejected("{type: blotto, troops: 5, fields: 3, values: [1, 2]}", "one for each");
        assertRejected("{type: patrol, source: s, target: t, k: 2, edges: [[s, t]]}", "lower k");
        assertRejected("{type: patrol, source: s, target: t, edges: [[t, s]]}", "no path leads from s to t");
    }
}
