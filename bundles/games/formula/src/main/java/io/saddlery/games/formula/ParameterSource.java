package io.saddlery.games.formula;

/** Supplies a formula's parameter values in a round: t itself, or the running totals of a sum. */
@FunctionalInterface
interface ParameterSource {
    ParameterSource ROUND = (round, out) -> out[0] = (double) round;

    void read(long round, double[] out);

    /** The total weight of the rounds that the values represent. */
    default double getWeight() {
        return 1;
    }
}
