package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.RandomStream;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.BatchPayoff;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Weighted (round, point) pairs, merged where both the round's label and the point agree. */
final class WeightedTerms implements Stateful {
    /** A term is removed when a subtraction leaves less than this fraction of the subtracted weight. */
    private static final double CANCELLATION_TOLERANCE = 1e-10;

    /** Fewer terms are faster to evaluate singly than as a batch. */
    private static final int MIN_BATCH_SIZE = 16;

    private static final int NONE = -1;
    private static final int BYTES_PER_TERM = 52;

    private final Game game;
    private final int dimension;
    private long[] rounds = new long[0];
    private long[] hashes = new long[0];
    private double[] weights = new double[0];
    private double[][] points = new double[0][];
    // A chained hash table of plain arrays, so that adding allocates only when it grows.
    private int[] bucketHeads = new int[0];
    private int[] next = new int[0];
    private int size;
    private long version;

    /** The version at the last change other than an appended term or a new weight. */
    private long reorderedVersion;

    WeightedTerms(Game game, int dimension) {
        this.game = game;
        this.dimension = dimension;
        grow();
    }

    int size() {
        return size;
    }

    long getRound(int term) {
        return rounds[term];
    }

    double getWeight(int term) {
        return weights[term];
    }

    double[] getPoint(int term) {
        return points[term];
    }

    double getTotalWeight() {
        return Vectors.sum(weights, size);
    }

    void add(long round, double[] point, double weight) {
        version++;
        long label = game.label(round);
        long hash = RandomStream.mix(label) * 31 + Arrays.hashCode(point);
        int term = bucketHeads[getBucket(hash)];
        while (term != NONE
                && !(hashes[term] == hash && game.label(rounds[term]) == label && Arrays.equals(points[term], point))) {
            term = next[term];
        }
        if (term == NONE) {
            term = append(round, hash, point);
        }
        weights[term] += weight;
        if (Math.abs(weights[term]) <= CANCELLATION_TOLERANCE * Math.abs(weight)) {
            remove(term);
        }
    }

    void clear() {
        reorderedVersion = ++version;
        while (size > 0) {
            bucketHeads[getBucket(hashes[--size])] = NONE;
        }
    }

    private int append(long round, long hash, double[] point) {
        if (size == rounds.length) {
            grow();
        }
        rounds[size] = round;
        hashes[size] = hash;
        weights[size] = 0;
        Vectors.copy(point, points[size]);
        link(size);
        return size++;
    }

    private void remove(int term) {
        reorderedVersion = version;
        unlink(term);
        int last = --size;
        if (term != last) {
            unlink(last);
            rounds[term] = rounds[last];
            hashes[term] = hashes[last];
            weights[term] = weights[last];
            Vectors.copy(points[last], points[term]);
            link(term);
        }
    }

    private int getBucket(long hash) {
        return (int) RandomStream.mix(hash) & (bucketHeads.length - 1);
    }

    private void link(int term) {
        int bucket = getBucket(hashes[term]);
        next[term] = bucketHeads[bucket];
        bucketHeads[bucket] = term;
    }

    private void unlink(int term) {
        int bucket = getBucket(hashes[term]);
        if (bucketHeads[bucket] == term) {
            bucketHeads[bucket] = next[term];
            return;
        }
        int before = bucketHeads[bucket];
        while (next[before] != term) {
            before = next[before];
        }
        next[before] = next[term];
    }

    private void grow() {
        int capacity = Math.max(2, 2 * size);
        if (!MemoryCheck.canAllocate(capacity * (BYTES_PER_TERM + 8.0 * dimension))) {
            throw new RunFailure("the game has no compact sum, and more than " + size + " distinct rounds do not fit"
                    + " in memory; play fewer rounds, or raise -Xmx in JAVA_OPTS");
        }
        rounds = Arrays.copyOf(rounds, capacity);
        hashes = Arrays.copyOf(hashes, capacity);
        weights = Arrays.copyOf(weights, capacity);
        points = Arrays.copyOf(points, capacity);
        for (int term = size; term < capacity; term++) {
            points[term] = new double[dimension];
        }
        next = new int[capacity];
        bucketHeads = new int[capacity];
        Arrays.fill(bucketHeads, NONE);
        for (int term = 0; term < size; term++) {
            link(term);
        }
    }

    /** Keeps a game's {@link BatchPayoff} up to date with the terms. Not thread-safe. */
    final class BatchView {
        private final @Nullable BatchPayoff batch;
        private boolean usable;
        private long loadedVersion = -1;
        private int loadedSize;

        BatchView(Capabilities capabilities, Key<BatchPayoff> key) {
            batch = capabilities.find(key).orElse(null);
        }

        /** Returns the batch of the current terms, or null if they must be evaluated singly. */
        @Nullable
        BatchPayoff findBatch() {
            if (batch == null || size < MIN_BATCH_SIZE) {
                return null;
            }
            if (loadedVersion != version) {
                usable = batch.setTerms(
                        rounds, weights, points, size, usable && loadedVersion >= reorderedVersion ? loadedSize : 0);
                loadedVersion = version;
                loadedSize = size;
            }
            return usable ? batch : null;
        }
    }

    @Override
    public void persist(State state) {
        int width = 2 + dimension;
        double[] table = new double[size * width];
        for (int term = 0; term < size; term++) {
            table[term * width] = (double) rounds[term];
            table[term * width + 1] = weights[term];
            System.arraycopy(points[term], 0, table, term * width + 2, dimension);
        }
        table = state.variableLengthArray("terms", table, table.length);
        if (state.isRestoring()) {
            clear();
            for (int row = 0; row + width <= table.length; row += width) {
                add((long) table[row], Arrays.copyOfRange(table, row + 2, row + width), table[row + 1]);
            }
        }
    }
}
