package io.saddlery.numerics.loss;

import io.saddlery.api.game.Loss;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A loss plus a linear term. NaN becomes positive infinity, so that a search avoids undefined points. */
public final class PerturbedLoss implements Objective {
    private final Loss loss;
    private final double[] linearTerm;

    /** Creates the objective with a linear term of zero. */
    public PerturbedLoss(Loss loss) {
        this.loss = loss;
        linearTerm = new double[loss.domain().dimension()];
    }

    /** Sets the linear term to {@code factor * term}, or to zero if {@code term} is null. */
    public void setLinearTerm(double factor, double @Nullable [] term) {
        Arrays.fill(linearTerm, 0);
        if (term != null) {
            Vectors.addScaled(factor, term, linearTerm);
        }
    }

    /** Returns the linear term's internal array, which the caller must not modify. */
    public double[] getLinearTerm() {
        return linearTerm;
    }

    @Override
    public double evaluate(double[] point) {
        double value = loss.value(point) + Vectors.dot(linearTerm, point);
        return Double.isNaN(value) ? Double.POSITIVE_INFINITY : value;
    }

    @Override
    public void computeGradient(double[] point, double[] out) {
        loss.gradient(point, out);
        Vectors.addScaled(1, linearTerm, out);
    }
}
