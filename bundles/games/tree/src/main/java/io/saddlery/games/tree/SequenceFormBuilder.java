package io.saddlery.games.tree;

import io.saddlery.api.BadInput;
import io.saddlery.api.Seat;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Builds the sequence form from nodes in prefix order, without recursion, and checks perfect recall, the constant sum
 * and the size limits. Its errors have no location, which the caller adds.
 */
final class SequenceFormBuilder {
    private static final long MAX_NODES = 100_000_000;
    private static final int MAX_DEPTH = 1_000_000;
    private static final double MAX_PAYOFF = 1e100;
    private static final double PROBABILITY_TOLERANCE = 1e-9;

    /** Allows for payoffs that were written with 15 significant digits. */
    private static final double SUM_TOLERANCE = 1e-14;

    /** The heap that the sequence form and the solver need for a leaf, and for a sequence with its share of a set. */
    private static final int BYTES_PER_LEAF = 64;

    private static final int BYTES_PER_SEQUENCE = 300;
    private static final double[] NO_PROBABILITIES = {};

    /** The state on the path to a node: the sequences, the chance probability and the payoffs so far. */
    private record PathState(int row, int column, double reach, double payoffX, double payoffY, double magnitude) {}

    /** An inner node that has unvisited children. Its {@code player} is null if it is a chance node. */
    private static final class Frame {
        final PathState state;
        final @Nullable Seat player;
        final int firstSequence;
        final int childCount;
        final double[] probabilities;
        int nextChild;

        Frame(PathState state, @Nullable Seat player, int firstSequence, int childCount, double[] probabilities) {
            this.state = state;
            this.player = player;
            this.firstSequence = firstSequence;
            this.childCount = childCount;
            this.probabilities = probabilities;
        }
    }

    private static final class PlayerBuilder {
        final List<InformationSet> sets = new ArrayList<>();
        int[] parents = new int[16];
        int[] starts = {1};

        SequenceForm.Player build() {
            return new SequenceForm.Player(
                    new Treeplex(Arrays.copyOf(parents, sets.size()), Arrays.copyOf(starts, sets.size() + 1)), sets);
        }
    }

    private final PlayerBuilder x = new PlayerBuilder();
    private final PlayerBuilder y = new PlayerBuilder();
    private final Deque<Frame> stack = new ArrayDeque<>();
    private PathState current = new PathState(0, 0, 1, 0, 0, 0);
    private boolean complete;
    private int[] rows = new int[16];
    private int[] columns = new int[16];
    private double[] entries = new double[16];
    private int entryCount;
    private long nodeCount;
    private long requiredBytes;
    private long nextMemoryCheck = 1 << 22;
    private double minPayoff = Double.POSITIVE_INFINITY;
    private double maxPayoff = Double.NEGATIVE_INFINITY;

    // The interval that contains the sum of the payoffs at every leaf so far, given their rounding.
    private double minSum = Double.NEGATIVE_INFINITY;
    private double maxSum = Double.POSITIVE_INFINITY;
    private double previousSum;

    /** Rejects a tree of which only the size is known. At least half of the nodes of a tree with choices are leaves. */
    static void requireSize(double nodeCount) {
        String description = String.format(Locale.ROOT, "a tree of about %,.0f nodes", nodeCount);
        if (nodeCount > MAX_NODES) {
            throw new BadInput(description + " exceeds the limit of " + MAX_NODES + " nodes");
        }
        MemoryCheck.requireBytes(nodeCount / 2 * BYTES_PER_LEAF, description);
    }

    /** Returns the probabilities divided by their sum, which must be 1 up to rounding. */
    static double[] normaliseProbabilities(double[] probabilities) {
        return normaliseProbabilities(probabilities, PROBABILITY_TOLERANCE, "the chance move");
    }

    static double[] normaliseProbabilities(double[] probabilities, double tolerance, String owner) {
        double total = 0;
        for (double probability : probabilities) {
            if (!(probability >= 0)) {
                throw new BadInput(
                        "a probability of " + owner + " is " + probability + ", but must be between 0 and 1");
            }
            total += probability;
        }
        if (!(Math.abs(total - 1) <= tolerance)) {
            throw new BadInput("the probabilities of " + owner + " sum to " + total + ", but must sum to 1");
        }
        double[] normalised = probabilities.clone();
        Vectors.scale(1 / total, normalised);
        return normalised;
    }

    /** Whether the last leaf has been added. */
    boolean isComplete() {
        return complete;
    }

    List<InformationSet> getSets(Seat player) {
        return player.pick(x, y).sets;
    }

    /** Declares the information set of the next node, which is the first in it, and returns the set's index. */
    int addSet(Seat player, InformationSet set) {
        if (set.actions().isEmpty()) {
            throw new BadInput(describeSet(player, set) + " has no actions, but needs at least one");
        }
        reserveBytes(
                (long) BYTES_PER_SEQUENCE * set.actions().size() + set.label().length());
        PlayerBuilder builder = player.pick(x, y);
        int index = builder.sets.size();
        if (index + 1 == builder.starts.length) {
            builder.starts = Arrays.copyOf(builder.starts, 2 * index + 2);
            builder.parents = Arrays.copyOf(builder.parents, 2 * index + 2);
        }
        builder.sets.add(set);
        builder.parents[index] = player == Seat.X ? current.row : current.column;
        builder.starts[index + 1] = builder.starts[index] + set.actions().size();
        return index;
    }

    /** Adds payoffs to the next node, and so to every leaf below it. */
    void addPayoffs(double payoffX, double payoffY) {
        if (!(Math.abs(payoffX) <= MAX_PAYOFF && Math.abs(payoffY) <= MAX_PAYOFF)) {
            throw new BadInput("a payoff is " + (Math.abs(payoffX) <= MAX_PAYOFF ? payoffY : payoffX)
                    + ", but its magnitude must be at most " + MAX_PAYOFF);
        }
        current = new PathState(
                current.row,
                current.column,
                current.reach,
                current.payoffX + payoffX,
                current.payoffY + payoffY,
                current.magnitude + Math.abs(payoffX) + Math.abs(payoffY));
    }

    void addChance(double[] normalisedProbabilities) {
        push(new Frame(current, null, 0, normalisedProbabilities.length, normalisedProbabilities));
    }

    void addDecision(Seat player, int setIndex) {
        PlayerBuilder builder = player.pick(x, y);
        if (builder.parents[setIndex] != (player == Seat.X ? current.row : current.column)) {
            throw new BadInput("the game has imperfect recall: " + describeSet(player, builder.sets.get(setIndex))
                    + " is reached after different actions of that player; only perfect recall is supported");
        }
        int first = builder.starts[setIndex];
        push(new Frame(current, player, first, builder.starts[setIndex + 1] - first, NO_PROBABILITIES));
    }

    void addTerminal() {
        double sum = current.payoffX + current.payoffY;
        minSum = Math.max(minSum, sum - SUM_TOLERANCE * current.magnitude);
        maxSum = Math.min(maxSum, sum + SUM_TOLERANCE * current.magnitude);
        if (minSum > maxSum) {
            throw new BadInput("the game is not constant-sum: the payoffs sum to " + sum + " at this leaf, and to "
                    + previousSum + " at the previous one");
        }
        previousSum = sum;
        minPayoff = Math.min(minPayoff, current.payoffX);
        maxPayoff = Math.max(maxPayoff, current.payoffX);
        double entry = current.reach * current.payoffX;
        if (entry != 0) {
            reserveBytes(BYTES_PER_LEAF);
            if (entryCount == entries.length) {
                resizeEntries(entryCount + entryCount / 2);
            }
            rows[entryCount] = current.row;
            columns[entryCount] = current.column;
            entries[entryCount++] = entry;
        }
        advance();
    }

    SequenceForm build() {
        resizeEntries(entryCount);
        return new SequenceForm(x.build(), y.build(), rows, columns, entries, maxPayoff - minPayoff);
    }

    static String describeSet(Seat player, InformationSet set) {
        return "player " + player.pick(1, 2) + "'s information set " + set.number()
                + (set.label().isEmpty() ? "" : " (\"" + set.label() + "\")");
    }

    private void resizeEntries(int capacity) {
        rows = Arrays.copyOf(rows, capacity);
        columns = Arrays.copyOf(columns, capacity);
        entries = Arrays.copyOf(entries, capacity);
    }

    /** Counts memory that the game will need, and checks the heap whenever the total has grown by an eighth. */
    void reserveBytes(long bytes) {
        requiredBytes += bytes;
        if (requiredBytes > nextMemoryCheck) {
            nextMemoryCheck = requiredBytes + requiredBytes / 8;
            // About a third is allocated already.
            MemoryCheck.requireBytes(0.7 * (double) requiredBytes, "the tree, up to its node " + nodeCount + ",");
        }
    }

    private void push(Frame frame) {
        if (stack.size() >= MAX_DEPTH) {
            throw new BadInput("the tree is deeper than the limit of " + MAX_DEPTH + " moves");
        }
        stack.push(frame);
        advance();
    }

    /** Moves to the next node in prefix order. */
    private void advance() {
        if (++nodeCount > MAX_NODES) {
            throw new BadInput("the tree has more than the limit of " + MAX_NODES + " nodes");
        }
        while (!stack.isEmpty() && stack.element().nextChild == stack.element().childCount) {
            stack.pop();
        }
        Frame frame = stack.peek();
        if (frame == null) {
            complete = true;
            return;
        }
        int child = frame.nextChild++;
        PathState parent = frame.state;
        current = new PathState(
                frame.player == Seat.X ? frame.firstSequence + child : parent.row,
                frame.player == Seat.Y ? frame.firstSequence + child : parent.column,
                frame.player == null ? parent.reach * frame.probabilities[child] : parent.reach,
                parent.payoffX,
                parent.payoffY,
                parent.magnitude);
    }
}
