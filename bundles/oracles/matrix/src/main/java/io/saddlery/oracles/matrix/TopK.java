package io.saddlery.oracles.matrix;

import io.saddlery.api.RandomStream;
import java.util.Arrays;

/** Selects the k largest of many scores without sorting them all. */
final class TopK {
    private TopK() {}

    /** The indices of the {@code count} largest scores in descending order, compared in float32. */
    static int[] selectIndices(double[] scores, int count) {
        long[] keys = selectKeys(scores, count);
        Arrays.sort(keys);
        return toIndices(keys);
    }

    /** The same indices as {@link #selectIndices}, in any order. */
    static int[] selectUnordered(double[] scores, int count) {
        return toIndices(selectKeys(scores, count));
    }

    /** Keys are ordered by descending score and then by index, which is their low half. */
    private static long[] selectKeys(double[] scores, int count) {
        int resultCount = Math.min(count, scores.length);
        long[] keys = new long[Math.min(scores.length, 2 * resultCount + 32)];
        long threshold = Long.MAX_VALUE;
        int keyCount = 0;
        for (int i = 0; i < scores.length && resultCount > 0; i++) {
            int bits = Float.floatToRawIntBits((float) (0 - scores[i]));
            long key = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32 | i;
            if (key < threshold) {
                if (keyCount == keys.length) {
                    moveSmallestToFront(keys, keyCount, resultCount);
                    keyCount = resultCount;
                    threshold = keys[resultCount - 1];
                }
                keys[keyCount++] = key;
            }
        }
        if (keyCount > resultCount) {
            moveSmallestToFront(keys, keyCount, resultCount);
        }
        return Arrays.copyOf(keys, resultCount);
    }

    /** Quickselect (Hoare, 1961) among the first {@code length} keys. It leaves the largest selected key last among them. */
    private static void moveSmallestToFront(long[] keys, int length, int count) {
        RandomStream random = new RandomStream(0);
        for (int from = 0, to = length; to - from > 1; ) {
            swap(keys, from + random.nextInt(to - from), to - 1);
            int split = from;
            for (int i = from; i < to - 1; i++) {
                if (keys[i] < keys[to - 1]) {
                    swap(keys, i, split++);
                }
            }
            swap(keys, split, to - 1);
            from = split < count ? split + 1 : from;
            to = split >= count - 1 ? split : to;
        }
    }

    private static void swap(long[] keys, int first, int second) {
        long key = keys[first];
        keys[first] = keys[second];
        keys[second] = key;
    }

    private static int[] toIndices(long[] keys) {
        int[] indices = new int[keys.length];
        for (int k = 0; k < keys.length; k++) {
            indices[k] = (int) keys[k];
        }
        return indices;
    }
}
