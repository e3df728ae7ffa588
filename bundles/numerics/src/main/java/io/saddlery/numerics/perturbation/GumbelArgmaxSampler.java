package io.saddlery.numerics.perturbation;

/** The sampler for Gumbel noise. The rates are exactly a softmax, so the first proposal is always accepted. */
final class GumbelArgmaxSampler extends ArgmaxSampler {
    GumbelArgmaxSampler(int dimension) {
        super(dimension);
    }

    @Override
    int sampleArgmax(int first, long origin) {
        return first;
    }
}
