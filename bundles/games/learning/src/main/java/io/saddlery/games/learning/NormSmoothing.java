package io.saddlery.games.learning;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The loss under the worst perturbation, whose shift is Σ εⱼ|wⱼ|, with each |w| smoothed to √(w² + width²). */
record NormSmoothing(RobustGame game) implements SmoothedObjective {
    @Override
    public double[] createStartPoint() {
        return new double[game.logistic().dimension()];
    }

    private double computeShift(double[] w, double width) {
        return IntStream.range(0, w.length)
                .mapToDouble(j -> game.radii()[j] * Math.hypot(w[j], width))
                .sum();
    }

    @Override
    public double computeValue(double[] w, double width) {
        LogisticLoss logistic = game.logistic();
        return logistic.computeLoss(w, logistic.uniformWeights, computeShift(w, width)) + logistic.computePenalty(w);
    }

    @Override
    public void addDerivatives(double[] w, double width, double[] gradient, double[][] hessian) {
        LogisticLoss logistic = game.logistic();
        double shift = computeShift(w, width);
        double[] delta = computeAdversary(w, width);
        double derivative = logistic.computeGradient(w, logistic.uniformWeights, shift, 1, gradient);
        Vectors.addScaled(derivative, delta, gradient);
        double[] perturbedRow = new double[w.length];
        OuterProductSum curvature = new OuterProductSum(w.length);
        for (double[] row : logistic.rows) {
            double errorProbability = LogisticLoss.sigmoid(shift - Vectors.dot(row, w));
            Vectors.copy(row, perturbedRow);
            Vectors.addScaled(-1, delta, perturbedRow);
            curvature.add(errorProbability * (1 - errorProbability) / logistic.rows.length, perturbedRow);
        }
        curvature.addTo(hessian);
        for (int j = 0; j < w.length; j++) {
            double smoothedAbs = Math.hypot(w[j], width);
            hessian[j][j] += 2 * logistic.ridge
                    + derivative * game.radii()[j] * width * width / (smoothedAbs * smoothedAbs * smoothedAbs);
        }
    }

    @Override
    public double[] extractModel(double[] w) {
        return w.clone();
    }

    @Override
    public double[] computeAdversary(double[] w, double width) {
        double[] delta = new double[w.length];
        Arrays.setAll(delta, j -> game.radii()[j] * (w[j] / Math.hypot(w[j], width)));
        return delta;
    }

    @Override
    public double computeWorstCase(double[] w) {
        return game.computeWorstLoss(w) + game.logistic().computePenalty(w);
    }
}
