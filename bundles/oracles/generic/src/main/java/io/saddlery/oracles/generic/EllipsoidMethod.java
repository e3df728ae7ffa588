package io.saddlery.oracles.generic;

import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.List;

/**
 * The ellipsoid method, for nonsmooth problems of low dimension. The result is the mean of its points under the
 * accuracy certificate of Nemirovski, Onn and Rothblum (2010), whose gap is computed independently.
 */
final class EllipsoidMethod {
    /** The initial radius in an unbounded domain, in length scales. */
    private static final double UNBOUNDED_RADIUS = 100;

    private final ViSolverState problem;
    private final ProductSet space;
    private final double lambda;
    private final int dimension;
    private final double[] centre;
    private final double[][] shape;
    private final List<Cut> cuts = new ArrayList<>();

    /** A cut through the centre: the nearest point of the domain, F there, the cut's normal e, and He/⟨e, He⟩. */
    private record Cut(double[] point, double[] field, double[] normal, double[] dual) {}

    EllipsoidMethod(ViSolverState problem, double lambda) {
        this.problem = problem;
        this.lambda = lambda;
        space = problem.getSpace();
        dimension = space.getDimension();
        centre = problem.getBest().getPoint().clone();
        shape = new double[dimension][dimension];
        for (int seat = 0; seat < space.getPlayerCount(); seat++) {
            for (int i = space.getOffset(seat); i < space.getOffset(seat + 1); i++) {
                shape[i][i] = problem.getLengthScales()[i] * (space.isBounded(seat) ? 1.5 : UNBOUNDED_RADIUS);
            }
        }
    }

    /** Improves the best candidate, and returns the initial width along the first cut, in units of the payoff. */
    double solve() {
        double firstWidth = addCut();
        double width = firstWidth;
        double nextCheck = firstWidth * 1e-3;
        int limit = 100 + Math.min(80 * dimension * dimension, 1_500_000 / dimension);
        while (width > 1e-17 * firstWidth && cuts.size() < limit && !problem.isStopRequested()) {
            width = addCut();
            if (width <= nextCheck || cuts.size() == limit) {
                updateBest();
                nextCheck = width / 16;
            }
        }
        return firstWidth;
    }

    /** Adds a central cut, and returns the previous width along its normal; NaN if the operator is not finite. */
    private double addCut() {
        double[] point = centre.clone();
        double[] field = new double[dimension];
        space.project(point);
        if (!problem.evaluate(point, field)) {
            return Double.NaN;
        }
        double[] normal = computeCutNormal(point, field);
        double[] axis = new double[dimension];
        double[] displacement = new double[dimension];
        Vectors.addTransposed(1, shape, normal, axis);
        double width = Vectors.norm(axis);
        if (width > 0) {
            Vectors.scale(1 / width, axis);
            Vectors.multiply(shape, axis, displacement);
            updateShape(axis, displacement);
            Vectors.scale(1 / width, displacement);
        }
        cuts.add(new Cut(point, field, normal, displacement));
        return width;
    }

    private void updateShape(double[] axis, double[] displacement) {
        double along = dimension / (dimension + 1.0);
        double across = dimension == 1 ? 1 : dimension / Math.sqrt(dimension * dimension - 1.0);
        Vectors.addScaled(-1 / (dimension + 1.0), displacement, centre);
        for (int i = 0; i < dimension; i++) {
            Vectors.scale(across, shape[i]);
            Vectors.addScaled((along - across) * displacement[i], axis, shape[i]);
        }
    }

    /** F plus the gradient of an exact penalty for infeasibility, which is valid even if the domain has no interior. */
    private double[] computeCutNormal(double[] point, double[] field) {
        double[] outward = centre.clone();
        Vectors.addScaled(-1, point, outward);
        double[] normal = field.clone();
        for (int seat = 0; seat < space.getPlayerCount(); seat++) {
            int from = space.getOffset(seat);
            int to = space.getOffset(seat + 1);
            double distance = space.computeNorm(seat, outward);
            if (distance > 0 && distance > 1e-15 * problem.getLengthScales()[from]) {
                // A short difference loses digits to cancellation; projecting a distant point gives an accurate normal.
                double size = problem.getLengthScales()[from];
                double[] far = point.clone();
                Vectors.addScaled(size / distance, outward, far, from, to);
                double[] projected = far.clone();
                space.project(seat, projected);
                Vectors.addScaled(-1, projected, far);
                Vectors.addScaled(2 * space.computeNorm(seat, field) / size, far, normal, from, to);
            }
        }
        return normal;
    }

    private void updateBest() {
        double[] weights = computeCertificateWeights();
        CompensatedVector points = new CompensatedVector(dimension);
        CompensatedVector fields = new CompensatedVector(dimension);
        for (int t = 0; t < weights.length; t++) {
            points.add(weights[t], cuts.get(t).point());
            fields.add(weights[t], cuts.get(t).field());
        }
        double[] point = new double[dimension];
        double[] field = new double[dimension];
        points.copyTo(point);
        fields.copyTo(field);
        double slack = 0;
        for (int t = 0; t < weights.length; t++) {
            Cut cut = cuts.get(t);
            for (int i = 0; i < dimension; i++) {
                slack += weights[t] * cut.field()[i] * (cut.point()[i] - point[i]);
            }
        }
        SolutionCandidate mean = new SolutionCandidate(space);
        mean.setMean(point, field, slack);
        if (mean.computeGap(lambda) <= problem.getBest().computeGap(lambda)) {
            problem.getBest().setMean(point, field, slack);
        }
    }

    /** Computes weights under which the cuts' normals nearly cancel, by a backward pass over the cuts. */
    private double[] computeCertificateWeights() {
        double[] weights = new double[cuts.size()];
        double[] sum = new double[dimension];
        CompensatedSum total = new CompensatedSum();
        for (int t = weights.length - 1; t >= 0; t--) {
            Cut cut = cuts.get(t);
            weights[t] = t == weights.length - 1 ? 1 : Math.max(0, -Vectors.dot(sum, cut.dual()));
            Vectors.addScaled(weights[t], cut.normal(), sum);
            total.add(weights[t]);
        }
        Vectors.scale(1 / total.getValue(), weights);
        return weights;
    }
}
