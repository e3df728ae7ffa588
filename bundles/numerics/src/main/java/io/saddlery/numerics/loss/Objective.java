package io.saddlery.numerics.loss;

/** A differentiable function that a {@link LocalSearch} minimises. */
public interface Objective {
    /** Returns the value at {@code point}, or positive infinity where the function is undefined. */
    double evaluate(double[] point);

    /** Writes the gradient at {@code point} to {@code out}. */
    void computeGradient(double[] point, double[] out);
}
