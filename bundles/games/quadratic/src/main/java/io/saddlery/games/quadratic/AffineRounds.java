package io.saddlery.games.quadratic;

import io.saddlery.numerics.Vectors;
import java.util.Optional;

/** A sequence of operators F_t(z) = Mz + q_t, where M is the matrix of the round's phase. It is thread-safe. */
interface AffineRounds {
    default int phaseCount() {
        return 1;
    }

    default int phase(long round) {
        return 0;
    }

    double[][] matrix(int phase);

    /** Writes q_t, and returns the payoff at the origin. */
    double offset(long round, double[] out);

    /** Returns the offsets in blocks, if the game is small and its rounds are known in advance. */
    default Optional<OffsetBlocks> findOffsetBlocks() {
        return Optional.empty();
    }

    /** As {@link Game#label}. */
    default long label(long round) {
        return round;
    }

    /** Writes Mz. */
    default void multiply(int phase, double[] z, double[] out) {
        Vectors.multiply(matrix(phase), z, out);
    }
}
