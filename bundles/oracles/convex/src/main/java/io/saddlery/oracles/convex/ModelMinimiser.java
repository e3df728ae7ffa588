package io.saddlery.oracles.convex;

import io.saddlery.api.Stateful;

/** Keeps the point of a {@link QuadraticModel} at its minimum as terms are added. */
interface ModelMinimiser extends Stateful {
    /** Called after the model's ridge has changed, or with {@code all} after the whole model was reset. */
    void invalidate(boolean all);

    /** Called after vvᵀ was added to the Hessian and weight · v to the gradient; {@code squaredNorm} is ‖v‖². */
    void updateMinimum(double[] v, double squaredNorm, double weight);
}
