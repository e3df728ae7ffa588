package io.saddlery.api.tree;

import io.saddlery.api.Key;

/**
 * The structure of one player's strategies in sequence form (von Stengel, 1996). A point, or realisation plan, gives
 * each sequence of the player's actions the product of their probabilities. Sequence 0 is empty, and has the value 1.
 * The arrays are read-only.
 *
 * @param parents for each information set, the sequence that leads to it, which belongs to an earlier set or is 0
 * @param starts the actions of set j are the sequences from {@code starts[j]} to {@code starts[j + 1]}, exclusive
 */
public record Treeplex(int[] parents, int[] starts) {
    /** A capability of a domain. */
    public static final Key<Treeplex> KEY = Key.of(Treeplex.class, "the information sets of a game tree");

    /** {@return the number of information sets} */
    public int setCount() {
        return parents.length;
    }

    /** {@return the number of sequences, including the empty one} */
    public int sequenceCount() {
        return starts[parents.length];
    }

    /**
     * Counts an information set's actions.
     *
     * @param set the index of the set
     * @return at least 1
     */
    public int actionCount(int set) {
        return starts[set + 1] - starts[set];
    }

    /**
     * Normalises weights to a behavioural strategy. It is uniform at a set that has no positive weight.
     *
     * @param weights a weight for each sequence, such as a realisation plan; read-only
     * @return for each sequence, the probability of its last action, in a new array
     */
    public double[] toBehavior(double[] weights) {
        double[] behavior = new double[sequenceCount()];
        behavior[0] = 1;
        for (int set = 0; set < parents.length; set++) {
            double total = 0;
            for (int i = starts[set]; i < starts[set + 1]; i++) {
                total += Math.max(0, weights[i]);
            }
            for (int i = starts[set]; i < starts[set + 1]; i++) {
                behavior[i] = total > 0 ? Math.max(0, weights[i]) / total : 1.0 / actionCount(set);
            }
        }
        return behavior;
    }

    /**
     * Computes the realisation plan of {@link #toBehavior}.
     *
     * @param weights a weight for each sequence; read-only
     * @return a point of the treeplex, in a new array
     */
    public double[] toPlan(double[] weights) {
        double[] plan = toBehavior(weights);
        for (int set = 0; set < parents.length; set++) {
            for (int i = starts[set]; i < starts[set + 1]; i++) {
                plan[i] *= plan[parents[set]];
            }
        }
        return plan;
    }
}
