package io.saddlery.numerics.perturbation;

import io.saddlery.api.RandomStream;

/**
 * The random source of one set of samples.
 *
 * @param stratified whether an oracle may use stratified sampling. The samples are then dependent, and only a
 *     randomly chosen one has the distribution of the noise.
 */
public record SampleSource(RandomStream random, int sampleCount, boolean stratified) {
    /** The start of a sample's random bits. The same {@code key} gives the same samples. */
    public long getSampleOrigin(long key, int sample) {
        return random.origin(key, sample);
    }
}
