package io.saddlery.oracles.convex;

import io.saddlery.api.State;

/**
 * Minimises over bounds and sums, with an active set that is kept between rounds. Each change of that set costs d²
 * operations, so projected gradients are cheaper when many coordinates reach or leave their bounds in every round. It
 * estimates the work of both methods, and switches once the excess reaches the cost of a new factorisation.
 */
final class PolyhedralMinimiser implements ModelMinimiser {
    private static final double INITIAL_ITERATION_RATIO = 12;
    private static final int MIN_GRADIENT_START_DIMENSION = 64;

    private final ConstraintSet constraints;
    private final QuadraticModel model;
    private final ActiveSetSolver activeSet;
    private final FactorisationUpdater factorisation;
    private final ProjectedGradientSolver gradientSolver;
    private final boolean[] wasInterior;
    private boolean usingGradients;
    private double excessWork;

    /** The last iteration count divided by the square root of the bound on the condition number. */
    private double iterationRatio = INITIAL_ITERATION_RATIO;

    PolyhedralMinimiser(ConstraintSet constraints, QuadraticModel model) {
        this.constraints = constraints;
        this.model = model;
        activeSet = new ActiveSetSolver(constraints, model.matrix(), model.point(), model.gradient());
        factorisation = new FactorisationUpdater(constraints, model, activeSet.getFace());
        gradientSolver = new ProjectedGradientSolver(model, constraints.createProjection());
        wasInterior = new boolean[constraints.dimension()];
    }

    @Override
    public void invalidate(boolean all) {
        factorisation.invalidate();
        gradientSolver.resetStepSize();
        if (all) {
            usingGradients = false;
            excessWork = 0;
            iterationRatio = INITIAL_ITERATION_RATIO;
        }
    }

    @Override
    public void updateMinimum(double[] v, double squaredNorm, double weight) {
        // The first term can fix most coordinates, and while it is the only one a product with the matrix costs O(d).
        boolean firstOfMany = model.matrix().getReadableTermCount() == 1 && v.length >= MIN_GRADIENT_START_DIMENSION;
        if ((usingGradients || firstOfMany) && tryProjectedGradients()) {
            return;
        }
        double scale = factorisation.applyTerm(v, activeSet.getStepBuffer());
        double noise = 1e-14 * Math.abs(weight) * Math.sqrt(squaredNorm);
        if (Double.isNaN(scale)) {
            activeSet.minimise(noise);
        } else {
            activeSet.minimiseFromStep(-weight * scale, noise);
        }
        int freeCount = activeSet.getFace().size();
        if (excessWork > 0 || activeSet.getChangeCount() > 1 || model.matrix().getBlockCount() > 1) {
            recordExcessWork(
                    estimateActiveSetWork(freeCount, activeSet.getChangeCount())
                            - estimateGradientWork(freeCount, iterationRatio * gradientSolver.getSqrtConditionBound()),
                    freeCount);
        }
    }

    private boolean tryProjectedGradients() {
        double[] point = model.point();
        for (int i = 0; i < wasInterior.length; i++) {
            wasInterior[i] = constraints.isInterior(i, point[i]);
        }
        factorisation.invalidate();
        int iterations = gradientSolver.minimise(100 + 4 * wasInterior.length);
        iterationRatio = iterations < 0 ? 2 * iterationRatio : iterations / gradientSolver.getSqrtConditionBound();
        if (iterations < 0) {
            usingGradients = false;
            excessWork = 0;
            return false;
        }
        int freeCount = 0;
        int changeCount = 0;
        for (int i = 0; i < wasInterior.length; i++) {
            boolean interior = constraints.isInterior(i, point[i]);
            freeCount += interior ? 1 : 0;
            changeCount += interior == wasInterior[i] ? 0 : 1;
        }
        recordExcessWork(
                estimateGradientWork(freeCount, iterations) - estimateActiveSetWork(freeCount, changeCount), freeCount);
        return true;
    }

    private void recordExcessWork(double extraWork, double freeCount) {
        excessWork = Math.max(0, excessWork + extraWork);
        if (excessWork > 2 * freeCount * freeCount * wasInterior.length + 1e5) {
            usingGradients = !usingGradients;
            excessWork = 0;
        }
    }

    /** Estimated work in vectorised multiplications; the scalar operations on one coordinate count as many. */
    private double estimateActiveSetWork(double freeCount, int changeCount) {
        return 3 * freeCount * freeCount * model.matrix().getBlockCount()
                + (1 + 2 * changeCount) * (2 * freeCount * freeCount + (freeCount + 20) * wasInterior.length);
    }

    private double estimateGradientWork(double freeCount, double iterations) {
        return iterations * (freeCount / model.matrix().getBlockCount() + 150) * wasInterior.length;
    }

    @Override
    public void persist(State state) {
        state.part("factorisation", factorisation);
        state.part("gradients", gradientSolver);
        usingGradients = state.flag("iterating", usingGradients);
        excessWork = state.number("loss", excessWork);
        iterationRatio = state.number("pace", iterationRatio);
    }
}
