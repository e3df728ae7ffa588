package io.saddlery.games.quadratic;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * Consecutive rounds of weight 1 and of one phase, which a sum has accepted and will add as a block. A sum must get the
 * same bits from a block as from its single rounds, so that the time of a flush affects no result. Several threads may
 * flush at once, while none appends.
 */
final class PendingRounds {
    /** Adds the first {@code count} rounds of a block of offsets to the sum. */
    @FunctionalInterface
    interface BlockAdder {
        void addBlock(int phase, double[][] offsetColumns, int count);
    }

    private final Optional<OffsetBlocks> blocks;
    private final Consumer<double[][]> reader;
    private volatile boolean pending;
    private long firstRound;
    private int phase;
    private int count;

    /** The round that would continue the sequence, or 0; a sum that is read in every round never defers one. */
    private long nextRound;

    PendingRounds(Optional<OffsetBlocks> blocks, BlockAdder adder) {
        this.blocks = blocks;
        reader = columns -> adder.addBlock(phase, columns, count);
    }

    /**
     * Returns the round's index in the block, or −1 if the caller must add the round now. After it has stored the round's
     * data, the caller must call {@link #flushIfFull}.
     */
    int tryAppend(long round, int roundPhase) {
        boolean continues = round == nextRound && roundPhase == phase;
        if (continues && count > 0) {
            nextRound++;
            return count++;
        }
        flush();
        nextRound = round + 1;
        phase = roundPhase;
        if (!continues || !OffsetBlocks.startsBlock(round) || blocks.isEmpty()) {
            return -1;
        }
        firstRound = round;
        pending = true;
        return count++;
    }

    /** Adds a complete block before an evaluator replaces the cached offsets with the next block. */
    void flushIfFull() {
        if (count == OffsetBlocks.LENGTH) {
            addPendingRounds();
        }
    }

    /** Adds the pending rounds to the sum, which must call this before any other access to its terms. */
    void flush() {
        if (pending) {
            addPendingRounds();
        }
        if (nextRound != 0) {
            nextRound = 0;
        }
    }

    private synchronized void addPendingRounds() {
        if (pending) {
            blocks.orElseThrow().readBlock(firstRound, reader);
            count = 0;
            pending = false;
        }
    }
}
