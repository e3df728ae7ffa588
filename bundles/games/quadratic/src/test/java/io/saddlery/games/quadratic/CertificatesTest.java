package io.saddlery.games.quadratic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the convexity, constants and bounds that quadratic games declare, on ill-conditioned inputs. */
class CertificatesTest {
    private static final String BOX = "{type: box, dimension: 2, lower: -1000, upper: 1000}";

    private final Saddlery saddlery = Saddlery.onClasspath();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "quadratic, phases: [{P: [[199999999.999998, 200000000.000002], [200000000.000002, 199999999.999998]]}]",
                "quadratic, phases: [{P: [[1e8, 0], [0, -1e-12]]}]",
                "quadratic, phases: [{P: [[1e8, 1e-3], [1e-3, 0]]}]",
                "quadratic, phases: [{P: [[1e-200, 2e-200], [2e-200, 1e-200]]}]",
                "affine-vi, phases: [{M: [[-1e-6, 1e8], [-1e8, 1]]}]"
            })
    void rejectsASmallNegativeEigenvalue(String game) {
        assertThatThrownBy(() -> saddlery.game("{x: " + BOX + ", type: " + game + "}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("not positive semidefinite");
    }

    @Test
    void acceptsRoundedSingularGramMatrices() {
        RandomStream random = new RandomStream(1);
        for (int trial = 0; trial < 400; trial++) {
            int size = random.nextInt(2, trial % 20 == 0 ? 150 : 8);
            double[] scales = new double[size];
            int maxExponent = trial % 2 * 8;
            Arrays.setAll(scales, _ -> Math.pow(10, random.nextInt(-maxExponent, maxExponent + 1)));
            double[][] gram = new double[size][size];
            for (int rank = random.nextInt(size); rank > 0; rank--) {
                double[] vector = Arrays.stream(scales)
                        .map(scale -> scale * random.nextGaussian())
                        .toArray();
                Vectors.addOuter(1, vector, size, vector, size, gram);
            }

            assertThat(Coefficients.boundMinEigenvalue("P", gram, ""))
                    .as("trial %d", trial)
                    .isZero();
        }
    }

    @Test
    void strongConvexityIsALowerBoundWhenIllConditioned() {
        RandomStream random = new RandomStream(2);
        for (int trial = 0; trial < 200; trial++) {
            // Integers are exact, and the minimum eigenvalue of c·vvᵀ + I is 1.
            double[] vector = random.ints(4, -9, 10).asDoubleStream().toArray();
            double[][] matrix = new double[4][4];
            Vectors.addOuter(Math.pow(10, random.nextInt(12)), vector, 4, vector, 4, matrix);
            IntStream.range(0, 4).forEach(i -> matrix[i][i]++);

            assertThat(Coefficients.boundMinEigenvalue("P", matrix, "")).isBetween(0.9, 1 + 1e-10);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"P: [[2, 0], [0, 0]], a: [-2, 1e-11]", "P: [[2e6, 0], [0, 0]], a: [-2e9, 0.001]"})
    void aSmallSlopeOnAFreeCoordinateHasNoMinimum(String phase) {
        assertThat(minimiseOnPlane(phase).value()).isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @Test
    void aSmallEigenvalueIsNotDropped() {
        Figure minimum = minimiseOnPlane("P: [[1e8, 0], [0, 1e-8]], a: [0, 1e-4]");

        assertThat(minimum.value()).isCloseTo(-0.5, within(1e-9));
    }

    private Figure minimiseOnPlane(String phase) {
        Capabilities game =
                saddlery.game("{type: quadratic, x: {type: free, dimension: 2}, phases: [{" + phase + "}]}");
        LossSum sum = game.require(LossSum.X);
        sum.add(1, Strategy.pure(new double[5]), 1);
        return game.of(sum.total()).require(BestResponse.KEY).computeMinimum(new double[2]);
    }

    @Test
    void declaredConstantsHoldAtEveryCorner() {
        int seed = 0;
        for (String shape : List.of(
                "curvature: 0, coupling: 0, noise: 1",
                "condition: 1, coupling: 0, drift: 0.3",
                "curvature: 1e-30, coupling: 1e-30, noise: 1e-30",
                "curvature: 1e30, condition: 1e12, drift: 0.3",
                "curvature: 1e-20, coupling: 1")) {
            Capabilities game = saddlery.game("{type: affine-vi, x: " + BOX + ", " + shape + "}", seed++);
            double[][] m = game.require(AffineOperator.KEY).matrix(1);
            // The singular values of a 2 x 2 matrix, and the eigenvalues of its symmetric part, in closed form.
            double radius = Math.hypot(m[0][0] - m[1][1], m[0][1] + m[1][0]) / 2;
            double norm = Math.hypot(m[0][0] + m[1][1], m[0][1] - m[1][0]) / 2 + radius;
            double minEigenvalue = (m[0][0] + m[1][1]) / 2 - radius;
            assertThat(norm)
                    .as(shape)
                    .isLessThanOrEqualTo(game.require(Smooth.KEY).constant() * (1 + 1e-12));
            game.find(StronglyConvex.KEY)
                    .ifPresent(claim -> assertThat(claim.lambda()).as(shape).isLessThan(minEigenvalue * (1 + 1e-10)));
            double bound = game.require(Lipschitz.KEY).constant();
            Operator operator = game.require(Operator.KEY);
            double[] value = new double[2];
            for (int round = 1; round <= 400; round++) {
                double[] corner = {round % 2 == 0 ? 1000 : -1000, round % 4 < 2 ? 1000 : -1000};
                operator.apply(round, corner, new double[0], value, new double[0]);
                assertThat(Vectors.norm(value)).as(shape).isLessThanOrEqualTo(bound * (1 + 1e-12));
            }
        }
    }
}
