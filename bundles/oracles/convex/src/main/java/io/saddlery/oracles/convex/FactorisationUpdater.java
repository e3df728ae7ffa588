package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import java.util.Arrays;

/** Updates the inverse on a face after each rank-one term, and refactors it before rounding error accumulates. */
final class FactorisationUpdater implements Stateful {
    private final ConstraintSet constraints;
    private final QuadraticModel model;
    private final ActiveFace face;
    private final double[] block;
    private final int refactorInterval;
    private int remainingUpdates;

    FactorisationUpdater(ConstraintSet constraints, QuadraticModel model, ActiveFace face) {
        this.constraints = constraints;
        this.model = model;
        this.face = face;
        block = new double[constraints.dimension()];
        // A refactorisation costs about as much as d updates.
        refactorInterval = 1024 + 32 * constraints.dimension();
    }

    void invalidate() {
        remainingUpdates = 0;
    }

    /**
     * Applies the latest term {@code v} of the matrix.
     *
     * @return the factor by which {@code out} must be multiplied to give A⁻¹v on the face, or NaN if {@code out} is
     *     undefined
     */
    double applyTerm(double[] v, double[] out) {
        IncrementalHessian matrix = model.matrix();
        if (remainingUpdates-- == 0) {
            refactor(out);
        } else if (matrix.getBlockCount() == 1) {
            return face.addRankOne(v, out);
        } else {
            for (int to = v.length; to > 0; to = matrix.getBlockStart(to - 1)) {
                int from = matrix.getBlockStart(to - 1);
                System.arraycopy(v, from, block, from, to - from);
                face.addRankOne(block, out);
                Arrays.fill(block, from, to, 0);
            }
        }
        return Double.NaN;
    }

    private void refactor(double[] work) {
        IncrementalHessian matrix = model.matrix();
        constraints.restoreFeasibility(model.point());
        if (matrix.getReadableTermCount() < 0) {
            face.factorAt(model.point(), work);
        } else {
            face.factorRidgeAt(model.point(), matrix.getEigenvalueLowerBound(), work);
            for (int j = 0; j < matrix.getReadableTermCount(); j++) {
                face.addRankOne(matrix.getTerm(j), work);
            }
        }
        remainingUpdates = refactorInterval;
    }

    @Override
    public void persist(State state) {
        state.part("face", face);
        remainingUpdates = state.count("updates-left", remainingUpdates);
    }
}
