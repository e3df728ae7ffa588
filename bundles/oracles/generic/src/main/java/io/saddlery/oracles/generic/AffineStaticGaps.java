package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.AffineBlock;
import io.saddlery.numerics.gap.StaticGaps;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The static gaps of a quadratic game. All comparators share a round's Hessians and offset. */
final class AffineStaticGaps implements StaticGaps {
    private final ComparatorMinima minimaX;
    private final ComparatorMinima minimaY;
    private final OffsetChange changeX;
    private final OffsetChange changeY;
    private final AdaptiveParallelLoop parallelLoop;
    private long currentRound;
    private int activeCount;

    private AffineStaticGaps(Capabilities game, double[][] pointsX, double[][] pointsY) {
        minimaX = new ComparatorMinima(game, Seat.X, pointsX, pointsY);
        minimaY = new ComparatorMinima(game, Seat.Y, pointsY, pointsX);
        changeX = new OffsetChange(game, Seat.X, pointsX);
        changeY = new OffsetChange(game, Seat.Y, pointsY);
        parallelLoop = new AdaptiveParallelLoop(
                game.workerPool(), (part, _) -> (part == 0 ? minimaX : minimaY).solveRound(currentRound, activeCount));
    }

    static Optional<StaticGaps.Factory> of(Capabilities subject) {
        return subject.find(Game.KEY)
                .filter(game -> AffineBlock.isSolvable(subject)
                        && ConstraintSet.of(subject.of(game.x())).isPresent()
                        && ConstraintSet.of(subject.of(game.y())).isPresent())
                .map(_ -> (pointsX, pointsY) -> new AffineStaticGaps(subject, pointsX, pointsY));
    }

    @Override
    public void computeMinima(long round, int count, @Nullable Figure[] out) {
        currentRound = round;
        activeCount = count;
        parallelLoop.run(2);
        for (int k = 0; k < count; k++) {
            double value = minimaX.getMinimum(k) + minimaY.getMinimum(k);
            double error = minimaX.getError(k) + minimaY.getError(k);
            out[k] = Double.isFinite(value - error) ? new Figure(value, value - error, value, true) : null;
        }
    }

    /** If only the offset q changes, g′_t − g′_{t−1} is ⟨Δq, z − z′⟩. */
    @Override
    public void computeMaxChanges(long round, int count, @Nullable Figure[] out) {
        if (!changeX.computeRange(round) || !changeY.computeRange(round)) {
            Arrays.fill(out, null);
            return;
        }
        for (int k = 0; k < count; k++) {
            double shift = changeX.evaluateComparator(k) + changeY.evaluateComparator(k);
            double increase = changeX.maximum + changeY.maximum - shift;
            double decrease = shift - changeX.minimum - changeY.minimum;
            out[k] = Figure.exact(Math.max(increase, decrease));
        }
    }

    /** The function ⟨Δq, u⟩ of one player's action u. */
    private static final class OffsetChange {
        private final AffineBlock block;
        private final @Nullable LinearOracle oracle;
        private final double[][] comparators;
        private final double[] change;
        private final double[] vertex;
        private long loadedRound;
        private double minimum;
        private double maximum;

        OffsetChange(Capabilities game, Seat seat, double[][] comparators) {
            this.comparators = comparators;
            block = new AffineBlock(game, seat);
            oracle = game.of(game.require(Game.KEY).domain(seat))
                    .find(LinearOracle.KEY)
                    .orElse(null);
            change = new double[comparators[0].length];
            vertex = new double[change.length];
        }

        /** Returns false if the matrix changed in {@code round}, or if there is no linear oracle. */
        boolean computeRange(long round) {
            if (loadedRound != round - 1) {
                block.loadRound(round - 1);
            }
            Vectors.copy(block.getOffset(), change);
            loadedRound = round;
            if (block.loadRound(round) || oracle == null) {
                return false;
            }
            Vectors.addScaled(-1, block.getOffset(), change);
            oracle.minimise(change, vertex);
            Vectors.scale(-1, change);
            maximum = Vectors.dot(change, vertex);
            oracle.minimise(change, vertex);
            minimum = Vectors.dot(change, vertex);
            return true;
        }

        double evaluateComparator(int index) {
            return Vectors.dot(change, comparators[index]);
        }
    }
}
