package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.api.geometry.TangentSpace;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The Newton update: M has one block F_b F_bᵀ for each part b of a split, and A₀ = εI. */
final class NewtonUpdate implements UpdateRule {
    /** A tangent component below this fraction of ‖F‖² is rounding error from the normal component. */
    private static final double MIN_TANGENT_FRACTION = 1e-29;

    private final IncrementalQuadraticSolver norm;
    private final TangentSpace tangent;
    private final NewtonParameters parameters;
    private final GradientStatistics statistics;
    private final int blockSize;
    private final boolean bounded;
    private final double[] direction;
    private double gamma;
    private double diameter;

    /** The ridge last passed to the norm, or 0. It is not stored, because the next step recomputes it. */
    private double ridge;

    NewtonUpdate(UpdateDomain region, int[] split, NewtonParameters parameters) {
        this.parameters = parameters;
        norm = region.oracles().require(IncrementalQuadraticSolver.KEY).create(split, region.start());
        // With one block the normal component affects only rounding; with several it is part of the paper's M.
        tangent = region.oracles()
                .find(TangentSpace.KEY)
                .filter(_ -> split.length == 1 || parameters.gamma().isEmpty())
                .orElse(_ -> {});
        statistics = new GradientStatistics(region);
        blockSize = Arrays.stream(split).max().orElse(1);
        bounded = region.isBounded();
        direction = new double[region.domain().dimension()];
    }

    @Override
    public double[] getPoint() {
        return norm.currentMinimiser();
    }

    @Override
    public void applyStep(double[] operator, long age) {
        Vectors.copy(operator, direction);
        tangent.project(direction);
        if (Vectors.dot(direction, direction) > MIN_TANGENT_FRACTION * Vectors.dot(operator, operator)) {
            statistics.add(direction, norm.currentMinimiser(), age);
            updateParameters(age);
            norm.recentre();
            norm.addTerm(direction, 1 / gamma);
        }
    }

    /** A new ridge costs a factorisation, so γ and D change only once they have moved by a factor of 2. */
    private void updateParameters(long age) {
        double targetGamma = parameters.computeGamma(statistics);
        if (targetGamma >= 2 * gamma || 2 * targetGamma <= gamma || statistics.getDiameter() >= 2 * diameter) {
            gamma = targetGamma;
            diameter = statistics.getDiameter();
        }
        double targetRidge = parameters.computeRidge(gamma, diameter, blockSize, bounded, age);
        if (targetRidge != ridge) {
            ridge = targetRidge;
            norm.setRidge(ridge);
        }
    }

    @Override
    public boolean restart(double[] point) {
        norm.restart(point);
        statistics.restart(point);
        gamma = 0;
        ridge = 0;
        return true;
    }

    @Override
    public void persist(State state) {
        state.part("norm", norm);
        state.part("seen", statistics);
        gamma = state.number("gamma", gamma);
        diameter = state.number("diameter", diameter);
        ridge = 0;
    }
}
