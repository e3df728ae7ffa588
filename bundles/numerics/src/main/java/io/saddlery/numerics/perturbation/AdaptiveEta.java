package io.saddlery.numerics.perturbation;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;

/**
 * Chooses the noise scale without tuning: η = ½ √(Σ w²) / (the range of the noise at η = 1), where w is the range of a
 * round's loss minus its prediction. A range is the maximum minus the minimum over the domain, so η scales with the
 * payoff.
 */
public final class AdaptiveEta implements Stateful {
    private double errorNorm;

    /** Adds a round, given the range of the prediction error for each player of this learner. The array is not kept. */
    public void addErrors(double[] errorRanges) {
        double weight = Math.sqrt(1.0 / errorRanges.length);
        for (double range : errorRanges) {
            errorNorm = Math.hypot(errorNorm, weight * range);
        }
    }

    /** Whether every prediction so far was exact, in which case η is set from the range of the cost. */
    public boolean hasNoErrors() {
        return errorNorm == 0;
    }

    /**
     * Returns one player's η.
     *
     * @param costRange the range of the function being minimised, which is used only if {@link #hasNoErrors} is true
     */
    public double computeEta(double noiseRange, double costRange) {
        double range = hasNoErrors() ? costRange : errorNorm;
        return range > 0 && noiseRange > 0 ? 0.5 * range / noiseRange : 1;
    }

    public void clear() {
        errorNorm = 0;
    }

    @Override
    public void persist(State state) {
        errorNorm = state.number("root", errorNorm);
    }
}
