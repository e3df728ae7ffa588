package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.PointKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The compact sums and merged atoms that bound the memory of long runs give correct results. */
class CompactSumsTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();

    @Test
    void hashesGridPointsDistinctlyAndIgnoresTheSignOfZero() {
        long hashes = IntStream.range(0, 64 * 64)
                .map(k -> new PointKey(new double[] {(k >> 6) / 64.0, (k & 63) / 64.0}).hashCode())
                .distinct()
                .count();
        assertThat(hashes).isGreaterThan(4000);
        PointKey zero = new PointKey(new double[] {0.0});
        assertThat(new PointKey(new double[] {-0.0})).isEqualTo(zero).hasSameHashCodeAs(zero);
    }

    @Test
    void sumsBilinearLossesWithNegativeWeights() {
        Capabilities game = SADDLERY.game("{type: bilinear, x: {type: box, dimension: 2}, y: {type: box, dimension: 2},"
                + " matrix: [[1, 2], [-3, 4]], a: [1, -1], b: [2, 5]}");
        Payoff payoff = game.require(Payoff.KEY);
        LossSum sum = game.require(LossSum.X);
        RandomStream random = new RandomStream(3);
        double[] x = {0.3, -0.8};
        double expected = 0;
        for (int round = 1; round <= 40; round++) {
            double[] y = {random.nextDouble(-1, 1), random.nextDouble(-1, 1)};
            sum.add(round, Strategy.pure(y), round);
            if (round % 7 == 0) {
                sum.add(round, Strategy.pure(y), -round);
            } else {
                expected += round * payoff.value(round, x, y);
            }
            assertThat(sum.total().value(x)).isCloseTo(expected, within(1e-10));
        }
    }

    /** The loss is minimal where x is the mean of the targets, and the odd power keeps the formula from splitting. */
    @Test
    void boundsTheSumsSizeAndPreservesItsMinimum() {
        PerturbedResponse response = SADDLERY.game("{type: formula, x: {type: box, dimension: 3}, y: {type: box},"
                        + " payoff: 'abs(x1 - y*t/2000)^2.001 + cos(2*x2) + x3^2'}")
                .require(PerturbedResponse.X);
        List<Integer> sizes = new ArrayList<>();
        for (int round = 1; round <= 2000; round++) {
            response.addRound(round, Strategy.pure(0.8));
            if (round % 1000 == 0) {
                sizes.add(State.save(response).orElseThrow().values().stream()
                        .mapToInt(array -> array.length)
                        .sum());
            }
        }
        double[][] best = new double[1][3];
        response.computeResponses(new double[1][3], best, 0);
        assertThat(best[0][0]).isCloseTo(0.4, within(0.005));
        assertThat(sizes.get(1)).isEqualTo(sizes.get(0));
    }

    @Test
    void convergesOnAPatrolGridWithCycles() {
        List<List<Integer>> edges = new ArrayList<>();
        for (int node = 0; node < 144; node++) {
            if (node % 12 < 11) {
                edges.add(List.of(node, node + 1));
            }
            if (node < 132) {
                edges.add(List.of(node, node + 12));
            }
        }
        RunResult run = SADDLERY.run("""
                game: {type: patrol, edges: %s, directed: false, source: 0, target: 143, k: 3}
                rounds: 300
                learners: [{type: oftpl, samples: 8}]
                metrics: [average-gap]
                checkpoints: 1
                """.formatted(edges)).get(0);
        assertThat(run.metric("average-gap").value()).isLessThan(0.04);
    }
}
