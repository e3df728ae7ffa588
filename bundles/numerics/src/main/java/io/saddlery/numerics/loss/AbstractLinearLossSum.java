package io.saddlery.numerics.loss;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.numerics.Vectors;

/** Base class for a sum of linear losses, whose value and gradient follow from {@link #readCoefficients}. */
public abstract class AbstractLinearLossSum extends AbstractLossSum implements LinearLoss {
    private final double[] coefficients;

    protected AbstractLinearLossSum(Domain domain) {
        super(domain, true);
        coefficients = new double[domain.dimension()];
    }

    @Override
    public final double value(double[] point) {
        double constant = readCoefficients(coefficients);
        return constant + Vectors.dot(coefficients, point);
    }

    @Override
    public final void gradient(double[] point, double[] out) {
        readCoefficients(out);
    }

    @Override
    public void offer(Offers offers) {
        offers.share(LinearLoss.KEY, this);
    }
}
