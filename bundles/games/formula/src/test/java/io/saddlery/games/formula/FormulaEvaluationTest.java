package io.saddlery.games.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.numerics.Vectors;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FormulaEvaluationTest {
    private final SplittableRandom random = new SplittableRandom(2);

    private double[] samplePoint(int dimension) {
        return random.doubles(dimension, -1, 1).toArray();
    }

    @Test
    void matchesFiniteDifferencesAndEnclosures() {
        for (int trial = 0; trial < 300; trial++) {
            String text = TestFormulas.createRandomFormula(random, 3);
            Capabilities game = TestFormulas.of(text, TestFormulas.SQUARE, TestFormulas.LINE);
            Payoff payoff = game.require(Payoff.KEY);
            double[] x = samplePoint(2);
            double[] y = samplePoint(1);
            double[] gx = new double[2];
            double[] gy = new double[1];
            payoff.gradient(3, x, y, gx, gy);
            double value = payoff.value(3, x, y);
            double error = 1e-5 * (1 + Math.abs(value) + Vectors.norm(gx) + Vectors.norm(gy));
            assertThat(gx[1])
                    .as(text)
                    .isCloseTo(computeCentralDifference(x, 1, () -> payoff.value(3, x, y)), within(error));
            assertThat(gy[0])
                    .as(text)
                    .isCloseTo(computeCentralDifference(y, 0, () -> payoff.value(3, x, y)), within(error));

            Enclosure.Cell cell = new Enclosure.Cell(2);
            Arrays.setAll(cell.lower, i -> x[i] - random.nextDouble());
            Arrays.setAll(cell.upper, i -> x[i] + random.nextDouble());
            game.require(Enclosure.OfPayoff.KEY).addTo(cell, 3, Seat.X, y, -2);
            assertThat(cell.leastValue()).as(text).isLessThanOrEqualTo(-2 * value + 1e-7 * error);
            assertThat(-2 * gx[0]).as(text).isBetween(cell.leastSlope[0] - 1e-9, cell.greatestSlope[0] + 1e-9);
            game.find(Lipschitz.KEY)
                    .ifPresent(bound -> assertThat(Math.hypot(Vectors.norm(gx), gy[0]))
                            .as(text)
                            .isLessThanOrEqualTo(bound.constant() + 1e-12));
        }
    }

    private static double computeCentralDifference(double[] point, int index, DoubleSupplier function) {
        double original = point[index];
        point[index] = original + 1e-6;
        double above = function.getAsDouble();
        point[index] = original - 1e-6;
        double below = function.getAsDouble();
        point[index] = original;
        return (above - below) / 2e-6;
    }

    @Test
    void returnsSubgradientOfNormAtOrigin() {
        double[] gx = new double[2];
        TestFormulas.of("sqrt(x1^2 + x2^2) + x1 + y", TestFormulas.SQUARE, TestFormulas.LINE)
                .require(Payoff.KEY)
                .gradient(1, new double[2], new double[1], gx, new double[1]);
        assertThat(gx).containsExactly(1, 0);
    }

    @Test
    void matchesDirectSummation() {
        int compact = 0;
        for (int trial = 0; trial < 300; trial++) {
            String text =
                    TestFormulas.createRandomFormula(random, 2) + "*" + TestFormulas.createRandomFormula(random, 1);
            Capabilities game = TestFormulas.of(text, TestFormulas.SQUARE, TestFormulas.LINE);
            Optional<LossSum> losses = game.find(LossSum.Y).filter(MomentLossSum.class::isInstance);
            if (losses.isEmpty()) {
                continue;
            }
            compact++;
            Payoff payoff = game.require(Payoff.KEY);
            Optional<RoundSum> rounds = game.find(RoundSum.KEY);
            double[] x = samplePoint(2);
            double[] y = samplePoint(1);
            double loss = 0;
            double total = 0;
            for (int t = 1; t <= 5; t++) {
                double[] played = samplePoint(2);
                losses.get().add(t, Strategy.pure(played), t);
                loss -= t * payoff.value(t, played, y);
                total += t * payoff.value(t, x, y);
                if (rounds.isPresent()) {
                    rounds.get().add(t, t);
                }
            }
            assertThat(losses.get().total().value(y)).as(text).isCloseTo(loss, within(1e-10 * (1 + Math.abs(loss))));
            if (rounds.isPresent()) {
                assertThat(game.of(rounds.get().total()).require(Payoff.KEY).value(1, x, y))
                        .as(text)
                        .isCloseTo(total, within(1e-10 * (1 + Math.abs(total))));
            }
        }
        assertThat(compact).isGreaterThan(100);
    }

    @Test
    void keepsMomentPrecisionFarFromOrigin() {
        String far = "{type: box, lower: 1000000, upper: 1000001}";
        LossSum sum = TestFormulas.of("(x - y)^4 + exp(x - y)*cos(x - y + t) ", far, far)
                .require(LossSum.X);
        int size = getStateSize(sum);
        double expected = 0;
        for (int t = 1; t <= 100; t++) {
            sum.add(t, Strategy.pure(1e6 + t / 128.0), 1);
            double d = 0.25 - t / 128.0;
            expected += Math.pow(d, 4) + Math.exp(d) * Math.cos(d + t);
        }
        assertThat(sum.total().value(new double[] {1e6 + 0.25})).isCloseTo(expected, within(1e-11));
        assertThat(getStateSize(sum)).isEqualTo(size);
    }

    @Test
    void keepsConstantOfLongInnerSum() {
        String inner = IntStream.rangeClosed(1, 40).mapToObj(i -> "x" + i).collect(Collectors.joining("+", "(", "+5)"));
        LossSum sum = TestFormulas.of(
                        "(" + inner + " + y)^2 + (" + inner.replace("x1+", "x1^2+") + " - y)^2",
                        "{type: box, dimension: 40}",
                        TestFormulas.LINE)
                .require(LossSum.X);
        sum.add(1, Strategy.pure(1), 1);
        assertThat(sum.total().value(new double[40])).isEqualTo(36 + 16);
    }

    private static int getStateSize(Stateful owner) {
        return State.save(owner).orElseThrow().values().stream()
                .mapToInt(a -> a.length)
                .sum();
    }

    @Test
    void sharesLabelsOnlyInFixedGame() {
        assertThat(TestFormulas.of("x*y").require(Game.KEY).label(7)).isZero();
        assertThat(TestFormulas.of("x*y*t").require(Game.KEY).label(7)).isEqualTo(7);
    }

    @Test
    void evaluatesWithoutAllocating() {
        Payoff payoff = TestFormulas.of("sin(t)*x^3 + exp(x*y)").require(Payoff.KEY);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] x = {0.5};
        double[] slope = new double[1];
        payoff.gradient(1, x, x, slope, slope);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int t = 1; t <= 10_000; t++) {
            payoff.gradient(t, x, x, slope, slope);
            slope[0] = payoff.value(t, x, x);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }
}
