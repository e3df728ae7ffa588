package io.saddlery.numerics.perturbation;

/**
 * The sampler for exponential noise. With t = exp(−level), vertex i arrives at a time that is uniform on [0, 1/wᵢ]. Its
 * hazard rate wᵢ/(1 − wᵢt) is at most wᵢ/(1 − t), which is constant in the time scale −ln(1 − t).
 */
final class ExponentialArgmaxSampler extends ArgmaxSampler {
    ExponentialArgmaxSampler(int dimension) {
        super(dimension);
    }

    @Override
    int sampleArgmax(int first, long origin) {
        int vertex = first;
        double clock = 0;
        for (int word = 1; ; word += 3) {
            clock += Variates.toExponential(Variates.getWord(origin, word)) / totalWeight;
            double uniform = Variates.toUniform(Variates.getWord(origin, word + 1));
            if (uniform <= 1 - clock || isAccepted(uniform, weights[vertex], Math.exp(-clock))) {
                return vertex;
            }
            vertex = proposeVertex(Variates.toUniform(Variates.getWord(origin, word + 2)));
        }
    }

    private static boolean isAccepted(double uniform, double weight, double remainingTime) {
        return uniform * (1 - weight + weight * remainingTime) <= remainingTime;
    }
}
