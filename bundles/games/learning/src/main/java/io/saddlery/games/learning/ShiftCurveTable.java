package io.saddlery.games.learning;

import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.PointKey;
import io.saddlery.numerics.Vectors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** The curves of many models, stored by degree so that one loop evaluates a term of them all. Not thread-safe. */
final class ShiftCurveTable {
    private static final int MAX_CACHED_POINTS = 1024;

    final OpponentLossSum.Opponents models;

    /** The weighted sum of the payoffs, with each model under its own worst perturbation. */
    final double maxPayoff;

    private final RobustGame game;

    /** 1 / maxShift for each model, or NaN if it has no series. */
    private final double[] inverseRanges;

    private final double[][] derivativeSeries;
    private final double[][] payoffSeries;

    /** The searches for different perturbations start from the same points and visit the same vertices. */
    private final Map<PointKey, double[]> gradients = new HashMap<>();

    private final Map<PointKey, Double> payoffs = new HashMap<>();

    ShiftCurveTable(RobustGame game, OpponentLossSum.Opponents models, List<ShiftCurve> curves) {
        this.game = game;
        this.models = models;
        inverseRanges = curves.stream()
                .mapToDouble(curve -> curve.series.length == 0 ? Double.NaN : 1 / curve.maxShift)
                .toArray();
        derivativeSeries = transpose(curves.stream().map(curve -> curve.series).toList());
        payoffSeries =
                transpose(curves.stream().map(ShiftCurve::integrateSeries).toList());
        maxPayoff = sumWeighted(
                curves.stream().mapToDouble(curve -> curve.maxPayoff).toArray());
    }

    private static double[][] transpose(List<double[]> series) {
        double[][] byDegree =
                new double[series.stream().mapToInt(terms -> terms.length).max().orElse(0)][series.size()];
        for (int m = 0; m < series.size(); m++) {
            double[] terms = series.get(m);
            for (int k = 0; k < terms.length; k++) {
                byDegree[k][m] = terms[k];
            }
        }
        return byDegree;
    }

    /** Returns the weighted sum of the models' payoffs. */
    double computePayoff(double[] delta) {
        return computeIfAbsent(
                payoffs,
                delta,
                () -> sumWeighted(evaluateSeries(payoffSeries, delta, model -> game.value(1, model, delta))));
    }

    private static <T> T computeIfAbsent(Map<PointKey, T> cache, double[] delta, Supplier<T> supplier) {
        if (cache.size() == MAX_CACHED_POINTS) {
            cache.clear();
        }
        return cache.computeIfAbsent(new PointKey(delta.clone()), _ -> supplier.get());
    }

    /** Writes the gradient of that sum. */
    void computeGradient(double[] delta, double[] out) {
        Vectors.copy(computeIfAbsent(gradients, delta, () -> evaluateGradient(delta)), out);
    }

    private double[] evaluateGradient(double[] delta) {
        double[] derivatives = evaluateSeries(
                derivativeSeries,
                delta,
                model -> game.logistic().computeShiftDerivative(model, Vectors.dot(delta, model)));
        for (int m = 0; m < derivatives.length; m++) {
            derivatives[m] *= models.weights[m];
        }
        double[] gradient = new double[delta.length];
        Vectors.multiply(models.byCoordinate, derivatives, gradient);
        return gradient;
    }

    private double sumWeighted(double[] values) {
        CompensatedSum sum = new CompensatedSum();
        for (int m = 0; m < values.length; m++) {
            sum.add(models.weights[m] * values[m]);
        }
        return sum.getValue();
    }

    /** Clenshaw's recurrence. A model whose shift is outside its series' range is evaluated by {@code direct}. */
    private double[] evaluateSeries(double[][] series, double[] delta, ToDoubleFunction<double[]> direct) {
        double[] arguments = models.computeShifts(delta);
        for (int m = 0; m < arguments.length; m++) {
            arguments[m] *= inverseRanges[m];
        }
        double[] current = new double[arguments.length];
        double[] previous = new double[arguments.length];
        for (int k = series.length - 1; k >= 0; k--) {
            applyRecurrence(k == 0 ? 1 : 2, arguments, series[k], current, previous);
            double[] next = previous;
            previous = current;
            current = next;
        }
        for (int m = 0; m < arguments.length; m++) {
            if (!(Math.abs(arguments[m]) <= 1 + 1e-12)) {
                current[m] = direct.applyAsDouble(models.actions.get(m).getPoint());
            }
        }
        return current;
    }

    private static void applyRecurrence(
            double factor, double[] arguments, double[] terms, double[] current, double[] previous) {
        for (int m = 0; m < arguments.length; m++) {
            previous[m] = factor * arguments[m] * current[m] - previous[m] + terms[m];
        }
    }
}
