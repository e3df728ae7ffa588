package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.engine.run.Both;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Checks a game's reproducibility, labels and gradients, then runs the checks of its solvers and function classes. */
final class GameChecks {
    private static final double[] DIFFERENCE_STEPS = {1e-3, 1e-5, 1e-7};

    private GameChecks() {}

    static void checkAll(Supplier<Capabilities> games, FindingCollector findings) {
        GameSample sample = new GameSample(games.get());
        findings.check(RunChecks.REPRODUCIBLE_CHECK, () -> checkReproducible(sample, new GameSample(games.get())));
        findings.check(Assertions.UNMODIFIED_CHECK, () -> checkArgumentsUnmodified(new GameSample(games.get())));
        findings.check("equal labels mean equal rounds", () -> checkLabels(sample));
        findings.check(AllocationMeter.CHECK, () -> checkAllocation(sample));
        sample.capabilities.find(Payoff.KEY).ifPresent(payoff -> {
            findings.check(
                    "gradients match finite differences",
                    () -> sample.forEachPair((a, b) -> checkGradient(payoff, a, b)));
            SolverChecks.checkAll(sample, payoff, findings);
        });
        FunctionClassChecks.checkAll(sample, findings);
    }

    /** The second instance is evaluated in reverse order, which detects a game that draws its rounds sequentially. */
    private static void checkReproducible(GameSample first, GameSample second) {
        List<GameSample.Evaluation> evaluations = new ArrayList<>();
        first.forEachPair((a, _) -> evaluations.add(a));
        for (GameSample.Evaluation expected : evaluations.reversed()) {
            GameSample.Evaluation actual = second.evaluate(
                    expected.round(), expected.point().x(), expected.point().y());
            Assertions.assertTrue(
                    Arrays.equals(expected.joinedOperator(), actual.joinedOperator()),
                    "round " + expected.round()
                            + " differs between two games with one seed; use context.random, and seek to the round");
        }
    }

    private static void checkArgumentsUnmodified(GameSample sample) {
        Both<Strategy> originals = Both.of(seat -> Strategy.pure(sample.samplePoint(seat)));
        Both<Strategy> arguments = Both.of(seat -> originals.get(seat).copy());
        Consumer<String> assertUnmodified = method -> Stream.of(Seat.values())
                .forEach(seat ->
                        Assertions.assertUnmodified(seat + " in " + method, originals.get(seat), arguments.get(seat)));
        sample.evaluate(1, arguments.x().atom(0), arguments.y().atom(0));
        assertUnmodified.accept("the gradient or operator");
        sample.capabilities.find(Payoff.KEY).ifPresent(payoff -> {
            payoff.value(1, arguments.x().atom(0), arguments.y().atom(0));
            payoff.expected(1, arguments.x(), arguments.y());
            assertUnmodified.accept("the payoff");
        });
        for (Seat seat : Seat.values()) {
            sample.capabilities.find(LossSum.key(seat)).ifPresent(sum -> {
                sum.add(1, arguments.get(seat.other()), 1);
                sum.total().expected(arguments.get(seat));
                assertUnmodified.accept("a sum of losses");
            });
        }
        sample.capabilities.find(Adversary.KEY).ifPresent(adversary -> {
            adversary.observe(2, arguments.x(), arguments.y());
            assertUnmodified.accept("Adversary.observe");
        });
    }

    private static void checkLabels(GameSample sample) {
        double[] x = sample.samplePoint(Seat.X);
        double[] y = sample.samplePoint(Seat.Y);
        Map<Long, double[]> operatorByLabel = new HashMap<>();
        for (long round = 1; round <= sample.roundCount; round++) {
            double[] operator = sample.evaluate(round, x, y).joinedOperator();
            Assertions.assertTrue(
                    Arrays.equals(operator, operatorByLabel.computeIfAbsent(sample.game.label(round), _ -> operator)),
                    "round " + round + " has the label of an earlier round, but a different function");
        }
    }

    private static void checkAllocation(GameSample sample) {
        Operator operator = sample.capabilities.require(Operator.KEY);
        Optional<Payoff> payoff = sample.capabilities.find(Payoff.KEY);
        double[] x = sample.samplePoint(Seat.X);
        double[] y = sample.samplePoint(Seat.Y);
        double[] fx = new double[x.length];
        double[] fy = new double[y.length];
        AtomicLong callCount = new AtomicLong();
        AllocationMeter.assertNoAllocation(() -> {
            long round = 1 + callCount.getAndIncrement() % sample.roundCount;
            operator.apply(round, x, y, fx, fy);
            if (payoff.isPresent()) {
                payoff.get().value(round, x, y);
            }
        });
    }

    /**
     * Compares the gradient with central differences along a chord, which stays inside the domain. Agreement at one
     * step size is enough, and at a kink any value between the one-sided derivatives is accepted.
     */
    private static void checkGradient(Payoff payoff, GameSample.Evaluation a, GameSample.Evaluation b) {
        for (Seat seat : Seat.values()) {
            double[] from = a.point().get(seat);
            double[] to = b.point().get(seat);
            double[] chord = PointSampler.subtract(to, from);
            double derivative = Vectors.dot(a.operator().get(seat), chord);
            double loss = a.computeLoss(payoff, seat, from);
            double central = Double.NaN;
            boolean agrees = false;
            for (double step : DIFFERENCE_STEPS) {
                double forward = (a.computeLoss(payoff, seat, PointSampler.interpolate(from, to, step)) - loss) / step;
                double backward =
                        (loss - a.computeLoss(payoff, seat, PointSampler.interpolate(from, to, -step))) / step;
                double tolerance = 1e-6 * Vectors.norm(a.operator().get(seat)) * Vectors.norm(chord)
                        + 1e-14 * Math.abs(loss) / step;
                boolean isSmallestStep = step == DIFFERENCE_STEPS[DIFFERENCE_STEPS.length - 1];
                central = (forward + backward) / 2;
                agrees |= Math.abs(central - derivative)
                        <= tolerance + (isSmallestStep ? Math.abs(forward - backward) / 2 : 0);
            }
            Assertions.assertTrue(
                    agrees,
                    String.format(
                            Locale.ROOT,
                            "in round %d the gradient in %s gives a slope of %.7g where differences give %.7g",
                            a.round(),
                            seat,
                            seat.sign() * derivative,
                            seat.sign() * central));
        }
    }
}
