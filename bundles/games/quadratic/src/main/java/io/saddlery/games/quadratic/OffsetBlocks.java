package io.saddlery.games.quadratic;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * The offsets q_t of an oblivious sequence, in aligned blocks of rounds with one array for each coordinate. A loop over
 * a few coordinates costs more to enter than to run, so small games loop over the rounds of a block instead. The latest
 * block is cached, since a run's evaluators and sums read the same rounds. It is thread-safe.
 */
final class OffsetBlocks {
    /** The number of rounds in a block, a power of two. */
    static final int LENGTH = 256;

    /** Above this dimension a loop over the coordinates of one round is as fast. */
    static final int MAX_DIMENSION = 46;

    /** Computes a block, with the same bits as {@link AffineRounds#offset}. The payoff at the origin must be 0. */
    @FunctionalInterface
    interface Generator {
        void generateBlock(long firstRound, double[][] columns);
    }

    private final Generator generator;
    private final double[][] columns;
    private long cachedFirstRound;

    private OffsetBlocks(int dimension, Generator generator) {
        this.generator = generator;
        columns = new double[dimension][LENGTH];
    }

    static Optional<OffsetBlocks> createIfSmall(int dimension, Generator generator) {
        return dimension <= MAX_DIMENSION ? Optional.of(new OffsetBlocks(dimension, generator)) : Optional.empty();
    }

    static boolean startsBlock(long round) {
        return (round & (LENGTH - 1)) == 1;
    }

    /** Passes a block to {@code reader}, which must neither modify nor keep it. */
    synchronized void readBlock(long firstRound, Consumer<double[][]> reader) {
        if (firstRound != cachedFirstRound) {
            generator.generateBlock(firstRound, columns);
            cachedFirstRound = firstRound;
        }
        reader.accept(columns);
    }

    synchronized void invalidate() {
        cachedFirstRound = 0;
    }
}
