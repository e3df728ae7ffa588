package io.saddlery.games.learning;

import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.GameContext;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A linear classifier's logistic loss, Σ pᵢ log(1 + exp(shift − mᵢ)), where mᵢ is example i's margin and the shift is
 * the amount that an adversary subtracts from every margin. It is immutable and thread-safe.
 */
final class LogisticLoss {

    private static final int MAX_TRANSPOSED_DIMENSION = 100;
    private static final int MAX_TRANSPOSED_ENTRIES = 1 << 22;

    final LabelledExamples examples;
    final double ridge;
    /** Each example's features times its label. */
    final double[][] rows;
    /** The weight 1/n for every example. */
    final double[] uniformWeights;

    /** The transpose of {@link #rows}, or null if the rows are long enough for vector loops or too many to copy. */
    private final double @Nullable [][] columns;

    private final double[] means;
    private final double[] deviations;

    LogisticLoss(LabelledExamples examples, double ridge, boolean standardise, boolean intercept) {
        this.examples = examples;
        this.ridge = ridge;
        int features = examples.dimension();
        means = new double[features];
        deviations = new double[features];
        Arrays.fill(deviations, 1);
        for (int j = 0; standardise && j < features; j++) {
            computeMoments(j);
        }
        rows = new double[examples.size()][features + (intercept ? 1 : 0)];
        for (int i = 0; i < rows.length; i++) {
            double label = examples.labels()[i];
            double[] raw = examples.rows()[i];
            Arrays.setAll(rows[i], j -> j == features ? label : label * (raw[j] - means[j]) / deviations[j]);
        }
        uniformWeights = new double[rows.length];
        Arrays.fill(uniformWeights, 1.0 / rows.length);
        columns = dimension() > MAX_TRANSPOSED_DIMENSION || (long) rows.length * dimension() > MAX_TRANSPOSED_ENTRIES
                ? null
                : IntStream.range(0, dimension())
                        .mapToObj(
                                j -> Stream.of(rows).mapToDouble(row -> row[j]).toArray())
                        .toArray(double[][]::new);
    }

    private void computeMoments(int feature) {
        double[] column = examples.copyColumn(feature);
        // Subtracting the first value makes a constant feature standardise to exactly 0.
        double mean = column[0] + Arrays.stream(column).map(v -> v - column[0]).sum() / column.length;
        double variance =
                Arrays.stream(column).map(v -> (v - mean) * (v - mean)).sum() / column.length;
        means[feature] = mean;
        deviations[feature] = variance > 0 ? Math.sqrt(variance) : 1;
    }

    int dimension() {
        return rows[0].length;
    }

    /** A ball that contains every best response: the objective is ln 2 at w = 0, and is 2c-strongly convex. */
    Domain createModelDomain(GameContext context) {
        return context.domain("ball", Map.of("dimension", dimension(), "radius", Math.sqrt(Math.log(2) / (2 * ridge))));
    }

    static double softplus(double z) {
        // Math.log1p is a slow native call. The last term corrects the rounding error of the sum.
        double small = Math.exp(-Math.abs(z));
        double sum = 1 + small;
        return Math.max(z, 0) + (Math.log(sum) + (small - (sum - 1)) / sum);
    }

    static double sigmoid(double z) {
        return 1 / (1 + Math.exp(-z));
    }

    double computePenalty(double[] w) {
        return ridge * Vectors.dot(w, w);
    }

    double computeLoss(double[] w, double[] p, double shift) {
        double sum = 0;
        for (int i = 0; i < rows.length; i++) {
            sum += p[i] == 0 ? 0 : p[i] * softplus(shift - Vectors.dot(rows[i], w));
        }
        return sum;
    }

    void computeExampleLosses(double[] w, double[] out) {
        for (int i = 0; i < rows.length; i++) {
            out[i] = softplus(-Vectors.dot(rows[i], w));
        }
    }

    /** Writes the gradient in w of loss + {@code penaltyWeight} · penalty, and returns the derivative in the shift. */
    double computeGradient(double[] w, double[] p, double shift, double penaltyWeight, double[] out) {
        for (int j = 0; j < out.length; j++) {
            out[j] = 2 * ridge * penaltyWeight * w[j];
        }
        double total = 0;
        for (int i = 0; i < rows.length; i++) {
            if (p[i] != 0) {
                double derivative = p[i] * sigmoid(shift - Vectors.dot(rows[i], w));
                Vectors.addScaled(-derivative, rows[i], out);
                total += derivative;
            }
        }
        return total;
    }

    /** The mean loss's derivative in the shift. */
    double computeShiftDerivative(double[] w, double shift) {
        double sum = 0;
        for (double[] row : rows) {
            sum += sigmoid(shift - Vectors.dot(row, w));
        }
        return sum / rows.length;
    }

    double[] computeMargins(double[] w) {
        double[] margins = new double[rows.length];
        if (columns == null) {
            Vectors.multiply(rows, w, margins);
        } else {
            Vectors.addTransposed(1, columns, w, margins);
        }
        return margins;
    }

    /** Adds factor · Σ coefficients[i] · rows[i] to {@code out}. */
    void addRowCombination(double factor, double[] coefficients, double[] out) {
        if (columns == null) {
            Vectors.addTransposed(factor, rows, coefficients, out);
            return;
        }
        for (int j = 0; j < out.length; j++) {
            out[j] += factor * Vectors.dot(columns[j], coefficients);
        }
    }

    /** Returns the model in the original feature units, with its accuracy and its mean and worst-case losses. */
    Map<String, Object> describeModel(double[] w, double worstLoss) {
        double[] raw = new double[means.length];
        Arrays.setAll(raw, j -> w[j] / deviations[j]);
        Map<String, Object> model = new LinkedHashMap<>();
        model.put("features", examples.features());
        model.put("weights", raw);
        model.put("intercept", (w.length > raw.length ? w[raw.length] : 0) - Vectors.dot(raw, means));
        model.put("classes", examples.classes());
        Map<String, Object> details = new LinkedHashMap<>(Map.of("model", model));
        details.put("worst-case-loss", worstLoss);
        details.put("worst-case-objective", worstLoss + computePenalty(w));
        details.put("mean-loss", computeLoss(w, uniformWeights, 0));
        details.put(
                "accuracy",
                (double) Arrays.stream(rows)
                                .filter(row -> Vectors.dot(row, w) > 0)
                                .count()
                        / rows.length);
        return details;
    }
}
