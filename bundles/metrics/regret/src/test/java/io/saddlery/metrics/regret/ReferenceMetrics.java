package io.saddlery.metrics.regret;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Each metric of {@link ScriptedLearner}'s play, straight from its definition. Maxima with no closed form are taken on a grid. */
final class ReferenceMetrics {
    static final int WINDOW = 7;
    private static final int GRID = 100;

    private final List<ScalarQuadratic> rounds;
    private final ScalarQuadratic total;
    private final double saddleX;
    private final double saddleY;

    ReferenceMetrics(List<ScalarQuadratic> rounds) {
        this.rounds = rounds;
        total = rounds.stream().reduce(ScalarQuadratic.ZERO, ScalarQuadratic::plus);
        saddleX = total.computeSaddleX();
        saddleY = total.computeSaddleY();
    }

    private ScalarQuadratic getRound(int t) {
        return rounds.get(t - 1);
    }

    private double sumRounds(int from, IntToDoubleFunction term) {
        return IntStream.rangeClosed(from, rounds.size()).mapToDouble(term).sum();
    }

    private double computeStaticGap(int t, double x, double y) {
        return getRound(t).evaluateAt(x, saddleY) - getRound(t).evaluateAt(saddleX, y);
    }

    private double computeWindowRegret(int from, int to) {
        ScalarQuadratic sum = IntStream.rangeClosed(from, to)
                .mapToObj(this::getRound)
                .reduce(ScalarQuadratic.ZERO, ScalarQuadratic::plus);
        return IntStream.rangeClosed(from, to)
                .mapToDouble(t -> computeStaticGap(t, ScriptedLearner.getX(t), ScriptedLearner.getY(t))
                        - computeStaticGap(t, sum.computeBestX(saddleY), sum.computeBestY(saddleX)))
                .sum();
    }

    private static double maximiseOnGrid(DoubleBinaryOperator function) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i <= GRID; i++) {
            for (int j = 0; j <= GRID; j++) {
                largest = Math.max(largest, function.applyAsDouble(2.0 * i / GRID - 1, 2.0 * j / GRID - 1));
            }
        }
        return largest;
    }

    Map<String, Double> computeExactMetrics() {
        int horizon = rounds.size();
        double payoff = sumRounds(1, t -> getRound(t).evaluateAt(ScriptedLearner.getX(t), ScriptedLearner.getY(t)));
        ScalarQuadratic againstPlay = IntStream.rangeClosed(1, horizon)
                .mapToObj(t -> getRound(t).fixOpponents(ScriptedLearner.getX(t), ScriptedLearner.getY(t)))
                .reduce(ScalarQuadratic.ZERO, ScalarQuadratic::plus);
        double meanX = sumRounds(1, ScriptedLearner::getX) / horizon;
        double meanY = sumRounds(1, ScriptedLearner::getY) / horizon;
        int window = Math.min(WINDOW, horizon);
        // Σ ⟨F_t(z), z_t − z⟩ has the gradient of this function, in x, and its opposite in y.
        ScalarQuadratic minty = new ScalarQuadratic(
                2 * total.p(),
                0,
                2 * total.q(),
                total.a()
                        - sumRounds(
                                1,
                                t -> getRound(t).p() * ScriptedLearner.getX(t)
                                        - getRound(t).c() * ScriptedLearner.getY(t)),
                total.b()
                        + sumRounds(
                                1,
                                t -> getRound(t).q() * ScriptedLearner.getY(t)
                                        + getRound(t).c() * ScriptedLearner.getX(t)));
        Map<String, Double> metrics = new LinkedHashMap<>();
        metrics.put(
                "regret-x",
                payoff
                        - sumRounds(
                                1, t -> getRound(t).evaluateAt(againstPlay.computeBestX(0), ScriptedLearner.getY(t))));
        metrics.put(
                "regret-y",
                sumRounds(1, t -> getRound(t).evaluateAt(ScriptedLearner.getX(t), againstPlay.computeBestY(0)))
                        - payoff);
        metrics.put(
                "sdual-gap", sumRounds(1, t -> computeStaticGap(t, ScriptedLearner.getX(t), ScriptedLearner.getY(t))));
        metrics.put("sne-regret", Math.abs(payoff - total.computeValue()));
        metrics.put("saddle-distance", Math.hypot(meanX - saddleX, meanY - saddleY));
        metrics.put("average-gap", total.computeGap(meanX, meanY) / horizon);
        metrics.put(
                "last-gap", total.computeGap(ScriptedLearner.getX(horizon), ScriptedLearner.getY(horizon)) / horizon);
        metrics.put(
                "dynamic-regret-x",
                payoff
                        - sumRounds(
                                1,
                                t -> getRound(t)
                                        .evaluateAt(
                                                getRound(t).computeBestX(ScriptedLearner.getY(t)),
                                                ScriptedLearner.getY(t))));
        metrics.put(
                "dynamic-regret-y",
                sumRounds(
                                1,
                                t -> getRound(t)
                                        .evaluateAt(
                                                ScriptedLearner.getX(t),
                                                getRound(t).computeBestY(ScriptedLearner.getX(t))))
                        - payoff);
        metrics.put(
                "dual-gap",
                sumRounds(1, t -> getRound(t).computeGap(ScriptedLearner.getX(t), ScriptedLearner.getY(t))));
        metrics.put(
                "dne-regret", Math.abs(payoff - sumRounds(1, t -> getRound(t).computeValue())));
        metrics.put("dsp-regret", sumRounds(1, t -> computeWindowRegret(t, t)));
        metrics.put(
                "sasp-regret",
                IntStream.rangeClosed(window, horizon)
                        .mapToDouble(t -> computeWindowRegret(t - window + 1, t))
                        .max()
                        .orElseThrow());
        metrics.put("vi-regret", sumRounds(1, t -> computeMintyTerm(t, minty.computeBestX(0), minty.computeBestY(0))));
        metrics.put(
                "path-length",
                sumRounds(
                        2,
                        t -> Math.hypot(
                                ScriptedLearner.getX(t) - ScriptedLearner.getX(t - 1),
                                ScriptedLearner.getY(t) - ScriptedLearner.getY(t - 1))));
        metrics.put("response-path", sumRounds(2, t -> computeResponseMove(t, t - 1)));
        metrics.put("response-drift", sumRounds(2, t -> computeResponseMove(t, t)));
        return metrics;
    }

    private double computeMintyTerm(int t, double x, double y) {
        ScalarQuadratic f = getRound(t);
        return (f.p() * x + f.c() * y + f.a()) * (ScriptedLearner.getX(t) - x)
                - (f.c() * x - f.q() * y + f.b()) * (ScriptedLearner.getY(t) - y);
    }

    private double computeResponseMove(int t, int earlierPlay) {
        return Math.abs(getRound(t).computeBestX(ScriptedLearner.getY(t))
                        - getRound(t - 1).computeBestX(ScriptedLearner.getY(earlierPlay)))
                + Math.abs(getRound(t).computeBestY(ScriptedLearner.getX(t))
                        - getRound(t - 1).computeBestY(ScriptedLearner.getX(earlierPlay)));
    }

    Map<String, Double> computeGridMetrics() {
        return Map.of(
                "gap-variation",
                        sumChanges(t -> (x, y) -> Math.abs(computeStaticGap(t, x, y) - computeStaticGap(t - 1, x, y))),
                "payoff-variation",
                        sumChanges(t -> (x, y) -> Math.abs(
                                getRound(t).evaluateAt(x, y) - getRound(t - 1).evaluateAt(x, y))),
                "dynamic-gap-variation",
                        sumChanges(t -> (x, y) ->
                                getRound(t).computeGap(x, y) - getRound(t - 1).computeGap(x, y)));
    }

    private double sumChanges(IntFunction<DoubleBinaryOperator> change) {
        return sumRounds(2, t -> getRound(t).equals(getRound(t - 1)) ? 0 : maximiseOnGrid(change.apply(t)));
    }
}
