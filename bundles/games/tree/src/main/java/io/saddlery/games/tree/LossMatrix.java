package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.numerics.tree.TreeLayout;
import java.util.Arrays;

/**
 * The matrix that maps the opponent's plan to one player's losses, both indexed by slot. Rows that differ only in a
 * private card are nearly equal, so each row is stored as its difference from a similar earlier row. For a poker
 * showdown that amounts to a prefix sum. Immutable.
 */
final class LossMatrix {
    /** Entries that differ by less than this, relatively, are products of the same probabilities in another order. */
    private static final double EQUALITY_TOLERANCE = 0x1p-47;

    /** A row may not be computed from rows whose entries are larger by more than this factor, which would cancel. */
    private static final double MAX_MAGNITUDE_RATIO = 16;

    /** Rows in compressed sparse form. */
    record Rows(int[] starts, int[] columns, double[] values) {}

    /** The differences, with a row for each of the opponent's slots. Its columns are the slots that receive the terms. */
    private final Rows termsByOpponentSlot;

    // The rows that have a reference, each after its reference.
    private final int[] targets;
    private final int[] references;

    /** Creates the matrix of {@code seat}, whose entries are player 1's payoffs times {@code factor}. */
    LossMatrix(SequenceForm form, Seat seat, TreeLayout own, TreeLayout opponent, double factor) {
        int rowCount = own.getSlotCount();
        // Rows are numbered in the order of their sequences, in which similar rows are nearer than in that of slots.
        int[] rowsBySlot = new int[rowCount];
        int[] slotsByRow = new int[rowCount];
        slotsByRow[TreeLayout.ZERO_SLOT] = TreeLayout.ZERO_SLOT;
        int[] rowsBySequence = new int[own.getTreeplex().sequenceCount()];
        for (int sequence = 1, nextRow = TreeLayout.ZERO_SLOT + 1; sequence < rowsBySequence.length; sequence++) {
            int slot = own.getSlot(sequence);
            if (slot != TreeLayout.ROOT_SLOT && rowsBySlot[slot] == 0) {
                slotsByRow[nextRow] = slot;
                rowsBySlot[slot] = nextRow++;
            }
            rowsBySequence[sequence] = rowsBySlot[slot];
        }
        int[] referenceRows = new int[rowCount];
        Rows rows = mergeEntries(form, seat, rowsBySequence, rowCount, opponent, factor);
        Rows differences = subtractReferences(rows, opponent.getSlotCount(), referenceRows);
        termsByOpponentSlot = transpose(differences, opponent.getSlotCount(), slotsByRow);

        // Rows of one level are independent, so the processor overlaps their additions.
        int[] levels = new int[rowCount];
        long[] keys = new long[rowCount];
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            if (referenceRows[row] != TreeLayout.ZERO_SLOT) {
                levels[row] = levels[referenceRows[row]] + 1;
                keys[count++] = (long) levels[row] << 32 | row;
            }
        }
        Arrays.sort(keys, 0, count);
        targets = new int[count];
        references = new int[count];
        for (int i = 0; i < count; i++) {
            targets[i] = slotsByRow[(int) keys[i]];
            references[i] = slotsByRow[referenceRows[(int) keys[i]]];
        }
    }

    /** Transposes {@code rows}, and renames each row to its slot. */
    private static Rows transpose(Rows rows, int columnCount, int[] slotsByRow) {
        int termCount = rows.starts[slotsByRow.length];
        Rows result = new Rows(new int[columnCount + 1], new int[termCount], new double[termCount]);
        for (int k = 0; k < termCount; k++) {
            result.starts[rows.columns[k]]++;
        }
        for (int column = 1; column <= columnCount; column++) {
            result.starts[column] += result.starts[column - 1];
        }
        for (int row = slotsByRow.length - 1; row >= 0; row--) {
            for (int k = rows.starts[row]; k < rows.starts[row + 1]; k++) {
                int index = --result.starts[rows.columns[k]];
                result.columns[index] = slotsByRow[row];
                result.values[index] = rows.values[k];
            }
        }
        return result;
    }

    /** Returns the number of operations in a product with a plan that has no zeros. */
    long getCost() {
        return (long) targets.length + termsByOpponentSlot.values.length;
    }

    void multiply(double[] plan, double[] losses) {
        Arrays.fill(losses, 0);
        int[] starts = termsByOpponentSlot.starts;
        int[] slots = termsByOpponentSlot.columns;
        double[] values = termsByOpponentSlot.values;
        for (int slot = 0; slot < plan.length; slot++) {
            double probability = plan[slot];
            if (probability > 0) {
                for (int k = starts[slot]; k < starts[slot + 1]; k++) {
                    losses[slots[k]] += probability * values[k];
                }
            }
        }
        addReferences(losses);
    }

    Rows getTermsByOpponentSlot() {
        return termsByOpponentSlot;
    }

    /** Turns the products of the differences into those of the rows. */
    void addReferences(double[] losses) {
        for (int i = 0; i < targets.length; i++) {
            losses[targets[i]] += losses[references[i]];
        }
    }

    /** Sorts the leaves by row, and adds those in the same column. */
    private static Rows mergeEntries(
            SequenceForm form, Seat seat, int[] rowsBySequence, int rowCount, TreeLayout opponent, double factor) {
        int[] ownSequences = form.getSequences(seat);
        int[] opponentSequences = form.getSequences(seat.other());
        int[] starts = new int[rowCount + 1];
        for (int sequence : ownSequences) {
            starts[rowsBySequence[sequence]]++;
        }
        for (int row = 1; row < starts.length; row++) {
            starts[row] += starts[row - 1];
        }
        int[] columns = new int[ownSequences.length];
        double[] values = new double[columns.length];
        for (int i = columns.length - 1; i >= 0; i--) {
            int k = --starts[rowsBySequence[ownSequences[i]]];
            columns[k] = opponent.getSlot(opponentSequences[i]);
            values[k] = factor * form.entries()[i];
        }
        int[] positions = new int[opponent.getSlotCount()];
        Arrays.fill(positions, -1);
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            int from = starts[row];
            starts[row] = count;
            for (int k = from; k < starts[row + 1]; k++) {
                if (positions[columns[k]] >= starts[row]) {
                    values[positions[columns[k]]] += values[k];
                } else {
                    positions[columns[k]] = count;
                    columns[count] = columns[k];
                    values[count++] = values[k];
                }
            }
        }
        starts[rowCount] = count;
        return new Rows(starts, columns, values);
    }

    /** Subtracts from each row the earlier row that leaves the fewest terms, and writes its index to {@code references}. */
    private static Rows subtractReferences(Rows rows, int columnCount, int[] references) {
        int entryCount = rows.starts[references.length];
        Rows result = new Rows(new int[rows.starts.length], new int[entryCount], new double[entryCount]);
        double[] dense = new double[columnCount];
        double[] magnitudes = new double[references.length];
        // The candidates are the last two rows that have an entry in the row's first or last column.
        int[] recentRows = new int[2 * columnCount];
        Arrays.fill(recentRows, TreeLayout.ZERO_SLOT);
        int count = 0;
        for (int row = 0; row < references.length; row++) {
            int from = rows.starts[row];
            int to = rows.starts[row + 1];
            for (int k = from; k < to; k++) {
                dense[rows.columns[k]] = rows.values[k];
                magnitudes[row] = Math.max(magnitudes[row], Math.abs(rows.values[k]));
            }
            int best = TreeLayout.ZERO_SLOT;
            int bestSaving = 0;
            for (int i = 0; i < 4 && from < to; i++) {
                int candidate = recentRows[2 * rows.columns[i < 2 ? from : to - 1] + i % 2];
                if (candidate != best && magnitudes[candidate] <= MAX_MAGNITUDE_RATIO * magnitudes[row]) {
                    int saving = countSavedTerms(rows, candidate, dense);
                    best = saving > bestSaving ? candidate : best;
                    bestSaving = Math.max(saving, bestSaving);
                }
            }
            references[row] = best;
            magnitudes[row] = Math.max(magnitudes[row], magnitudes[best]);
            for (int k = rows.starts[best]; k < rows.starts[best + 1]; k++) {
                int column = rows.columns[k];
                dense[column] = areEqual(dense[column], rows.values[k]) ? 0 : dense[column] - rows.values[k];
            }
            count = moveTerms(rows, row, dense, result, count);
            count = moveTerms(rows, best, dense, result, count);
            result.starts[row + 1] = count;
            for (int k = from; k < to; k++) {
                recentRows[2 * rows.columns[k] + 1] = recentRows[2 * rows.columns[k]];
                recentRows[2 * rows.columns[k]] = row;
            }
        }
        return result;
    }

    private static int countSavedTerms(Rows rows, int reference, double[] dense) {
        int saving = 0;
        for (int k = rows.starts[reference]; k < rows.starts[reference + 1]; k++) {
            double value = dense[rows.columns[k]];
            if (value == 0) {
                saving--;
            } else if (areEqual(value, rows.values[k])) {
                saving++;
            }
        }
        return saving;
    }

    /** Moves the nonzero terms in the columns of {@code row} from {@code dense} to {@code result}, and returns its size. */
    private static int moveTerms(Rows rows, int row, double[] dense, Rows result, int size) {
        int count = size;
        for (int k = rows.starts[row]; k < rows.starts[row + 1]; k++) {
            int column = rows.columns[k];
            if (dense[column] != 0) {
                result.columns[count] = column;
                result.values[count++] = dense[column];
                dense[column] = 0;
            }
        }
        return count;
    }

    private static boolean areEqual(double a, double b) {
        return Math.abs(a - b) <= EQUALITY_TOLERANCE * Math.abs(a);
    }
}
