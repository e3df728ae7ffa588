package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;

/**
 * An approximate solution z with the data that certify it: F(z) or, if z is a weighted mean of points zᵢ, the same mean
 * of the F(zᵢ) and the slack Σ wᵢ⟨F(zᵢ), zᵢ − z⟩. Only a mean can certify a solution at a nondifferentiable point.
 */
final class SolutionCandidate {
    private final ProductSet space;
    private final double[] point;
    private final double[] field;
    private boolean averaged;
    private double slack;

    SolutionCandidate(ProductSet space) {
        this.space = space;
        point = new double[space.getDimension()];
        field = new double[space.getDimension()];
    }

    double[] getPoint() {
        return point;
    }

    double[] getOperatorValue() {
        return field;
    }

    void set(double[] z, double[] operator) {
        Vectors.copy(z, point);
        Vectors.copy(operator, field);
        averaged = false;
        slack = 0;
    }

    void setMean(double[] z, double[] operator, double meanSlack) {
        set(z, operator);
        averaged = true;
        slack = meanSlack;
    }

    /** An upper bound on the duality gap, given the strong convexity λ or 0. */
    double computeGap(double lambda) {
        double gap = slack;
        for (int seat = 0; seat < space.getPlayerCount(); seat++) {
            gap += space.boundSuboptimality(seat, point, field, lambda);
        }
        return Math.max(0, gap);
    }

    /** An upper bound on one player's improvement by a best response. */
    double computeImprovement(int seat, double lambda) {
        return averaged ? computeGap(lambda) : space.boundSuboptimality(seat, point, field, lambda);
    }
}
