package io.saddlery.games.quadratic;

import io.saddlery.api.curvature.LowRankMonotone;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;

/** The firms' marginal losses Fᵢ(x) = cᵢ − a_t + bΣx + bxᵢ, for the price a_t − bΣx and the unit costs cᵢ. */
final class CournotOperator implements AffineSequence {
    private final CournotFactory.Parameters parameters;
    private final double slope;
    private final double[] costs;
    private final double[][] matrix;

    CournotOperator(CournotFactory.Parameters parameters, double[] costs) {
        this.parameters = parameters;
        this.costs = costs;
        slope = parameters.slope();
        matrix = new double[costs.length][];
        for (int i = 0; i < costs.length; i++) {
            matrix[i] = Vectors.filled(costs.length, slope);
            matrix[i][i] += slope;
        }
    }

    @Override
    public double[][] matrix(int phase) {
        return matrix;
    }

    @Override
    public void multiply(int phase, double[] z, double[] out) {
        double totalQuantity = Vectors.sum(z);
        for (int i = 0; i < z.length; i++) {
            out[i] = slope * (totalQuantity + z[i]);
        }
    }

    @Override
    public double offset(long round, double[] out) {
        computeOffset(Math.sin(2 * Math.PI * (round - 1) / parameters.period()), out);
        return 0;
    }

    private double[] computeOffset(double oscillation, double[] out) {
        double demand = parameters.demand() * (1 + parameters.drift() * oscillation);
        for (int i = 0; i < out.length; i++) {
            out[i] = costs[i] - demand;
        }
        return out;
    }

    @Override
    public long label(long round) {
        return parameters.drift() == 0 ? 0 : round;
    }

    @Override
    public Curvature curvature() {
        return new Curvature(slope, "");
    }

    @Override
    public double spectralNormBound() {
        return slope * (costs.length + 1);
    }

    @Override
    public List<double[]> extremeOffsets(int phase) {
        return List.of(computeOffset(1, new double[costs.length]), computeOffset(-1, new double[costs.length]));
    }

    /** ⟨ΔF, Δx⟩ ≥ b‖Δx‖², and each firm's (FᵢΔxᵢ)² is at most Δxᵢ² times the maximum Fᵢ², attained at a corner. */
    LowRankMonotone computeLowRankMonotone(double capacity) {
        double maxMagnitude = 0;
        for (double[] offset : extremeOffsets(0)) {
            for (double atZero : offset) {
                maxMagnitude = Math.max(
                        maxMagnitude, Math.max(Math.abs(atZero), Math.abs(atZero + spectralNormBound() * capacity)));
            }
        }
        int[] split = new int[costs.length];
        Arrays.fill(split, 1);
        return new LowRankMonotone(split, slope / maxMagnitude / maxMagnitude);
    }
}
