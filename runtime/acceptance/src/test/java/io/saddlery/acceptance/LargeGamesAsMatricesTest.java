package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.api.Matrix;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Small Blotto and patrol games have the values of the same games with every pure strategy written out. */
class LargeGamesAsMatricesTest {
    private final Saddlery saddlery = Saddlery.onClasspath();

    private <T> void assertMatchesMatrix(String game, List<T> rows, List<T> columns, ToDoubleBiFunction<T, T> payoff) {
        double[][] matrix = rows.stream()
                .map(x -> columns.stream()
                        .mapToDouble(y -> payoff.applyAsDouble(x, y))
                        .toArray())
                .toArray(double[][]::new);
        double value = saddlery.solve(new Matrix.Dense(matrix), false, StopCriteria.of(1e-10))
                .value()
                .value();

        Figure solved = saddlery.solve("{game: " + game + "}", StopCriteria.of(1e-8))
                .solution()
                .value();
        assertThat(solved.certified()).isTrue();
        assertThat(new double[] {solved.lower(), solved.upper()})
                .containsExactly(new double[] {value, value}, within(1e-7));

        RunResult run = saddlery.run(
                        "{game: " + game
                                + ", learners: [{type: oftpl, samples: 32}], rounds: 1000, metrics: [average-gap], checkpoints: 1}")
                .getFirst();
        double gap = run.metric("average-gap").value();
        assertThat(gap).isLessThan(0.02);
        assertThat(saddlery.game(game)
                        .require(Payoff.KEY)
                        .value(1, run.average().x(), run.average().y()))
                .isCloseTo(value, within(gap + 1e-9));
    }

    /** All lists of integers from 0 to {@code maxEntry} with the given length and sum. */
    private static List<List<Integer>> listCompositions(int sum, int length, int maxEntry) {
        if (length == 0) {
            return sum == 0 ? List.of(List.of()) : List.of();
        }
        return IntStream.rangeClosed(0, Math.min(sum, maxEntry))
                .boxed()
                .flatMap(first -> listCompositions(sum - first, length - 1, maxEntry).stream()
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()))
                .toList();
    }

    @Test
    void blottoMatchesItsMatrix() {
        checkBlotto(5, 7, 1, 1, 1);
        checkBlotto(6, 4, 1, 2, 0.5, 1.5);
        checkBlotto(0, 2, 1, 3, 2);
    }

    private void checkBlotto(int troopsX, int troopsY, double... values) {
        assertMatchesMatrix(
                "{type: blotto, troops: [%d, %d], values: %s}".formatted(troopsX, troopsY, Arrays.toString(values)),
                listCompositions(troopsX, values.length, troopsX),
                listCompositions(troopsY, values.length, troopsY),
                (x, y) -> IntStream.range(0, values.length)
                        .mapToDouble(f -> values[f] * Integer.signum(y.get(f) - x.get(f)))
                        .sum());
    }

    @Test
    void patrolMatchesItsMatrix() {
        int[][] edges = {
            {0, 1, 1}, {0, 2, 2}, {2, 1, 1}, {1, 3, 3}, {2, 3, 1}, {4, 2, 1}, {0, 4, 1}, {1, 4, 2}, {4, 3, 1}
        };
        for (boolean directed : new boolean[] {true, false}) {
            for (int size : new int[] {5, 9}) {
                checkPatrol(Arrays.copyOf(edges, size), directed, size / 3);
            }
        }
    }

    private void checkPatrol(int[][] edges, boolean directed, int k) {
        assertMatchesMatrix(
                "{type: patrol, source: 0, target: 3, k: %d, directed: %b, edges: %s}"
                        .formatted(k, directed, Arrays.deepToString(edges)),
                listSimplePaths(edges, directed, 0, 1).toList(),
                listCompositions(k, edges.length, 1),
                (path, watched) -> path.stream()
                        .mapToDouble(e -> edges[e][2] * watched.get(e))
                        .sum());
    }

    private static Stream<List<Integer>> listSimplePaths(int[][] edges, boolean directed, int node, int visited) {
        if (node == 3) {
            return Stream.of(List.of());
        }
        return IntStream.range(0, edges.length)
                .filter(e -> edges[e][0] == node || (!directed && edges[e][1] == node))
                .boxed()
                .flatMap(e -> {
                    int next = edges[e][0] + edges[e][1] - node;
                    return (visited >> next & 1) == 1
                            ? Stream.empty()
                            : listSimplePaths(edges, directed, next, visited | 1 << next)
                                    .map(rest -> Stream.concat(Stream.of(e), rest.stream())
                                            .toList());
                });
    }
}
