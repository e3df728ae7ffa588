package io.saddlery.games.formula;

import io.saddlery.api.Capabilities;
import io.saddlery.api.game.Payoff;
import io.saddlery.engine.Saddlery;
import java.util.List;
import java.util.SplittableRandom;

/** Formula games for tests. */
final class TestFormulas {
    static final Saddlery SADDLERY = Saddlery.onClasspath();
    static final String LINE = "{type: box}";
    static final String SQUARE = "{type: box, dimension: 2}";

    private TestFormulas() {}

    static Capabilities of(String payoff) {
        return of(payoff, LINE, LINE);
    }

    static Capabilities of(String payoff, String x, String y) {
        return SADDLERY.game("{type: formula, x: " + x + ", y: " + y + ", payoff: '" + payoff + "'}");
    }

    static double evaluate(String payoff, long round, double x, double y) {
        return of(payoff).require(Payoff.KEY).value(round, new double[] {x}, new double[] {y});
    }

    /** A random formula in x1, x2, y and t that is defined everywhere. */
    static String createRandomFormula(SplittableRandom random, int depth) {
        if (depth == 0) {
            return List.of("x1", "x2", "y", "x1", "y", "sin(t)", "0.7", "2").get(random.nextInt(8));
        }
        List<String> shapes = List.of(
                "(A+B)",
                "(A-B)",
                "(A*B)",
                "(A-2*B)^2",
                "(A)^3",
                "sin(A+B)",
                "cos(A-B)",
                "exp((A-B)/4)",
                "tanh(A)",
                "A/(2+(B)^2)",
                "log(1+exp(A))",
                "sqrt(1+(A)^2)",
                "abs(A)",
                "max(A,B)",
                "min(A,B)",
                "atan(A)",
                "(2+sin(A))^tanh(B)",
                "(-(A))",
                "cosh(sin(A))");
        return shapes.get(random.nextInt(shapes.size()))
                .replace("A", createRandomFormula(random, depth - 1))
                .replace("B", createRandomFormula(random, depth - 1));
    }
}
