package io.saddlery.api;

import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * A reproducible random number generator with random access by round and sample. Draws that follow a {@link #seek}
 * depend neither on threads nor on earlier draws. An instance is not thread-safe.
 *
 * <p>The algorithm is SplitMix64 (Steele, Lea and Flood, 2014): draw i, from 1, is {@code mix(origin + i * GAMMA)}.
 */
public final class RandomStream implements RandomGenerator, Stateful {
    /** The increment of SplitMix64: 2⁶⁴ divided by the golden ratio. */
    public static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final long key;
    private final Consumer<RandomStream> childListener;
    private long position;
    private double spareGaussian = Double.NaN;

    /**
     * Creates a stream.
     *
     * @param seed any value; equal seeds give equal streams
     */
    public RandomStream(long seed) {
        this(mix(seed + GAMMA), _ -> {});
    }

    private RandomStream(long key, Consumer<RandomStream> childListener) {
        this.key = key;
        this.childListener = childListener;
        position = key;
    }

    /**
     * Derives an independent stream. It does not depend on this stream's position.
     *
     * @param purpose distinguishes the children of one stream; equal purposes give equal streams
     * @return a new stream at its initial position
     */
    public RandomStream child(String purpose) {
        long hash = key;
        for (int i = 0; i < purpose.length(); i++) {
            hash = mix(hash + GAMMA) ^ purpose.charAt(i);
        }
        RandomStream child = new RandomStream(mix(hash + GAMMA), childListener);
        childListener.accept(child);
        return child;
    }

    /**
     * Creates an equal stream that reports its descendants, so that the engine can save every stream of a plug-in.
     *
     * @param listener receives each stream that {@link #child} creates from the result or from its descendants
     * @return a new stream with this stream's {@link #key}, at its initial position
     */
    public RandomStream withChildListener(Consumer<RandomStream> listener) {
        return new RandomStream(key, listener);
    }

    /** {@return the identifier of this stream's sequence, which the seed and the purposes of its ancestors determine} */
    public long key() {
        return key;
    }

    /**
     * Computes the position at which a sample's draws start, for kernels that generate them in vector lanes.
     *
     * @param round the round
     * @param sample the index of the sample within the round
     * @return the origin in the formula of the class comment
     */
    public long origin(long round, long sample) {
        return mix(mix(key + round * GAMMA) + sample * GAMMA);
    }

    /**
     * Moves to the first draw of a sample.
     *
     * @param round the round
     * @param sample the index of the sample within the round
     */
    public void seek(long round, long sample) {
        position = origin(round, sample);
        spareGaussian = Double.NaN;
    }

    @Override
    public long nextLong() {
        position += GAMMA;
        return mix(position);
    }

    /** Uses Marsaglia's polar method, because the JDK's own sampler differs between releases. */
    @Override
    public double nextGaussian() {
        if (!Double.isNaN(spareGaussian)) {
            double spare = spareGaussian;
            spareGaussian = Double.NaN;
            return spare;
        }
        while (true) {
            double u = 2 * nextDouble() - 1;
            double v = 2 * nextDouble() - 1;
            double squaredNorm = u * u + v * v;
            if (squaredNorm > 0 && squaredNorm < 1) {
                double scale = Math.sqrt(-2 * Math.log(squaredNorm) / squaredNorm);
                spareGaussian = v * scale;
                return u * scale;
            }
        }
    }

    @Override
    public double nextExponential() {
        return -Math.log(1 - nextDouble());
    }

    /** Saves or restores the position, as one array of finite numbers named {@code position}. */
    @Override
    public void persist(State state) {
        boolean hasSpare = !Double.isNaN(spareGaussian);
        // A double holds 53 bits, so the position is stored in two halves.
        double[] fields = {(int) (position >> 32), (int) position, hasSpare ? 1 : 0, hasSpare ? spareGaussian : 0};
        state.array("position", fields);
        position = (long) fields[0] << 32 | Integer.toUnsignedLong((int) fields[1]);
        spareGaussian = fields[2] == 0 ? Double.NaN : fields[3];
    }

    /**
     * Applies the output function of SplitMix64, which is a bijection.
     *
     * @param bits any value
     * @return its hash
     */
    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
