package io.saddlery.numerics.perturbation;

import io.saddlery.api.Key;
import io.saddlery.numerics.Vectors;
import java.util.Locale;

/** The distributions of the perturbation σ, at scale η = 1. A perturbed leader minimises ⟨cost − ησ, ·⟩. */
public enum Noise {
    /** Uniform in the ball of radius 1 + 1/d, so that its mean norm is 1. */
    BALL {
        @Override
        public void draw(long origin, double[] out) {
            GAUSSIAN.draw(origin, out);
            double root = 1.0 / out.length;
            double radius = (1 + root) * Math.pow(Variates.toUniform(Variates.getWord(origin, out.length)), root);
            Vectors.scale(radius / Vectors.norm(out), out);
        }
    },
    /** Uniform on [0, 1] in each coordinate. */
    CUBE {
        @Override
        public void draw(long origin, double[] out) {
            for (int i = 0; i < out.length; i++) {
                out[i] = Variates.toUniform(Variates.getWord(origin, i));
            }
        }
    },
    EXPONENTIAL {
        @Override
        public void draw(long origin, double[] out) {
            for (int i = 0; i < out.length; i++) {
                out[i] = Variates.toExponential(Variates.getWord(origin, i));
            }
        }
    },
    /** The negated exponential, which only increases costs. */
    TOLL {
        @Override
        public void draw(long origin, double[] out) {
            EXPONENTIAL.draw(origin, out);
            Vectors.scale(-1, out);
        }
    },
    GAUSSIAN {
        @Override
        public void draw(long origin, double[] out) {
            for (int i = 0; i < out.length; i++) {
                out[i] = Variates.toGaussian(Variates.getWord(origin, i));
            }
        }
    },
    GUMBEL {
        @Override
        public void draw(long origin, double[] out) {
            EXPONENTIAL.draw(origin, out);
            for (int i = 0; i < out.length; i++) {
                out[i] = -Math.log(out[i]);
            }
        }
    };

    /** Offered by a domain on which one distribution works much better than the default. */
    public static final Key<Noise> PREFERRED = Key.of(Noise.class, "a preferred noise distribution");

    /**
     * Writes one perturbation, which depends only on {@code origin}. Thread-safe.
     *
     * @param origin from {@link RandomStream#origin}
     */
    public abstract void draw(long origin, double[] out);

    /** Writes cost − ησ to {@code out}, which must not be {@code cost}. */
    public void perturb(long origin, double eta, double[] cost, double[] out) {
        draw(origin, out);
        for (int i = 0; i < out.length; i++) {
            out[i] = cost[i] - eta * out[i];
        }
    }

    /** The name in experiment files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
