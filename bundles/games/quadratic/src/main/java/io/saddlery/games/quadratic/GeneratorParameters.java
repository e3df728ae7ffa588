package io.saddlery.games.quadratic;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Param;
import io.saddlery.api.RandomStream;
import java.util.Optional;

/** The parameters from which a game or a variational inequality is generated. */
record GeneratorParameters(
        @Param(
                value =
                        "In a generated game, the fraction of the way to its next random waypoint that the solution moves in a"
                                + " round; 0.001 is a slow drift.",
                fallback = "0",
                min = 0,
                max = 1e6)
        double drift,

        @Param(
                value =
                        "In a generated game, the standard deviation of the uniform noise that is added independently in each round"
                                + " to every linear coefficient.",
                fallback = "0",
                min = 0)
        double noise,

        @Param(
                value =
                        "In a generated game, the number of times that the solution jumps, at even intervals over the experiment's rounds.",
                fallback = "0",
                min = 0)
        int switches,

        @Param(
                value =
                        "In a generated game, the strong convexity: the minimum eigenvalue of the symmetric part. Without"
                                + " it, 1; with 0 that part vanishes.",
                min = 0)
        Optional<Double> curvature,

        @Param(
                value = "In a generated game, the ratio of the maximum eigenvalue to the minimum. Without it, 4.",
                min = 1,
                max = 1e12)
        Optional<Double> condition,

        @Param(
                value =
                        "In a generated game, the spectral norm of the coupling: A, or the skew part of M. Without it, 1.",
                min = 0)
        Optional<Double> coupling,

        @Param(
                "Fixes the matrices and the path of the solution; the noise still differs between run seeds. Without it, each"
                        + " run seed has its own game.")
        Optional<Long> seed) {
    double minEigenvalue() {
        return curvature().orElse(1.0);
    }

    double maxEigenvalue() {
        return minEigenvalue() * condition().orElse(4.0);
    }

    double couplingNorm() {
        return coupling().orElse(1.0);
    }

    RandomStream createInstanceStream(Context context, String purpose) {
        return seed().map(seed -> new RandomStream(seed).child(purpose)).orElseGet(() -> context.random(purpose));
    }

    /** Rejects generator parameters, which would be ignored when phases are given. */
    void requireUnused() {
        rejectIfGiven("drift", drift() != 0);
        rejectIfGiven("noise", noise() != 0);
        rejectIfGiven("switches", switches() != 0);
        rejectIfGiven("curvature", curvature().isPresent());
        rejectIfGiven("condition", condition().isPresent());
        rejectIfGiven("coupling", coupling().isPresent());
        rejectIfGiven("seed", seed().isPresent());
    }

    private static void rejectIfGiven(String name, boolean given) {
        if (given) {
            throw BadInput.at(
                    name, "this applies only to a generated game, but 'phases' is given too; remove one or the other");
        }
    }
}
