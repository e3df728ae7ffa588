package io.saddlery.oracles.search;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The values of a sum of losses and of a prediction at a set of points. Its size is independent of the round count. */
final class LossTable implements Stateful {
    private final RoundLoss losses;
    private final int initialCount;
    private double[][] points;
    private double[] sum;
    private double[] prediction;
    private double[] values;

    LossTable(LossSumFactory sums, double[][] points) {
        this.points = points;
        losses = new RoundLoss(sums);
        initialCount = points.length;
        sum = new double[initialCount];
        prediction = new double[initialCount];
        values = new double[initialCount];
    }

    double[][] getPoints() {
        return points;
    }

    /** The sum plus the prediction. */
    double[] getValues() {
        return values;
    }

    int getInsertedCount() {
        return points.length - initialCount;
    }

    void setPrediction(long round, Strategy opponent) {
        losses.evaluate(round, opponent, points, prediction);
        Vectors.addScaled(1, prediction, values);
    }

    /** As {@link PerturbedResponse#add}. */
    double add(long round, Strategy opponent) {
        losses.evaluate(round, opponent, points, values);
        double minError = Double.POSITIVE_INFINITY;
        double maxError = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < sum.length; i++) {
            double error = values[i] - prediction[i];
            if (Double.isFinite(error)) {
                minError = error < minError ? error : minError;
                maxError = error > maxError ? error : maxError;
            }
            sum[i] += values[i];
            values[i] = sum[i];
            prediction[i] = 0;
        }
        return Math.max(0, maxError - minError);
    }

    /** Adds a point with its current sum. There must be no pending prediction. */
    void insert(double[] point, double value) {
        int count = points.length;
        points = Arrays.copyOf(points, count + 1);
        points[count] = point;
        sum = Arrays.copyOf(sum, count + 1);
        sum[count] = value;
        prediction = new double[count + 1];
        values = sum.clone();
    }

    @Override
    public void persist(State state) {
        sum = state.variableLengthArray("sum", sum, sum.length);
        if (state.isRestoring()) {
            points = Arrays.copyOf(points, Math.max(initialCount, sum.length));
            for (int i = initialCount; i < points.length; i++) {
                points[i] = new double[points[0].length];
            }
            prediction = new double[points.length];
            losses.clearCache();
        }
        state.array("inserted", Arrays.copyOfRange(points, initialCount, points.length));
        state.array("guess", prediction);
        values = sum.clone();
        Vectors.addScaled(1, prediction, values);
    }
}
