package io.saddlery.games.learning;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Cholesky;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * The conditional value at risk as the minimum over τ of τ + cap · Σ max(0, ℓᵢ − τ) (Rockafellar and Uryasev, 2000),
 * with each hinge smoothed by a logarithmic barrier. A point is the model followed by τ.
 */
final class CvarSmoothing implements SmoothedObjective {
    private final LogisticLoss logistic;
    private final double cap;
    private final int dimension;
    private final Projection projection;
    private final LinearOracle oracle;
    /** Whether the cap admits only uniform weights, in which case τ has no unique minimiser. */
    private final boolean uniformOnly;

    CvarSmoothing(LogisticLoss logistic, double cap, Capabilities weightDomain) {
        this.logistic = logistic;
        this.cap = cap;
        dimension = logistic.dimension();
        projection = weightDomain.require(Projection.KEY);
        oracle = weightDomain.require(LinearOracle.KEY);
        uniformOnly = cap * logistic.rows.length < 1 + 1e-12;
    }

    @Override
    public double[] createStartPoint() {
        double[] point = new double[dimension + 1];
        point[dimension] = Math.log(2);
        return point;
    }

    /** The s that minimises s − width · log(s (s − z)), in a form without cancellation. */
    private static double computeSlack(double z, double width) {
        double root = Math.sqrt(z * z + 4 * width * width);
        return width + (z > 0 ? (z + root) / 2 : 2 * width * width / (root - z));
    }

    private double computeHinge(double z, double width) {
        return uniformOnly
                ? z
                : computeSlack(z, width) - width * Math.log(computeSlack(z, width) * computeSlack(-z, width));
    }

    private double computeHingeDerivative(double z, double width) {
        return uniformOnly ? 1 : width / computeSlack(-z, width);
    }

    private double computeHingeCurvature(double z, double width) {
        double above = computeSlack(z, width);
        double below = computeSlack(-z, width);
        return uniformOnly ? 0 : width / (above * above + below * below);
    }

    private double[] computeLosses(double[] w) {
        double[] losses = new double[logistic.rows.length];
        logistic.computeExampleLosses(w, losses);
        return losses;
    }

    @Override
    public double computeValue(double[] point, double width) {
        double[] w = extractModel(point);
        CompensatedSum sum = new CompensatedSum();
        for (double loss : computeLosses(w)) {
            sum.add(computeHinge(loss - point[dimension], width));
        }
        return point[dimension] + cap * sum.getValue() + logistic.computePenalty(w);
    }

    @Override
    public void addDerivatives(double[] point, double width, double[] gradient, double[][] hessian) {
        double[] w = extractModel(point);
        // An example's excess has the gradient (−p · row, −1), so both of its curvature terms in w are multiples of row
        // · rowᵀ.
        OuterProductSum curvature = new OuterProductSum(dimension);
        for (double[] row : logistic.rows) {
            double margin = Vectors.dot(row, w);
            double errorProbability = LogisticLoss.sigmoid(-margin);
            double z = LogisticLoss.softplus(-margin) - point[dimension];
            double slope = cap * computeHingeDerivative(z, width);
            double hingeCurvature = cap * computeHingeCurvature(z, width);
            Vectors.addScaled(-slope * errorProbability, row, gradient);
            gradient[dimension] -= slope;
            curvature.add(errorProbability * (hingeCurvature * errorProbability + slope * (1 - errorProbability)), row);
            Vectors.addScaled(hingeCurvature * errorProbability, row, hessian[dimension]);
            hessian[dimension][dimension] += hingeCurvature;
        }
        curvature.addTo(hessian);
        gradient[dimension] += 1;
        hessian[dimension][dimension] += uniformOnly ? 1 : 0;
        for (int j = 0; j < dimension; j++) {
            gradient[j] += 2 * logistic.ridge * w[j];
            hessian[j][j] += 2 * logistic.ridge;
        }
    }

    @Override
    public double[] extractModel(double[] point) {
        return Arrays.copyOf(point, dimension);
    }

    @Override
    public double[] computeAdversary(double[] point, double width) {
        double[] weights = computeLosses(extractModel(point));
        Arrays.setAll(weights, i -> cap * computeHingeDerivative(weights[i] - point[dimension], width));
        projection.project(weights);
        return weights;
    }

    /** Takes one Newton step, because at small widths the weights' rounding error would weaken the lower bound. */
    @Override
    public double[] refineModel(double[] model, double[] weights) {
        double[][] hessian = new double[dimension][dimension];
        OuterProductSum curvature = new OuterProductSum(dimension);
        for (int i = 0; i < weights.length; i++) {
            double errorProbability = LogisticLoss.sigmoid(-Vectors.dot(logistic.rows[i], model));
            curvature.add(weights[i] * errorProbability * (1 - errorProbability), logistic.rows[i]);
        }
        curvature.addTo(hessian);
        for (int j = 0; j < dimension; j++) {
            hessian[j][j] += 2 * logistic.ridge;
        }
        double[] refined = model.clone();
        Cholesky cholesky = new Cholesky(dimension);
        if (cholesky.factor(hessian)) {
            double[] step = new double[dimension];
            logistic.computeGradient(model, weights, 0, 1, step);
            cholesky.solve(step);
            Vectors.addScaled(-1, step, refined);
        }
        return refined;
    }

    double computeWorstLoss(double[] model) {
        double[] negatedLosses = computeLosses(model);
        double[] worstWeights = new double[negatedLosses.length];
        Vectors.scale(-1, negatedLosses);
        oracle.minimise(negatedLosses, worstWeights);
        return -Vectors.dot(negatedLosses, worstWeights);
    }

    @Override
    public double computeWorstCase(double[] model) {
        return computeWorstLoss(model) + logistic.computePenalty(model);
    }
}
