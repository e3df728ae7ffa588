package io.saddlery.oracles.search;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.LossSum;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A bounded number of past rounds and opponent actions, weighted so that their losses match the exact sum at some
 * points, up to a constant. The weights are refitted in each round by non-negative least squares, so errors do not
 * accumulate.
 */
final class Coreset implements Stateful {
    private static final int MIN_SIZE = 96;
    private static final int SWEEP_COUNT = 12;

    private final class Term {
        private final long round;
        private final Strategy action;
        private final double[] losses = new double[points.length];
        private final double square;
        private double weight;

        Term(long round, double[] action, double weight) {
            this.round = round;
            this.action = Strategy.pure(action);
            this.weight = weight;
            evaluator.evaluate(round, this.action, points, losses);
            subtractMean(losses);
            square = Vectors.dot(losses, losses);
        }
    }

    private final RoundLoss evaluator;
    private final double[][] points;
    private final int dimension;
    private final List<Term> terms = new ArrayList<>();

    Coreset(LossSumFactory sums, double[][] points, int dimension) {
        this.points = points;
        this.dimension = dimension;
        evaluator = new RoundLoss(sums);
    }

    /** Adds a round, given the exact sum at the points including that round. */
    void add(long round, Strategy play, double[] exact) {
        for (int i = 0; i < play.size(); i++) {
            terms.add(new Term(round, play.atom(i), play.weight(i)));
        }
        fitWeights(exact);
        terms.sort(Comparator.comparingDouble(term -> -term.weight));
        terms.subList(Math.min(Math.max(MIN_SIZE, points.length / 2), terms.size()), terms.size())
                .clear();
        fitWeights(exact);
    }

    /** Coordinate descent from the present weights. */
    private void fitWeights(double[] exact) {
        double[] residual = exact.clone();
        subtractMean(residual);
        terms.forEach(term -> Vectors.addScaled(-term.weight, term.losses, residual));
        for (int sweep = 0; sweep < SWEEP_COUNT; sweep++) {
            for (Term term : terms) {
                double best = term.square > 0 ? Vectors.dot(residual, term.losses) / term.square : -term.weight;
                double change = Math.max(-term.weight, best);
                term.weight += change;
                Vectors.addScaled(-change, term.losses, residual);
            }
        }
    }

    /** Points where a loss is infinite are left out of the fit. */
    private static void subtractMean(double[] values) {
        double mean = Arrays.stream(values).filter(Double::isFinite).average().orElse(0);
        Arrays.setAll(values, i -> Double.isFinite(values[i]) ? values[i] - mean : 0);
    }

    void addTo(LossSum sum) {
        terms.stream().filter(term -> term.weight > 0).forEach(term -> sum.add(term.round, term.action, term.weight));
    }

    @Override
    public void persist(State state) {
        double[] rows = Vectors.concatenate(terms.stream()
                .map(term -> Vectors.concatenate(new double[] {(double) term.round, term.weight}, term.action.atom(0)))
                .toArray(double[][]::new));
        rows = state.variableLengthArray("terms", rows, rows.length);
        if (state.isRestoring()) {
            terms.clear();
            for (int at = 0; at < rows.length; at += 2 + dimension) {
                terms.add(
                        new Term((long) rows[at], Arrays.copyOfRange(rows, at + 2, at + 2 + dimension), rows[at + 1]));
            }
        }
    }
}
