package io.saddlery.games.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checks the Riccati certificate against closed forms and against perturbed solutions. */
class RiccatiTest {
    private static final MathContext PRECISION = new MathContext(80);

    @Test
    void errorBoundCoversScalarClosedForm() {
        RandomStream random = new RandomStream(1);
        for (int trial = 0; trial < 300; trial++) {
            double a = trial % 3 == 0 ? 1 : random.nextDouble(-3, 3);
            double scale = Math.pow(10, random.nextInt(-30, 31));
            double q = scale * Math.pow(10, random.nextInt(-8, 9));
            Riccati.Result result = new Riccati(scalar(a), scalar(1), scalar(q), scalar(scale))
                    .findMinimum()
                    .orElseThrow();

            double expected = solveScalar(a, q, scale);
            assertThat(result.value()).isCloseTo(expected, within(result.computeErrorBound()));
            assertThat(result.computeErrorBound()).isLessThan(1e-8 * expected);
        }
    }

    @Test
    void errorBoundCoversAnInexactSolution() {
        Riccati problem = new Riccati(scalar(2), scalar(1), scalar(1), scalar(1));
        for (double error : new double[] {1e-2, -1e-2, 1e-7}) {
            double cost = 2 + Math.sqrt(5) + error;
            Riccati.Result inexact = new Riccati.Result(problem, scalar(cost), scalar(2 * cost / (1 + cost)));

            assertThat(inexact.computeErrorBound()).isBetween(Math.abs(error), 10 * Math.abs(error));
        }
    }

    @Test
    void doesNotCertifyTheSolutionThatIsNotStabilising() {
        double cost = 2 - Math.sqrt(5);
        Riccati problem = new Riccati(scalar(2), scalar(1), scalar(1), scalar(1));

        assertThat(new Riccati.Result(problem, scalar(cost), scalar(2 * cost / (1 + cost))).computeErrorBound())
                .isInfinite();
    }

    @Test
    void noDeviationBeatsTheSolversBounds() {
        RandomStream random = new RandomStream(2);
        for (String system : List.of(
                "A: [[1, 0], [0, 1]], B: [[1, 0], [0, 1]]",
                "A: [[0, 0], [0, 0]], B: [[1], [1]]",
                "A: [[1.1, 1], [0, 1.1]], B: [[0], [1]]",
                "A: [[0.999999, 0], [0, 0.5]], B: [[1], [1e4]]")) {
            for (String type : List.of("linear-quadratic, C: [[1e-9], [0]]", "lqr-imitation")) {
                String yaml = "{type: " + type + ", " + system + "}";
                Capabilities game = Saddlery.onClasspath().game(yaml);
                Solution solution = game.require(SaddleSolver.KEY).solve(1, StopCriteria.EXACT);
                Figure value = solution.value();
                double rounding = 1e-10 * (1 + Math.abs(value.value()));
                assertThat(value.certified()).as(yaml).isTrue();
                // The last system is so ill-conditioned that the solver may stall, and must then say so.
                assertThat(solution.stop())
                        .isEqualTo(solution.gap() < 10 * rounding ? Solution.Stop.GAP : Solution.Stop.STALLED);
                assertThat(solution.stop() == Solution.Stop.GAP || system.contains("1e4"))
                        .as(yaml)
                        .isTrue();
                Payoff payoff = game.require(Payoff.KEY);
                double[] x = solution.x().atom(0);
                double[] y = solution.y().atom(0);
                for (int trial = 0; trial < 20; trial++) {
                    double[] otherY = perturb(y, random);
                    game.of(game.require(Game.KEY).y()).require(Projection.KEY).project(otherY);
                    assertThat(payoff.value(1, perturb(x, random), y)).as(yaml).isGreaterThan(value.lower() - rounding);
                    assertThat(payoff.value(1, x, otherY)).as(yaml).isLessThan(value.upper() + rounding);
                }
            }
        }
    }

    private static double[] perturb(double[] point, RandomStream random) {
        return Arrays.stream(point)
                .map(entry -> entry * (1 + 1e-3 * random.nextGaussian()))
                .toArray();
    }

    /** Returns the positive root of p² − (q + (a² − 1)r)p − qr = 0. */
    private static double solveScalar(double a, double q, double r) {
        BigDecimal exactQ = new BigDecimal(q);
        BigDecimal exactR = new BigDecimal(r);
        BigDecimal half = exactQ.add(
                        new BigDecimal(a).pow(2).subtract(BigDecimal.ONE).multiply(exactR))
                .divide(BigDecimal.TWO, PRECISION);
        return half.add(half.pow(2).add(exactQ.multiply(exactR)).sqrt(PRECISION))
                .doubleValue();
    }

    private static double[][] scalar(double value) {
        return new double[][] {{value}};
    }
}
