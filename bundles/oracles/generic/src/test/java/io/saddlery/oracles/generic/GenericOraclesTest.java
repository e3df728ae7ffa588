package io.saddlery.oracles.generic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.theory.Property;
import io.saddlery.engine.Saddlery;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Games that give only domains, payoff and gradient. */
class GenericOraclesTest {
    private final Saddlery saddlery = Saddlery.onClasspath();

    /** f = Σ h(xᵢ − cᵢ) + k⟨x − c, y − c⟩ − Σ h(yᵢ − cᵢ), whose saddle point is (c, c) if h is least at 0. */
    private record CentredGame(Domain x, double[] centre, DoubleUnaryOperator h, DoubleUnaryOperator slope, double k)
            implements ZeroSumGame {
        @Override
        public Domain y() {
            return x;
        }

        @Override
        public double value(long round, double[] u, double[] v) {
            return IntStream.range(0, u.length)
                    .mapToDouble(i -> h.applyAsDouble(u[i] - centre[i])
                            + k * (u[i] - centre[i]) * (v[i] - centre[i])
                            - h.applyAsDouble(v[i] - centre[i]))
                    .sum();
        }

        @Override
        public void gradient(long round, double[] u, double[] v, double[] gx, double[] gy) {
            Arrays.setAll(gx, i -> slope.applyAsDouble(u[i] - centre[i]) + k * (v[i] - centre[i]));
            Arrays.setAll(gy, i -> k * (u[i] - centre[i]) - slope.applyAsDouble(v[i] - centre[i]));
        }

        @Override
        public void offer(Offers offers) {
            ZeroSumGame.super.offer(offers);
            offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
        }
    }

    private record LinearOracleDomain(Domain set, LinearOracle oracle, String name, int dimension, double diameter)
            implements Domain {
        @Override
        public double[] start() {
            return set.start();
        }

        @Override
        public double violation(double[] point) {
            return set.violation(point);
        }

        @Override
        public void offer(Offers offers) {
            offers.share(LinearOracle.KEY, oracle);
        }
    }

    private Domain createSimplex(int size) {
        return saddlery.domain("{type: simplex, dimension: " + size + "}").require(Domain.KEY);
    }

    /** A point of the simplex, on one of its faces. */
    private static double[] createCentre(int size) {
        return IntStream.range(0, size)
                .mapToDouble(i -> 2.0 * i / size / (size - 1))
                .toArray();
    }

    private Capabilities createSmoothGame(Domain domain) {
        return saddlery.capabilities(new CentredGame(
                domain, createCentre(domain.dimension()), t -> Math.exp(3 * t) - 3 * t, t -> 3 * Math.expm1(3 * t), 5));
    }

    private static void assertSolved(Capabilities game, int size, double tolerance) {
        RoundSum sum = game.require(RoundSum.KEY);
        sum.add(1, 1);
        sum.add(2, 0.5);
        Solution solution = game.of(sum.total()).require(SaddleSolver.KEY).solve(1, StopCriteria.EXACT);
        assertThat(solution.x().atom(0)).containsExactly(createCentre(size), within(tolerance));
        assertThat(solution.y().atom(0)).containsExactly(createCentre(size), within(tolerance));
        assertThat(solution.gap()).isLessThan(100 * tolerance);
        assertThat(solution.value().certified()).isTrue();
    }

    @Test
    void solvesSmoothGamesOfEverySize() {
        for (int size : new int[] {2, 5, 40, 700}) {
            assertSolved(createSmoothGame(createSimplex(size)), size, 1e-12);
        }
    }

    @Test
    void solvesWithLinearOracleOnly() {
        Domain set = createSimplex(8);
        LinearOracle oracle = saddlery.capabilities(set).require(LinearOracle.KEY);
        assertSolved(createSmoothGame(new LinearOracleDomain(set, oracle, "hull", 8, set.diameter())), 8, 1e-11);
    }

    @Test
    void certifiesNonsmoothSolution() {
        assertSolved(
                saddlery.capabilities(new CentredGame(createSimplex(4), createCentre(4), Math::abs, Math::signum, 0.5)),
                4,
                1e-9);
    }

    @Test
    void keepsValidBoundsWhenStoppedEarly() {
        StopCriteria goal = StopCriteria.EXACT.withListener((lower, upper) -> Optional.of(Solution.Stop.TIME_LIMIT));
        Solution solution =
                createSmoothGame(createSimplex(5)).require(SaddleSolver.KEY).solve(1, goal);
        assertThat(solution.stop()).isEqualTo(Solution.Stop.TIME_LIMIT);
        assertThat(solution.value().lower()).isNegative();
        assertThat(solution.value().upper()).isPositive();
    }

    @Test
    void subtractsRoundsAndRestoresState() {
        Capabilities game = createSmoothGame(createSimplex(50));
        LossSum sum = game.require(LossSum.X);
        for (long round = 1; round <= 20; round++) {
            sum.add(round, Strategy.pure(createSimplex(50).start()), 1);
        }
        sum.add(21, Strategy.pure(createCentre(50)), 2);
        for (long round = 1; round <= 20; round++) {
            sum.add(round, Strategy.pure(createSimplex(50).start()), -1);
        }
        LossSum restored = game.require(LossSum.X);
        State.restore(restored, State.save(sum).orElseThrow());
        Figure minimum = game.of(restored.total())
                .require(BestResponse.KEY)
                .computeMinimum(createSimplex(50).start());
        assertThat(minimum.value()).isCloseTo(0, within(1e-12));
        assertThat(minimum.lower()).isCloseTo(0, within(1e-11));
    }

    @Test
    void returnsNegativeInfinityForUnboundedLoss() {
        Domain line = saddlery.domain("{type: free, dimension: 1}").require(Domain.KEY);
        Capabilities game = saddlery.capabilities(new CentredGame(line, new double[1], t -> 0, t -> 0, 1));
        LossSum sum = game.require(LossSum.X);
        sum.add(1, Strategy.pure(2), 1);
        assertThat(game.of(sum.total()).require(BestResponse.KEY).minimise(null, new double[1]))
                .isEqualTo(Double.NEGATIVE_INFINITY);
    }
}
