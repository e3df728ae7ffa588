package io.saddlery.learners.perturbed;

import io.saddlery.api.Stateful;

/** Chooses the perturbation scale η for each player. Each array has an entry for each player. */
interface NoiseScale extends Stateful {
    /** Records a round's prediction errors: each gradient minus its prediction. */
    void observeErrors(double[][] errors);

    /** Writes to {@code etas} the scales for the linear terms {@code costs} that are about to be minimised. */
    void computeEtas(double[][] costs, double[] etas);

    void clear();
}
