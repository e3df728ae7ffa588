package io.saddlery.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.domain.LinearOracle;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The projection onto a cube is known: it clips each coordinate. */
class MinNormPointSolverTest {
    @Test
    void projectsOntoACubeAtEveryScale() {
        SplittableRandom random = new SplittableRandom(1);
        for (double scale : new double[] {1e-150, 1, 1e150}) {
            for (int dimension : new int[] {1, 6, 300}) {
                LinearOracle cube = (cost, out) -> Arrays.setAll(out, i -> cost[i] < 0 ? scale : 0);
                MinNormPointSolver solver =
                        new MinNormPointSolver(cube, new double[dimension], scale * Math.sqrt(dimension));
                for (int trial = 0; trial < 20; trial++) {
                    // Ties, points on faces, and in the largest dimension sparse vertices.
                    double[] point = new double[dimension];
                    Arrays.setAll(point, i -> scale * (i < 12 ? random.nextInt(-2, 7) / 4.0 : -1));
                    double[] expected = Arrays.stream(point)
                            .map(entry -> Math.clamp(entry, 0, scale))
                            .toArray();
                    solver.project(point);
                    assertThat(point).containsExactly(expected, within(1e-11 * scale));
                    double[] mean = new double[dimension];
                    for (int k = 0; k < solver.getVertexCount(); k++) {
                        Vectors.addScaled(solver.getWeight(k), solver.copyVertex(k), mean);
                    }
                    assertThat(mean).containsExactly(expected, within(1e-11 * scale));
                }
            }
        }
    }
}
