package io.saddlery.games.tree;

import io.saddlery.api.domain.Projection;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * The exact Euclidean projection onto a treeplex, by dynamic programming (Gilpin, Peña and Sandholm, 2012).
 *
 * <p>The derivative of the least squared distance within a subtree, in the subtree's probability, is increasing and
 * piecewise linear. At a sequence the derivatives of its child sets add up; at a set, the inverse functions of its
 * actions add up. Each function is stored as an intercept and a list of breakpoints with changes of slope, so a sum is
 * a concatenation, and inverting it needs one sort.
 */
final class TreeplexProjection implements Projection {
    private static final int MAX_INITIAL_CAPACITY = 1 << 22;

    private final Treeplex treeplex;

    // Linked lists of the sets that follow each sequence, which end with -1.
    private final int[] firstChild;
    private final int[] nextSibling;

    // The breakpoints of each sequence's inverse derivative, then of its set's derivative, are contiguous.
    private final int[] sequenceFrom;
    private final int[] setFrom;
    private final int[] setTo;
    private final double[] intercepts;
    private double[] positions;
    private double[] slopeChanges;
    private int size;

    TreeplexProjection(Treeplex treeplex) {
        this.treeplex = treeplex;
        firstChild = new int[treeplex.sequenceCount()];
        nextSibling = new int[treeplex.setCount()];
        sequenceFrom = new int[firstChild.length];
        setFrom = new int[nextSibling.length];
        setTo = new int[nextSibling.length];
        intercepts = new double[firstChild.length];
        Arrays.fill(firstChild, -1);
        int[] depths = new int[firstChild.length];
        long capacity = 1;
        for (int set = 0; set < nextSibling.length; set++) {
            int parent = treeplex.parents()[set];
            nextSibling[set] = firstChild[parent];
            firstChild[parent] = set;
            Arrays.fill(depths, treeplex.starts()[set], treeplex.starts()[set + 1], depths[parent] + 1);
            capacity += 2L * treeplex.actionCount(set) * (depths[parent] + 1);
        }
        positions = new double[(int) Math.min(capacity, MAX_INITIAL_CAPACITY)];
        slopeChanges = new double[positions.length];
    }

    @Override
    public void project(double[] point) {
        size = 0;
        Vectors.copy(point, intercepts);
        Vectors.scale(-1, intercepts);
        for (int set = treeplex.setCount() - 1; set >= 0; set--) {
            buildDerivative(set);
        }
        point[0] = 1;
        for (int set = 0; set < treeplex.setCount(); set++) {
            distribute(set, point);
        }
    }

    /** Derivatives are stored relative to the set's least intercept, so that large coordinates lose no precision. */
    private void buildDerivative(int set) {
        int start = treeplex.starts()[set];
        int end = treeplex.starts()[set + 1];
        double least = intercepts[TreeplexDomain.findBestAction(treeplex, set, intercepts)];
        intercepts[treeplex.parents()[set]] += least;
        for (int sequence = start; sequence < end; sequence++) {
            int from = size;
            sequenceFrom[sequence] = from;
            append(0, 1);
            for (int child = firstChild[sequence]; child >= 0; child = nextSibling[child]) {
                // The first breakpoint of every child is at 0, and merges with that of the sequence.
                slopeChanges[from] += slopeChanges[setFrom[child]];
                appendCopy(setFrom[child] + 1, setTo[child]);
            }
            invert(from, intercepts[sequence] - least, Double.POSITIVE_INFINITY);
        }
        setFrom[set] = size;
        appendCopy(sequenceFrom[start], size);
        // No probability exceeds 1, so later breakpoints are never reached.
        invert(setFrom[set], 0, 1);
        setTo[set] = size;
    }

    /** Divides the probability of a set's parent sequence among its actions, so that their derivatives are equal. */
    private void distribute(int set, double[] point) {
        int start = treeplex.starts()[set];
        int end = treeplex.starts()[set + 1];
        double probability = point[treeplex.parents()[set]];
        double derivative = evaluate(setFrom[set], setTo[set], probability);
        double total = 0;
        for (int i = start; i < end; i++) {
            point[i] = Math.max(
                    0, evaluate(sequenceFrom[i], i + 1 < end ? sequenceFrom[i + 1] : setFrom[set], derivative));
            total += point[i];
        }
        for (int i = start; i < end && total > 0; i++) {
            point[i] = point[i] / total * probability;
        }
    }

    private double evaluate(int from, int to, double argument) {
        double value = 0;
        for (int i = from; i < to && positions[i] < argument; i++) {
            value += slopeChanges[i] * (argument - positions[i]);
        }
        return value;
    }

    /** Replaces the last function, which starts at {@code from}, by its inverse on values below {@code maxValue}. */
    private void invert(int from, double intercept, double maxValue) {
        sortBreakpoints(from);
        double value = intercept;
        double slope = 0;
        double position = positions[from];
        double inverseSlope = 0;
        for (int i = from; i < size; i++) {
            value += slope * (positions[i] - position);
            if (!(value < maxValue) && i > from) {
                size = i;
                return;
            }
            position = positions[i];
            slope += slopeChanges[i];
            positions[i] = value;
            slopeChanges[i] = 1 / slope - inverseSlope;
            inverseSlope = 1 / slope;
        }
    }

    /** Shellsort, because the library sorts parallel arrays only by allocating. Ties put increases of slope first. */
    private void sortBreakpoints(int from) {
        for (int gap = size - from; gap > 1; ) {
            gap = gap < 12 ? 1 : gap / 3 | 1;
            for (int i = from + gap; i < size; i++) {
                double position = positions[i];
                double change = slopeChanges[i];
                int j = i;
                for (;
                        j - gap >= from
                                && (positions[j - gap] > position
                                        || (positions[j - gap] == position && slopeChanges[j - gap] < change));
                        j -= gap) {
                    positions[j] = positions[j - gap];
                    slopeChanges[j] = slopeChanges[j - gap];
                }
                positions[j] = position;
                slopeChanges[j] = change;
            }
        }
    }

    private void appendCopy(int from, int to) {
        for (int i = from; i < to; i++) {
            append(positions[i], slopeChanges[i]);
        }
    }

    private void append(double position, double slopeChange) {
        if (size == positions.length) {
            positions = Arrays.copyOf(positions, 2 * size);
            slopeChanges = Arrays.copyOf(slopeChanges, 2 * size);
        }
        positions[size] = position;
        slopeChanges[size++] = slopeChange;
    }
}
