package io.saddlery.games.quadratic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Box;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.SymmetricEigen;
import io.saddlery.numerics.Vectors;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeneratedGamesTest {
    private static final List<String> DOMAINS = List.of(
            "{type: box, dimension: 6, lower: -1, upper: 2}",
            "{type: simplex, dimension: 7}",
            "{type: ball, dimension: 4, radius: 3}",
            "{type: box, dimension: 5, lower: -1, upper: 1, sum: 1}");

    private final Saddlery saddlery = Saddlery.onClasspath();

    @Test
    void illConditionedAndBilinearGamesAreSolved() {
        List<String> shapes =
                List.of("curvature: 1", "curvature: 1e-8, condition: 1e8", "curvature: 0", "coupling: 1e4");
        int seed = 0;
        for (String x : DOMAINS) {
            for (String y : DOMAINS) {
                for (String shape : shapes) {
                    String yaml = "{type: quadratic, x: %s, y: %s, noise: 0.3, %s}".formatted(x, y, shape);
                    Capabilities game = saddlery.game(yaml, seed++);
                    Solution solution = game.require(SaddleSolver.KEY).solve(1, StopCriteria.EXACT);
                    assertThat(solution.gap())
                            .as(yaml)
                            .isLessThan(1e-12 * game.require(Lipschitz.KEY).constant());
                }
            }
        }
    }

    @Test
    void declaredConstantsHold() {
        for (String yaml :
                List.of("{type: quadratic, drift: 0.1, noise: 0.5}", "{type: affine-vi, drift: 0.1}", "cournot")) {
            Capabilities game = saddlery.game(yaml);
            double[][] matrix = game.require(AffineOperator.KEY).matrix(1);
            assertThat(SymmetricEigen.computeSpectralNorm(matrix))
                    .isLessThan(game.require(Smooth.KEY).constant() + 1e-9);
            assertThat(SymmetricEigen.computeEigenvalues(Coefficients.symmetrise(matrix))[0])
                    .isCloseTo(game.require(StronglyConvex.KEY).lambda(), within(1e-9));
            Game rounds = game.require(Game.KEY);
            double[] x = game.of(rounds.x()).require(Box.BOUNDS).upper();
            double[] y = Vectors.filled(rounds.y().dimension(), -1);
            double[] fx = x.clone();
            double[] fy = y.clone();
            game.require(Operator.KEY).apply(750, x, y, fx, fy);
            assertThat(Vectors.norm(Vectors.concatenate(fx, fy)))
                    .isLessThan(game.require(Lipschitz.KEY).constant() + 1e-9);
        }
    }

    @Test
    void sumsEqualTheirRoundsAfterRestoring() {
        Capabilities game = saddlery.game("{type: quadratic, drift: 0.1, noise: 0.5}");
        Payoff payoff = game.require(Payoff.KEY);
        double[] x = {0.1, -0.2, 0.3, 0.9, -1};
        double[] y = {0.5, 0, -0.7, 0.2, 0.4};
        RoundSum rounds = game.require(RoundSum.KEY);
        LossSum losses = game.require(LossSum.Y);
        double expected = 0;
        for (long round = 1; round <= 30; round++) {
            rounds.add(round, 2);
            losses.add(round, Strategy.pure(x), 2);
            expected += 2 * payoff.value(round, x, y);
        }
        LossSum restored = game.require(LossSum.Y);
        State.restore(restored, State.save(losses).orElseThrow());
        assertThat(game.of(rounds.total()).require(Payoff.KEY).value(1, x, y)).isCloseTo(expected, within(1e-11));
        assertThat(restored.total().value(y)).isCloseTo(-expected, within(1e-11));
    }

    @Test
    void identicalFirmsMatchTheCournotFormula() {
        Solution solution = saddlery.game("{type: cournot, firms: 99, demand: 10, slope: 2, costs: 1}")
                .require(SaddleSolver.KEY)
                .solve(1, StopCriteria.EXACT);
        assertThat(solution.x().atom(0)).containsExactly(Vectors.filled(99, 9.0 / 200), within(1e-13));
    }

    @Test
    void theAdversaryMakesThePayoffAlternate() {
        Capabilities game = saddlery.game("adaptive-adversary");
        for (long round = 1; round <= 4; round++) {
            game.require(Adversary.KEY).observe(round, Strategy.pure(0.3), Strategy.pure(-0.6));
            assertThat(game.require(Payoff.KEY).value(round, new double[] {0.3}, new double[] {-0.6}))
                    .isCloseTo(round % 2 == 0 ? 1 : -1, within(1e-15));
        }
    }

    @Test
    void rejectsInvalidPhasesWithTheirKeyPath() {
        String game = "{type: quadratic, x: {type: free, dimension: 2}, phases: [{}, %s]}";
        assertThatThrownBy(() -> saddlery.game(game.formatted("{P: [[1, 2], [2, 1]]}")))
                .hasMessageContainingAll("phases[1].P", "indefinite");
        assertThatThrownBy(() -> saddlery.game(game.formatted("{a: [1]}")))
                .hasMessageContainingAll("phases[1].a", "dimension 2");
    }
}
