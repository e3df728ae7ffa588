package io.saddlery.learners.gradient;

import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.SplitBuffers;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The variational inequality with the operator ηF(w) + w − z, whose solution is the resolvent at z. Its generic solver
 * handles the kinks and the ill-conditioning on which first-order steps stall.
 */
final class ResolventGame implements Game {
    /** In more dimensions the generic solver also takes first-order steps. */
    private static final int MAX_DIMENSION = 32;

    private final Domain x;
    private final Domain y;
    private final RoundOperator operator;
    private final double[] centre;
    private final SplitBuffers parts;
    private final double[] point;
    private final double[] value;
    private final @Nullable SaddleSolver solver;
    private double eta;

    /** @param centre z, which the caller updates in place */
    ResolventGame(RoundOperator operator, double[] centre, LearnerContext context) {
        this.operator = operator;
        this.centre = centre;
        x = context.seat(Seat.X).domain();
        y = context.seat(Seat.Y).domain();
        parts = SplitBuffers.of(this);
        point = new double[centre.length];
        value = new double[centre.length];
        solver = centre.length <= MAX_DIMENSION && context.game().has(Property.MONOTONE)
                ? context.game().of(this).find(SaddleSolver.KEY).orElse(null)
                : null;
    }

    boolean isSolvable() {
        return solver != null;
    }

    /** Overwrites the start point {@code w} with the resolvent. Requires {@link #isSolvable}. */
    void solve(double stepSize, double[] w) {
        eta = stepSize;
        parts.split(w);
        Solution start = new Solution(
                Strategy.pure(parts.x()), Strategy.pure(parts.y()), Figure.estimate(0), Solution.Stop.STALLED);
        Solution solution = Objects.requireNonNull(solver).solve(1, StopCriteria.EXACT.withWarmStart(start));
        solution.x().mean(parts.x());
        solution.y().mean(parts.y());
        parts.join(w);
    }

    @Override
    public Domain x() {
        return x;
    }

    @Override
    public Domain y() {
        return y;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(Operator.KEY, this::applyOperator);
        offers.share(StronglyConvex.KEY, new StronglyConvex(1));
    }

    private void applyOperator(long round, double[] pointX, double[] pointY, double[] fx, double[] fy) {
        Vectors.copy(pointX, point);
        System.arraycopy(pointY, 0, point, pointX.length, pointY.length);
        operator.apply(point, value);
        for (int i = 0; i < point.length; i++) {
            value[i] = eta * value[i] + (point[i] - centre[i]);
        }
        System.arraycopy(value, 0, fx, 0, fx.length);
        System.arraycopy(value, fx.length, fy, 0, fy.length);
    }
}
