package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.Seat;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Partitions one player's strategies into classes with identical payoffs. */
final class DistinctStrategies {
    private final Matrix matrix;
    private final Seat seat;
    private final int[] classOf;
    private final int[] classSizes;
    private final int[] representatives;

    DistinctStrategies(Matrix matrix, Seat seat) {
        this.matrix = matrix;
        this.seat = seat;
        classOf = new int[seat == Seat.X ? matrix.rows() : matrix.columns()];
        classSizes = new int[classOf.length];
        int[] firstMembers = new int[classOf.length];
        long[] hashes = hashStrategies();
        Map<Long, Integer> classByHash = new HashMap<>();
        for (int k = 0; k < classOf.length; k++) {
            long hash = hashes[k];
            Integer known = classByHash.get(hash);
            while (known != null && !haveEqualPayoffs(firstMembers[known], k)) {
                known = classByHash.get(++hash);
            }
            classOf[k] = known == null ? classByHash.size() : known;
            if (classSizes[classOf[k]]++ == 0) {
                firstMembers[classOf[k]] = k;
                classByHash.put(hash, classOf[k]);
            }
        }
        representatives = Arrays.copyOf(firstMembers, classByHash.size());
    }

    /** Whether a strategy with more than {@code minWeight} in {@code weights} has a duplicate. */
    static boolean hasDuplicateInSupport(Matrix matrix, Seat seat, double[] weights, double minWeight) {
        if (matrix instanceof Matrix.Dense(double[][] entries) && hasDistinctSamples(entries, seat)) {
            return false;
        }
        DistinctStrategies classes = new DistinctStrategies(matrix, seat);
        return IntStream.range(0, weights.length)
                .anyMatch(k -> weights[k] > minWeight && classes.classSizes[classes.classOf[k]] > 1);
    }

    /** Compares a few payoffs of each strategy, which saves a pass over most dense matrices. */
    private static boolean hasDistinctSamples(double[][] entries, Seat seat) {
        int count = seat == Seat.X ? entries.length : entries[0].length;
        int opposingCount = seat == Seat.X ? entries[0].length : entries.length;
        Set<Long> hashes = new HashSet<>();
        for (int k = 0; k < count; k++) {
            long hash = 0;
            for (int other = 0; other < opposingCount; other += 1 + opposingCount / 4) {
                hash += hashEntry(seat == Seat.X ? entries[k][other] : entries[other][k], other);
            }
            if (!hashes.add(hash)) {
                return false;
            }
        }
        return true;
    }

    private long[] hashStrategies() {
        long[] hashes = new long[classOf.length];
        boolean byRow = seat == Seat.X;
        for (int i = 0; i < matrix.rows(); i++) {
            switch (matrix) {
                case Matrix.Dense(double[][] entries) -> {
                    for (int j = 0; j < entries[i].length; j++) {
                        hashes[byRow ? i : j] += hashEntry(entries[i][j], byRow ? j : i);
                    }
                }
                case Matrix.Sparse(int _, int _, int[] starts, int[] indices, double[] values) -> {
                    for (int k = starts[i]; k < starts[i + 1]; k++) {
                        hashes[byRow ? i : indices[k]] += hashEntry(values[k], byRow ? indices[k] : i);
                    }
                }
            }
        }
        return hashes;
    }

    /** Zeros of either sign hash to 0, like the entries that a sparse matrix omits. */
    private static long hashEntry(double entry, int index) {
        long bits = Double.doubleToRawLongBits(entry);
        long mixed = ((bits ^ (bits >>> 32)) + index * 0x9e3779b97f4a7c15L) * 0xbf58476d1ce4e5b9L;
        return entry == 0 ? 0 : mixed ^ (mixed >>> 29);
    }

    private boolean haveEqualPayoffs(int first, int second) {
        return seat == Seat.X
                ? IntStream.range(0, matrix.columns())
                        .allMatch(j -> NormalisedMatrix.readEntry(matrix, first, j)
                                == NormalisedMatrix.readEntry(matrix, second, j))
                : IntStream.range(0, matrix.rows())
                        .allMatch(i -> NormalisedMatrix.readEntry(matrix, i, first)
                                == NormalisedMatrix.readEntry(matrix, i, second));
    }

    /** The first strategy of each class, ascending. */
    int[] getRepresentatives() {
        return representatives;
    }

    boolean hasDuplicates() {
        return representatives.length < classOf.length;
    }

    /** Divides each class's weight equally among its strategies. */
    double[] splitWeights(double[] classWeights) {
        return Arrays.stream(classOf)
                .mapToDouble(index -> classWeights[index] / classSizes[index])
                .toArray();
    }

    /** Gives each strategy the value of its class. */
    double[] expandValues(double[] classValues) {
        return Arrays.stream(classOf).mapToDouble(index -> classValues[index]).toArray();
    }
}
