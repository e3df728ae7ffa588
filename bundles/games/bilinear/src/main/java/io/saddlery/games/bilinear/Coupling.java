package io.saddlery.games.bilinear;

import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Payoff;

/** The matrix A of xᵀAy, in the representation with the cheapest products. */
interface Coupling {
    /** Creates the payoff xᵀAy, which is not thread-safe. */
    Payoff createPayoff(WorkerPool workers);

    /** An upper bound on the spectral norm of A. */
    double computeNormBound();
}
