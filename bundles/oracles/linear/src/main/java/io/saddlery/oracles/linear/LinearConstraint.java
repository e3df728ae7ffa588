package io.saddlery.oracles.linear;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The linear constraint ⟨normal, x⟩ ≤ value, or = value, where the normal has norm 1 or 0. */
record LinearConstraint(double[] normal, double value, boolean equation) {
    static LinearConstraint of(double[] row, double value, boolean equation) {
        double length = Vectors.norm(row);
        double divisor = length > 0 ? length : 1;
        return new LinearConstraint(
                Arrays.stream(row).map(entry -> entry / divisor).toArray(), value / divisor, equation);
    }

    /** The same constraint on coordinates that are measured in the given units. */
    LinearConstraint rescale(double[] units) {
        double[] row = new double[normal.length];
        Arrays.setAll(row, j -> normal[j] * units[j]);
        return of(row, value, equation);
    }

    /**
     * Returns units that balance the coefficients, by geometric scaling. They are powers of two, so scaling is exact.
     */
    static double[] computeBalancedUnits(int dimension, List<LinearConstraint> constraints) {
        // The right-hand sides are one more column, so that bounds affect the scaling.
        double[] exponents = new double[dimension + 1];
        for (int pass = 0; pass < 8; pass++) {
            double[] excess = new double[dimension + 1];
            int[] counts = new int[dimension + 1];
            for (LinearConstraint constraint : constraints) {
                double[] row = Vectors.concatenate(constraint.normal, new double[] {constraint.value});
                int[] nonzeros = IntStream.rangeClosed(0, dimension)
                        .filter(j -> Math.abs(row[j]) > (j < dimension ? 1e-14 : 0))
                        .toArray();
                double[] rowExponents = Arrays.stream(nonzeros)
                        .mapToDouble(j -> Math.getExponent(row[j]) + exponents[j])
                        .toArray();
                double mean = Vectors.sum(rowExponents) / rowExponents.length;
                for (int k = 0; k < nonzeros.length && nonzeros.length > 1; k++) {
                    excess[nonzeros[k]] += rowExponents[k] - mean;
                    counts[nonzeros[k]]++;
                }
            }
            Arrays.setAll(exponents, j -> exponents[j] - excess[j] / Math.max(1, counts[j]));
        }
        return Arrays.stream(exponents, 0, dimension)
                .map(exponent -> Math.scalb(1.0, (int) Math.rint(exponent - exponents[dimension])))
                .toArray();
    }

    double computeViolation(double[] point) {
        double excess = Vectors.dot(normal, point) - value;
        return equation ? Math.abs(excess) : Math.max(0, excess);
    }
}
