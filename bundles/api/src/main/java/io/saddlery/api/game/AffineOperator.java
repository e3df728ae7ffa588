package io.saddlery.api.game;

import io.saddlery.api.Key;
import java.util.function.LongConsumer;

/**
 * Offered by a game whose operator is F_t(z) = M_t z + q_t, where z is x followed by y. If the game also has a payoff,
 * it is quadratic: ½xᵀPx + xᵀAy − ½yᵀQy + aᵀx + bᵀy + k has M = [P A; −Aᵀ Q] and q = (a, −b).
 */
public interface AffineOperator {
    /** Offered by a {@link Game}. */
    Key<AffineOperator> KEY = Key.guarded(AffineOperator.class, "an affine operator", AffineOperator::guarded);

    /**
     * Returns M_t without copying it.
     *
     * @param round the round number, from 1
     * @return the rows of M_t, which are read-only and valid until the next call
     */
    double[][] matrix(long round);

    /**
     * Computes q_t.
     *
     * @param round the round number, from 1
     * @param out receives q_t
     */
    void offset(long round, double[] out);

    private static AffineOperator guarded(AffineOperator operator, LongConsumer roundCheck) {
        return new AffineOperator() {
            @Override
            public double[][] matrix(long round) {
                roundCheck.accept(round);
                return operator.matrix(round);
            }

            @Override
            public void offset(long round, double[] out) {
                roundCheck.accept(round);
                operator.offset(round, out);
            }
        };
    }
}
