package io.saddlery.numerics.gap;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.QuadraticLoss;
import io.saddlery.numerics.Vectors;

/** The convex loss ½ pᵀHp + cᵀp + k, with mutable dense coefficients. */
public final class DenseQuadraticLoss implements Loss, QuadraticLoss {
    private final Domain domain;
    private final double[][] hessian;
    private final double[] linear;
    private double constant;

    /** Creates the zero loss. The caller then fills in {@link #hessian} and {@link #linear}, or calls {@link #copyFrom}. */
    public DenseQuadraticLoss(Domain domain) {
        this.domain = domain;
        hessian = new double[domain.dimension()][domain.dimension()];
        linear = new double[domain.dimension()];
    }

    /** Copies the current coefficients of {@code other}. */
    public void copyFrom(QuadraticLoss other) {
        double[][] rows = other.hessian();
        for (int i = 0; i < rows.length; i++) {
            Vectors.copy(rows[i], hessian[i]);
        }
        constant = other.readCoefficients(linear);
    }

    /** The linear term c; not a copy. */
    public double[] getLinearTerm() {
        return linear;
    }

    @Override
    public double[][] hessian() {
        return hessian;
    }

    @Override
    public double readCoefficients(double[] out) {
        Vectors.copy(linear, out);
        return constant;
    }

    @Override
    public Domain domain() {
        return domain;
    }

    @Override
    public boolean isConvex() {
        return true;
    }

    @Override
    public double value(double[] point) {
        return constant
                + Vectors.dot(linear, point)
                + 0.5 * Vectors.computeQuadraticForm(hessian, point, 0, point.length);
    }

    @Override
    public void gradient(double[] point, double[] out) {
        Vectors.multiply(hessian, point, out);
        Vectors.addScaled(1, linear, out);
    }

    @Override
    public void offer(Offers offers) {
        offers.share(QuadraticLoss.KEY, this);
    }
}
