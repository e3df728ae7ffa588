package io.saddlery.games.quadratic;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import java.util.List;

/** Affine rounds with the bounds from which a game derives its constants. */
interface AffineSequence extends AffineRounds, Stateful {
    Curvature curvature();

    /** A bound on the spectral norm of every phase's matrix. */
    double spectralNormBound();

    /** Offsets whose convex hull contains every q_t of a phase, apart from noise. */
    List<double[]> extremeOffsets(int phase);

    /** The maximum magnitude of the noise in a coordinate of q_t. */
    default double noiseAmplitude() {
        return 0;
    }

    @Override
    default void persist(State state) {}

    /**
     * A lower bound on the eigenvalues of the symmetric part of every phase's matrix.
     *
     * @param reasonIfZero the reason to deny strong convexity if the bound is 0
     */
    record Curvature(double minEigenvalue, String reasonIfZero) {
        Curvature min(Curvature other) {
            return other.minEigenvalue < minEigenvalue ? other : this;
        }
    }
}
