package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.QuadraticLoss;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates on singular, nearly singular and badly scaled payoffs, against closed forms. */
class DegenerateCertificatesTest {
    private static final Saddlery ENGINE = Saddlery.onClasspath();
    private static final String FREE = "{type: free, dimension: 2}";
    private static final String LINE = "{type: free, dimension: 1}";
    private static final String UNIT = "{type: box}";
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private static String formatBox(double radius) {
        return "{type: box, dimension: 2, lower: " + -radius + ", upper: " + radius + "}";
    }

    private static String formatGame(String x, String y, String payoff) {
        return "{type: formula, x: " + x + ", y: " + y + ", payoff: '" + payoff + "'}";
    }

    /** Returns the minimum over x of the payoff at y = 0. */
    private static Figure minimise(String x, String payoff) {
        Capabilities game = ENGINE.game(formatGame(x, UNIT, payoff));
        LossSum sum = game.require(LossSum.X);
        sum.add(1, Strategy.pure(new double[] {0}), 1);
        return game.of(sum.total())
                .require(BestResponse.KEY)
                .computeMinimum(sum.total().domain().start());
    }

    private static Figure solve(String game) {
        return ENGINE.game(game)
                .require(SaddleSolver.KEY)
                .solve(1, StopCriteria.of(0))
                .value();
    }

    private static void assertCertified(String description, Figure actual, double expected, double tolerance) {
        assertThat(actual.certified()).as(description).isTrue();
        assertThat(actual.value()).as(description).isCloseTo(expected, within(tolerance));
        assertSound(description, actual, expected, tolerance);
    }

    /** Asserts that {@code actual} is either an estimate or has {@code expected} between its bounds. */
    private static void assertSound(String description, Figure actual, double expected, double tolerance) {
        if (actual.certified()) {
            assertThat(expected).as(description).isBetween(actual.lower() - tolerance, actual.upper() + tolerance);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"(x1-1)^2+1e-11*x2-y^2", "1e6*(x1-1000)^2+0.001*x2-y^2", "1e6*(x1+x2-1000)^2+0.001*x2-y^2"})
    void reportsInfiniteRegretForSmallUnboundedSlope(String payoff) {
        RunResult result = ENGINE.run("{game: " + formatGame(FREE, UNIT, payoff)
                        + ", rounds: 4, learners: [ogda], metrics: [regret-x, average-gap, sdual-gap], checkpoints: 1}")
                .get(0);
        assertThat(result.metric("regret-x").value()).isEqualTo(INFINITY);
        assertThat(result.metric("average-gap").value()).isEqualTo(INFINITY);
        assertThat(result.metric("sdual-gap").certified()).isFalse();
    }

    @Test
    void findsRegretOfNearlyConvexPayoff() {
        String game = formatGame(formatBox(1000), UNIT, "1e8*(x1+x2)^2-1e-6*(x1-x2)^2-y^2");
        Figure regret = ENGINE.run("{game: " + game
                        + ", rounds: 4, learners: [{x: uniform, y: uniform}], metrics: [regret-x], checkpoints: 1}")
                .get(0)
                .metric("regret-x");
        assertCertified(game, regret, 16, 1e-6);
    }

    @ParameterizedTest
    @CsvSource({
        "(x1+x2)^2, 0",
        "(x1+x2-1)^2+x1+x2, 0.75",
        "x1^2+2*x1*x2+x2^2-x1-x2, -0.25",
        "0.1*(x1^2+6*x1*x2+9*x2^2)+x1+3*x2, -2.5",
        "x1^2+0.2*x1*x2+0.01*x2^2, 0",
        "(0.1*x1+0.3*x2-0.7)^2+2, 2",
        "2*(x1-x2/3-1)^2-(x1-x2/3-1)^2, 0",
        "(x1-1)^2, 0",
        "0*x1+3, 3"
    })
    void certifiesSingularConvexPayoff(String loss, double minimum) {
        for (String x : new String[] {FREE, formatBox(10), "{type: ball, dimension: 2, radius: 10}"}) {
            String game = formatGame(x, UNIT, loss + "-y^2");
            assertThat(ENGINE.game(game).has(Property.CONVEX_CONCAVE)).as(game).isTrue();
            assertThat(ENGINE.game(game).has(StronglyConvex.KEY)).as(game).isFalse();
            assertCertified(game, minimise(x, loss), minimum, 1e-11);
            assertCertified(game, solve(game), minimum, 1e-11);
        }
    }

    /** With u = x1 + a·x2 and v = x1 − a·x2, the minimum of large·u² + small·(curvature·v² + slope·v) is known. */
    @Test
    void neverDropsSmallTerm() {
        SplittableRandom random = new SplittableRandom(12);
        for (int trial = 0; trial < 40; trial++) {
            double large = Math.pow(10, random.nextInt(-20, 20));
            double small = large * Math.pow(10, -random.nextInt(6, 26));
            String a = trial % 2 == 0 ? "1" : "0.5";
            String square = large + "*(x1+" + a + "*x2)^2";
            String v = "(x1-" + a + "*x2)";
            double maxV = 2e3 * Double.parseDouble(a);
            double tolerance = 1e-6 * small + 1e-22 * large;

            String concave = square + "-" + small + "*" + v + "^2";
            assertThat(ENGINE.game(formatGame(formatBox(1e3), UNIT, concave)).has(Property.CONVEX_CONCAVE))
                    .as(concave)
                    .isFalse();
            double minimum = -small * maxV * maxV * (trial % 2 == 0 ? 1 : large / (large - small));
            assertSound(concave, minimise(formatBox(1e3), concave), minimum, 1e6 * tolerance);

            String linear = large + "*(x1+" + a + "*x2-1)^2+" + small + "*" + v;
            assertSound(linear, minimise(FREE, linear), -INFINITY, 0);
            assertSound(linear, minimise(formatBox(1e3), linear), -small * (maxV - 1), 2 * small + tolerance);

            String convex = square + "+" + small + "*(" + v + "^2+2*" + v + ")";
            assertSound(convex, minimise(FREE, convex), -small, tolerance);
            assertSound(convex, solve(formatGame(FREE, UNIT, convex)), -small, tolerance);

            String diagonal = large + "*(x1-3)^2+" + small + "*(x2^2-2*x2)";
            assertCertified(diagonal, minimise(FREE, diagonal), -small, tolerance);
            String slope = large + "*(x1-3)^2+" + small + "*x2";
            assertThat(minimise(FREE, slope)).as(slope).isEqualTo(Figure.exact(-INFINITY));
            assertCertified(slope, minimise(formatBox(1e12), slope), -1e12 * small, 1e12 * tolerance);
        }
    }

    /** A sum of fewer squares than variables, Σ (uₖ² + 2uₖ) with linear uₖ, has the minimum −1 for each square. */
    @Test
    void certifiesRandomRankDeficientQuadratics() {
        SplittableRandom random = new SplittableRandom(5);
        for (int trial = 0; trial < 30; trial++) {
            int dimension = random.nextInt(2, 13);
            int rank = random.nextInt(1, dimension);
            String loss = IntStream.range(0, rank)
                    .mapToObj(_ -> IntStream.rangeClosed(1, dimension)
                            .mapToObj(i -> random.nextGaussian() + "*x" + i)
                            .collect(Collectors.joining("+", "(", ")")))
                    .map(u -> u + "^2+2*" + u)
                    .collect(Collectors.joining("+"));
            String x = "{type: free, dimension: " + dimension + "}";
            assertCertified(loss, minimise(x, loss), -rank, 1e-9);
            assertThat(minimise(x, loss + "+1e-9*x1").value()).as(loss).isEqualTo(-INFINITY);
        }
    }

    @Test
    void certifiesBilinearGamesOnFreeDomains() {
        assertCertified("free", solve(formatGame(LINE, LINE, "(0.3*x-0.1)*(0.7*y+0.2)+5")), 5, 1e-12);
        assertCertified("box", solve(formatGame(LINE, UNIT, "(0.3*x-0.1)*(0.7*y+0.2)+5")), 5, 1e-12);
        String simplex = "{type: simplex, dimension: 3}";
        assertCertified("simplex", solve(formatGame(LINE, simplex, "y1*(0.3*x-1)+y2*(2-0.7*x)-9*y3")), -0.1, 1e-12);
        assertThat(solve(formatGame(FREE, LINE, "(x1-1)*(y-0.5)+1e-14*x2")).certified())
                .isFalse();
    }

    /** The loss ½(p₁ + p₂ − p₃)² + slope · p₁ + 3p₃ + 4p₄. */
    private record ValleyLoss(Domain domain, double slope) implements Loss, QuadraticLoss {
        @Override
        public boolean isConvex() {
            return true;
        }

        @Override
        public double[][] hessian() {
            return new double[][] {{1, 1, -1, 0}, {1, 1, -1, 0}, {-1, -1, 1, 0}, {0, 0, 0, 0}};
        }

        @Override
        public double readCoefficients(double[] linear) {
            Vectors.copy(new double[] {slope, 0, 3, 4}, linear);
            return 0;
        }

        @Override
        public double value(double[] p) {
            return Math.pow(p[0] + p[1] - p[2], 2) / 2 + slope * p[0] + 3 * p[2] + 4 * p[3];
        }

        @Override
        public void gradient(double[] p, double[] out) {
            readCoefficients(out);
            Vectors.addTransposed(1, hessian(), p, out);
        }

        @Override
        public void offer(Offers offers) {
            offers.share(QuadraticLoss.KEY, this);
        }
    }

    @Test
    void certifiesProductOfFreeAndBoundedDomains() {
        Domain free = ENGINE.domain(FREE).require(Domain.KEY);
        Domain ball = ENGINE.domain("{type: ball, dimension: 2}").require(Domain.KEY);
        Domain product = Product.of(free, ball);
        DoubleFunction<Figure> minimum = slope -> ENGINE.capabilities(new ValleyLoss(product, slope))
                .require(BestResponse.KEY)
                .computeMinimum(product.start());
        assertCertified("level", minimum.apply(0), -5, 1e-10);
        assertThat(minimum.apply(0).lower()).isCloseTo(-5, within(1e-9));
        assertThat(minimum.apply(1e-12).value()).isEqualTo(-INFINITY);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1e-13, 1e-30})
    void detectsSmallSlopeInQuadraticGame(double slope) {
        String game = "{type: quadratic, x: " + FREE + ", y: " + UNIT + ", phases: [{P: [[2, 0], [0, 0]], Q: [[1]], a: "
                + Arrays.toString(new double[] {-2, slope}) + "}]}";
        RunResult result = ENGINE.run("{game: " + game + ", rounds: 2, learners: [uniform], metrics: [regret-x]}")
                .get(0);
        assertThat(result.metric("regret-x").value()).isEqualTo(INFINITY);
    }

    /** Symmetric double wells have tied minima of 0 at ±radius / 2. */
    @ParameterizedTest
    @CsvSource({"1e-100, 1", "1e100, 1", "1, 1e-30", "1, 1e30"})
    void certifiesTiedMinimaAtExtremeScales(double scale, double radius) {
        String loss = scale + "*(((x1/" + radius + ")^2-0.25)^2+((x2/" + radius + ")^2-0.25)^2)";
        assertCertified(loss, minimise(formatBox(radius), loss), 0, 1e-12 * scale);
    }
}
