package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.run.Both;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** Checks a game's sums, best responses and saddle solver against its payoff. */
final class SolverChecks {
    private static final String SUM_CHECK = "sums match their rounds";
    private static final int CANDIDATE_COUNT = 40;
    private static final long SOLVE_TIMEOUT_NANOS = 300_000_000;

    private final GameSample sample;
    private final Payoff payoff;

    private SolverChecks(GameSample sample, Payoff payoff) {
        this.sample = sample;
        this.payoff = payoff;
    }

    static void checkAll(GameSample sample, Payoff payoff, FindingCollector findings) {
        SolverChecks checks = new SolverChecks(sample, payoff);
        Capabilities game = sample.capabilities;
        findings.checkIfPresent(SUM_CHECK, game.find(RoundSum.KEY), checks::checkRoundSum);
        for (Seat seat : Seat.values()) {
            game.find(LossSum.key(seat)).ifPresent(sum -> {
                findings.check(SUM_CHECK, () -> checks.checkLossSum(seat, sum));
                findings.checkIfPresent(
                        "best responses are optimal",
                        game.of(sum.total()).find(BestResponse.KEY),
                        response -> checks.checkBestResponses(seat, sum, response));
            });
        }
        findings.checkIfPresent("solver's bounds are true", game.find(SaddleSolver.KEY), checks::checkSaddleSolver);
    }

    /** Adds a time limit that starts now. */
    static StopCriteria limitTime(StopCriteria goal) {
        long deadline = System.nanoTime() + SOLVE_TIMEOUT_NANOS;
        return goal.withListener(
                (_, _) -> System.nanoTime() - deadline > 0 ? Optional.of(Solution.Stop.TIME_LIMIT) : Optional.empty());
    }

    private void checkRoundSum(RoundSum sum) {
        Payoff total = sample.capabilities.of(sum.total()).require(Payoff.KEY);
        double[] x = sample.samplePoint(Seat.X);
        double[] y = sample.samplePoint(Seat.Y);
        double expected = 0;
        double scale = 0;
        for (long round = 1; round <= sample.roundCount; round++) {
            sum.add(round, 1.0 / round);
            expected += payoff.value(round, x, y) / round;
            scale += Math.abs(payoff.value(round, x, y));
            Assertions.assertClose(
                    "the sum of " + round + " rounds", total.value(1, x, y), "their total", expected, scale);
        }
    }

    private void checkLossSum(Seat seat, LossSum sum) {
        Strategy own = Strategy.pure(sample.samplePoint(seat));
        double expected = 0;
        double scale = 0;
        for (long round = 1; round <= sample.roundCount; round++) {
            Strategy opponent = Strategy.pure(sample.samplePoint(seat.other()));
            double loss = seat.sign() * payoff.expected(round, seat.pick(own, opponent), seat.pick(opponent, own));
            sum.add(round, opponent, 1);
            expected += loss;
            scale += Math.abs(loss);
            if (round == 2) {
                sum.add(round, opponent, -1);
                expected -= loss;
            }
            Assertions.assertClose(
                    seat + "'s sum of " + round + " losses", sum.total().expected(own), "their total", expected, scale);
        }
    }

    /** Tests the sum as it is, then single rounds against the opponent's start, whose symmetry produces ties. */
    private void checkBestResponses(Seat seat, LossSum sum, BestResponse response) {
        List<double[]> candidates = new ArrayList<>(sample.samplePoints(seat, CANDIDATE_COUNT));
        checkBestResponse(seat + "'s best response", seat, sum.total(), response, candidates);
        for (double weight : DegenerateInputs.SCALES) {
            sum.clear();
            sum.add(1, Strategy.pure(sample.game.start(seat.other())), weight);
            String name = seat + "'s best response to the opponent's start, with weight " + weight + ",";
            checkBestResponse(name, seat, sum.total(), response, candidates);
        }
    }

    /** Adds the response to the candidates, so that each scale is also compared with the answers for the others. */
    private void checkBestResponse(
            String name, Seat seat, Loss loss, BestResponse response, List<double[]> candidates) {
        double[] point = sample.game.start(seat).clone();
        Figure minimum = response.computeMinimum(point);
        if (minimum.value() == Double.NEGATIVE_INFINITY) {
            return;
        }
        DoubleSummaryStatistics losses =
                candidates.stream().mapToDouble(loss::value).summaryStatistics();
        double scale = Math.max(Math.abs(losses.getMin()), Math.abs(losses.getMax()));
        Assertions.assertInside(name, loss.domain(), point);
        Assertions.assertClose("the value of " + name, minimum.value(), "the loss there", loss.value(point), scale);
        if (minimum.certified()) {
            Assertions.assertAtMost(
                    "the lower bound of " + name, minimum.lower(), "the loss at another point", losses.getMin(), scale);
        }
        if (Double.isFinite(loss.domain().diameter())) {
            candidates.add(point);
        }
    }

    private void checkSaddleSolver(SaddleSolver solver) {
        Solution solution = solver.solve(1, limitTime(StopCriteria.EXACT));
        Figure value = solution.value();
        if (!value.certified()) {
            return;
        }
        Both<List<double[]>> candidates = Both.of(seat -> sample.samplePoints(seat, CANDIDATE_COUNT));
        for (int i = 0; i < CANDIDATE_COUNT; i++) {
            double ifXDeviates = payoff.expected(1, Strategy.pure(candidates.x().get(i)), solution.y());
            double ifYDeviates = payoff.expected(
                    1, solution.x(), Strategy.pure(candidates.y().get(i)));
            double scale = Math.abs(ifXDeviates)
                    + Math.abs(ifYDeviates)
                    + Vectors.norm(sample.evaluateAtRandomPoint(1).joinedOperator());
            Assertions.assertAtMost("the lower bound", value.lower(), "the payoff if x deviates", ifXDeviates, scale);
            Assertions.assertAtMost("the payoff if y deviates", ifYDeviates, "the upper bound", value.upper(), scale);
        }
    }
}
