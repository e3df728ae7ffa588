package io.saddlery.games.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeplexDomainTest {
    /** A feasible point p is the projection of z if no vertex v has ⟨z − p, v − p⟩ > 0. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-9, 0.3, 1, 50, 1e12, 1e200})
    void projectionSatisfiesTheOptimalityCondition(double scale) {
        for (long seed = 0; seed < 60; seed++) {
            SequenceForm.Player player =
                    TreeConverter.traverse(new RandomTree(seed, 7, 1)).x();
            TreeplexDomain domain = new TreeplexDomain(player);
            SplittableRandom random = new SplittableRandom(seed);
            boolean tied = seed % 2 == 0;
            double[] target = new double[domain.dimension()];
            Arrays.setAll(target, _ -> scale * (tied ? random.nextInt(-1, 2) : random.nextGaussian()));
            double[] point = target.clone();
            new TreeplexProjection(player.treeplex()).project(point);
            assertThat(domain.violation(point)).isLessThan(1e-14);
            double[] costs = point.clone();
            Vectors.addScaled(-1, target, costs);
            double[] vertex = new double[point.length];
            TreeplexDomain.minimise(player.treeplex(), costs, vertex);
            assertThat(domain.violation(vertex)).isZero();
            assertThat(Vectors.distance(vertex, point)).isLessThanOrEqualTo(domain.diameter());
            assertThat(Vectors.dot(costs, point) - Vectors.dot(costs, vertex))
                    .isCloseTo(0, within(1e-12 * (1 + scale)));
        }
    }
}
