package io.saddlery.games.learning;

/** A smooth approximation of a worst-case loss, and both players' strategies at a point of it. */
interface SmoothedObjective {
    double[] createStartPoint();

    /** The smoothed objective, which tends to the exact one as {@code width} tends to 0. */
    double computeValue(double[] point, double width);

    /** Writes the gradient and the Hessian's lower triangle to arrays that must contain zeros. */
    void addDerivatives(double[] point, double width, double[] gradient, double[][] hessian);

    double[] extractModel(double[] point);

    /** The adversary's strategy, which is the derivative of each smoothed nonsmooth term. */
    double[] computeAdversary(double[] point, double width);

    /** Moves {@code model} towards the best response to {@code adversary}; by default it is unchanged. */
    default double[] refineModel(double[] model, double[] adversary) {
        return model;
    }

    /** The payoff of the adversary's best response to a model. */
    double computeWorstCase(double[] model);
}
