package io.saddlery.games.quadratic;

import java.util.Optional;
import java.util.function.Consumer;

/** Reads the offsets q_t, from blocks while the rounds are consecutive. An instance belongs to one thread. */
final class OffsetReader {
    private final AffineRounds rounds;
    private final Optional<OffsetBlocks> blocks;
    private final Consumer<double[][]> blockCopier = this::copyBlock;
    private final int dimension;
    private final double[] single;

    /** The offsets of a block, one round after another. */
    private final double[] block;

    private long blockRound = -OffsetBlocks.LENGTH;
    private long lastRound = -1;
    private double[] values;
    private int start;

    OffsetReader(AffineRounds rounds, int dimension) {
        this.rounds = rounds;
        this.dimension = dimension;
        blocks = rounds.findOffsetBlocks();
        single = new double[dimension];
        block = new double[blocks.isPresent() ? OffsetBlocks.LENGTH * dimension : 0];
        values = single;
    }

    /** Makes q_t available in {@link #getValues} from {@link #getStart}, and returns the payoff at the origin. */
    double seek(long round) {
        if (round == lastRound + 1 && OffsetBlocks.startsBlock(round) && blocks.isPresent()) {
            blocks.get().readBlock(round, blockCopier);
            blockRound = round;
        }
        // Only the rounds of a sequence with blocks are known never to change.
        boolean repeated = round == lastRound && blocks.isPresent();
        lastRound = round;
        long index = round - blockRound;
        if (index >= 0 && index < OffsetBlocks.LENGTH) {
            values = block;
            start = (int) index * dimension;
            return 0;
        }
        values = single;
        start = 0;
        return repeated ? 0 : rounds.offset(round, single);
    }

    double[] getValues() {
        return values;
    }

    int getStart() {
        return start;
    }

    private void copyBlock(double[][] columns) {
        for (int i = 0; i < dimension; i++) {
            double[] column = columns[i];
            for (int k = 0; k < column.length; k++) {
                block[k * dimension + i] = column[k];
            }
        }
    }
}
