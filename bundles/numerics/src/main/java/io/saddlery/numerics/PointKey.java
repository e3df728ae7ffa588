package io.saddlery.numerics;

import io.saddlery.api.RandomStream;
import org.jspecify.annotations.Nullable;

/** A point as a map key. It compares by value, and 0.0 equals −0.0. The array must not be modified afterwards. */
public final class PointKey {
    private final double[] point;
    private final int hash;

    public PointKey(double[] point) {
        this.point = point;
        hash = computeHash(point);
    }

    /** The array itself, not a copy. */
    public double[] getPoint() {
        return point;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof PointKey key) || key.point.length != point.length) {
            return false;
        }
        int i = 0;
        while (i < point.length && toBits(point[i]) == toBits(key.point[i])) {
            i++;
        }
        return i == point.length;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Round numbers end in zero bits, so the usual polynomial hash would map a grid to few buckets. */
    private static int computeHash(double[] point) {
        long hash = 0;
        for (double coordinate : point) {
            hash = (Long.rotateLeft(hash, 29) + toBits(coordinate)) * RandomStream.GAMMA;
        }
        return Long.hashCode(RandomStream.mix(hash));
    }

    private static long toBits(double coordinate) {
        return Double.doubleToLongBits(coordinate + 0.0);
    }
}
