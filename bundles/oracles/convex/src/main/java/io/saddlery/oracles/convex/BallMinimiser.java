package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.numerics.LanczosRecurrence;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Minimises over a ball: takes the unconstrained step, and then applies (I + μA⁻¹)⁻¹ to make it feasible. */
final class BallMinimiser implements ModelMinimiser, LanczosRecurrence.SymmetricOperator {
    private final QuadraticModel model;
    private final ActiveFace fullFace;
    private final FactorisationUpdater factorisation;
    private final TrustRegionSolver solver;
    private final double[] step;

    BallMinimiser(ConstraintSet ball, QuadraticModel model) {
        this.model = model;
        fullFace = new ActiveFace(ball, model.matrix(), model.matrix().getPaddedDimension());
        factorisation = new FactorisationUpdater(ball, model, fullFace);
        solver = new TrustRegionSolver(ball.dimension(), ball.parts().getFirst().radius(), true);
        step = new double[ball.dimension()];
    }

    @Override
    public void invalidate(boolean all) {
        factorisation.invalidate();
    }

    @Override
    public void updateMinimum(double[] v, double squaredNorm, double weight) {
        factorisation.applyTerm(v, step);
        apply(model.gradient(), step);
        Vectors.addScaled(-1, step, model.point());
        double multiplier = solver.solve(this, model.point());
        Arrays.fill(model.gradient(), 0);
        Vectors.addScaled(-multiplier, model.point(), model.gradient());
    }

    /** Without bounds, the slots of the face are the coordinates in order. */
    @Override
    public void apply(double[] vector, double[] out) {
        fullFace.solve(vector, out);
    }

    @Override
    public void persist(State state) {
        factorisation.persist(state);
    }
}
