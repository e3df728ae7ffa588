package io.saddlery.games.portfolio;

import io.saddlery.api.game.BestResponse;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A best response to a convex loss, certified by the tangent plane at the point found. */
abstract class TangentBoundedResponse implements BestResponse {
    private final double[] linearTerm;
    private double lowerBound = Double.NEGATIVE_INFINITY;

    TangentBoundedResponse(int dimension) {
        linearTerm = new double[dimension];
    }

    /** Moves the point to the minimum of the loss plus the linear term, and returns the loss alone. */
    abstract double findMinimum(double[] linear, double[] point);

    /** Returns the minimum over the domain of the tangent at the point found, minus its value there. It may overwrite the linear term. */
    abstract double computeDescent(double[] linear, double[] point);

    @Override
    public final double minimise(double @Nullable [] linear, double[] point) {
        if (linear == null) {
            Arrays.fill(linearTerm, 0);
        } else {
            Vectors.copy(linear, linearTerm);
        }
        double value = findMinimum(linearTerm, point) + Vectors.dot(linearTerm, point);
        lowerBound = value + computeDescent(linearTerm, point);
        return value;
    }

    @Override
    public final double lowerBound() {
        return lowerBound;
    }

    @Override
    public final boolean isCertified() {
        return true;
    }
}
