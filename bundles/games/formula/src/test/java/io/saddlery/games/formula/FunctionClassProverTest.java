package io.saddlery.games.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Box;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FunctionClassProverTest {
    private static Capabilities createPlanarGame(String payoff) {
        return TestFormulas.of(payoff, TestFormulas.SQUARE, TestFormulas.LINE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x1*y*sin(t)", "x1^2 + x2^2 + 2*x1*x2 - y^2", "abs(x1 - t) + max(x1, x2^2) - abs(y)",
                "log(1 + exp(x1)) + x2*y", "sqrt(x1^2 + (x2 - 1)^2) + log(y + 1)", "(2 + y)*exp(x1 + x2)",
                "(x1 + 1)*log(x1 + 1) + sqrt(y + 1)", "x1^2 + sin(x1) - y^4", "x1^4 + x1^3 + 0.4*x1^2 + y",
                "x1^2 + x2^2 + x1*x2 + abs(x1) + cos(y)", "1/(x1 + 2) + (2 + sin(t))*(x2 - cos(t))^2", "3"
            })
    void provesConvexConcave(String payoff) {
        assertThat(createPlanarGame(payoff).has(Property.CONVEX_CONCAVE)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x1*x2",
                "x1^2*y",
                "x1^3",
                "y^2",
                "sin(t)*x1^2",
                "1/x1^2",
                "x1^-2",
                "-log(x1^2)",
                "sqrt(abs(x1))",
                "(x1^2 - 1)^2",
                "x1^2 - 0.001*abs(x1)",
                "x1^2 - 1e-20*x2^2",
                "min(x1, x2)",
                "abs(x1^2 - 0.5)",
                "x1^2 + 0.001*exp(-10000*(x1 - 0.3)^2)",
                "(1000000 - t)*x1^2",
                "tan(x1 + 2)"
            })
    void rejectsNonconvexFormula(String payoff) {
        assertThat(createPlanarGame(payoff).has(Property.CONVEX_CONCAVE)).isFalse();
    }

    @Test
    void satisfiesMidpointInequality() {
        SplittableRandom random = new SplittableRandom(3);
        int proven = 0;
        for (int trial = 0; trial < 400; trial++) {
            String text = TestFormulas.createRandomFormula(random, 2);
            ExpressionGraph graph = new ExpressionGraph();
            Box square = new Box(new double[] {-1, -1}, new double[] {1, 1});
            VariableBounds space = new VariableBounds(square, new Box(new double[] {-1}, new double[] {1}), 9);
            Formula formula = new Formula(graph, FormulaParser.parse(text, graph, 2, 1), 1, space);
            double modulus = new FunctionClassProver(formula).getModulus(Seat.X);
            Payoff payoff = new FormulaPayoff(formula, ParameterSource.ROUND);
            proven += modulus >= 0 ? 1 : 0;
            for (int pair = 0; pair < 30; pair++) {
                double[] a = random.doubles(2, -1, 1).toArray();
                double[] b = random.doubles(2, -1, 1).toArray();
                double[] y = {random.nextDouble(-1, 1)};
                int t = random.nextInt(1, 10);
                double midpointGap = (payoff.value(t, a, y) + payoff.value(t, b, y)) / 2
                        - payoff.value(t, new double[] {(a[0] + b[0]) / 2, (a[1] + b[1]) / 2}, y);
                assertThat(midpointGap)
                        .as(text)
                        .isGreaterThan(modulus * Math.pow(Vectors.distance(a, b), 2) / 8 - 1e-9);
            }
        }
        assertThat(proven).isBetween(60, 340);
    }

    @Test
    void computesQuadraticConstants() {
        Capabilities game = createPlanarGame("x1^2 + x2^2 + x1*x2 + sin(t)*x1 - 2*y^2");
        assertThat(game.require(StronglyConvex.KEY).lambda()).isCloseTo(1, within(1e-14));
        assertThat(game.require(Smooth.KEY).constant()).isCloseTo(4, within(1e-14));
        assertThat(game.has(Property.SEPARABLE)).isTrue();
        assertThat(game.has(Property.BILINEAR)).isFalse();
        assertThat(createPlanarGame("x1*y + 2*x2").has(Property.BILINEAR)).isTrue();
        assertThat(createPlanarGame("(x1 + x2)^2 - y^2").has(StronglyConvex.KEY))
                .isFalse();
    }

    @Test
    void offersAffineOperatorForQuadratic() {
        AffineOperator operator =
                TestFormulas.of("t*x^2 + 3*x*y - 2*y^2 + x + t*y").require(AffineOperator.KEY);
        double[] offset = new double[2];
        operator.offset(5, offset);
        assertThat(operator.matrix(5)).isDeepEqualTo(new double[][] {{10, 3}, {-3, 4}});
        assertThat(offset).containsExactly(1, -5);
    }

    @Test
    void reportsNonconvexityReason() {
        assertThat(TestFormulas.of("x^2 + y^2").findDenialReason(Property.CONVEX_CONCAVE))
                .hasValue("the formula is not concave in y");
        assertThat(TestFormulas.of("x*y", "{type: finite, points: [0, 1]}", TestFormulas.LINE)
                        .has(Property.BILINEAR))
                .isFalse();
    }
}
