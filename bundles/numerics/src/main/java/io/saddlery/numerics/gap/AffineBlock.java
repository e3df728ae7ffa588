package io.saddlery.numerics.gap;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import java.util.stream.Stream;

/**
 * One player's rows of an affine operator in one round. With u its action and v the opponent's, its gradient is
 * Hu + Cv + q. The arrays are copies, so they stay valid until the next {@link #loadRound}. Not thread-safe.
 */
public final class AffineBlock {
    private final AffineOperator operator;
    private final int ownOffset;
    private final int opponentOffset;
    private final double[][] hessian;
    private final double[][] coupling;
    private final double[] offset;
    private final double[] jointOffset;
    private boolean loaded;

    public AffineBlock(Capabilities capabilities, Seat seat) {
        Game game = capabilities.require(Game.KEY);
        operator = capabilities.require(AffineOperator.KEY);
        int dimension = game.domain(seat).dimension();
        int opponentDimension = game.domain(seat.other()).dimension();
        ownOffset = seat == Seat.X ? 0 : opponentDimension;
        opponentOffset = seat == Seat.X ? dimension : 0;
        hessian = new double[dimension][dimension];
        coupling = new double[dimension][opponentDimension];
        offset = new double[dimension];
        jointOffset = new double[dimension + opponentDimension];
    }

    /** Whether the game is quadratic, and both players have a quadratic oracle and a minimum in every round. */
    public static boolean isSolvable(Capabilities capabilities) {
        return capabilities.has(Payoff.KEY)
                && capabilities.has(AffineOperator.KEY)
                && capabilities.has(Property.CONVEX_CONCAVE)
                && capabilities.find(Game.KEY).stream()
                        .flatMap(game -> Stream.of(game.x(), game.y()))
                        .allMatch(domain -> capabilities.of(domain).has(QuadraticOracle.KEY)
                                && (Double.isFinite(domain.diameter()) || capabilities.has(StronglyConvex.KEY)));
    }

    /** Reads a round, and returns whether H or C differs from that of the previous call. */
    public boolean loadRound(long round) {
        double[][] matrix = operator.matrix(round);
        boolean changed = !loaded;
        for (int i = 0; i < offset.length; i++) {
            changed |= copyIfChanged(matrix[ownOffset + i], ownOffset, hessian[i]);
            changed |= copyIfChanged(matrix[ownOffset + i], opponentOffset, coupling[i]);
        }
        operator.offset(round, jointOffset);
        System.arraycopy(jointOffset, ownOffset, offset, 0, offset.length);
        loaded = true;
        return changed;
    }

    private static boolean copyIfChanged(double[] row, int from, double[] out) {
        boolean changed = !Vectors.areEqual(row, from, out, 0, out.length);
        if (changed) {
            System.arraycopy(row, from, out, 0, out.length);
        }
        return changed;
    }

    public double[][] getHessian() {
        return hessian;
    }

    public double[][] getCoupling() {
        return coupling;
    }

    public double[] getOffset() {
        return offset;
    }
}
