package io.saddlery.learners.experts;

import io.saddlery.api.BadInput;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.StronglyConvex;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * OMMO's theorems B.2 and B.3. If g′_t is α-exp-concave, and a base learner's regret on it is at most B, then the
 * regret over a window that m experts cover is at most (m + 2) ln T/α + mB.
 */
record AdaptiveRegretBound(GapGame gapGame) {
    /** A computed constant may be one rounding error below the same number as typed. */
    private static final double ROUNDING_FACTOR = 1 + 1e-12;

    double computeTheoryAlpha() {
        double alpha = computeExpConcavity();
        if (alpha == 0 || Double.isInfinite(alpha)) {
            throw BadInput.at(
                    "preset",
                    "theory needs an exp-concave game, or a strongly convex-concave one on bounded domains; remove the preset");
        }
        return alpha;
    }

    /** A sum of two α-exp-concave functions is α/2-exp-concave. */
    private double computeExpConcavity() {
        double halved = gapGame.original()
                .find(ExpConcave.KEY)
                .map(expConcave -> expConcave.alpha() / 2)
                .orElse(0.0);
        return Math.max(
                halved,
                gapGame.findGradientBound()
                        .map(bound -> findLambda() / (bound * bound))
                        .orElse(0.0));
    }

    private double findLambda() {
        return gapGame.original()
                .find(StronglyConvex.KEY)
                .map(StronglyConvex::lambda)
                .orElse(0.0);
    }

    /** Reports the bound, if the rate and the base learner are those that a theorem needs. */
    void reportBound(LearnerContext.LearnerBuilder base, double alpha, int k, long horizon, LearnerContext context) {
        Optional<Double> gradientBound = gapGame.findGradientBound();
        if (gradientBound.isEmpty() || !(alpha <= ROUNDING_FACTOR * computeExpConcavity())) {
            return;
        }
        double logT = Math.log((double) horizon);
        // No window is longer than the run.
        double intervalCount = Math.ceil(logT / Math.log(k)) + 1;
        boolean newton = base.name().equals("ommns");
        OptionalDouble regret = newton
                ? computeOmmnsBound(base, gradientBound.get(), logT)
                : computeOgdaBound(base, gradientBound.get(), logT);
        // Earlier checkpoints are measured against a different z′ from the one that the experts were given.
        regret.ifPresent(baseRegret -> context.guarantee(
                "sasp-regret",
                newton ? "OMMO theorem B.2" : "OMMO theorem B.3",
                rounds -> rounds == horizon
                        ? (intervalCount + 2) * logT / alpha + intervalCount * baseRegret
                        : Double.POSITIVE_INFINITY));
    }

    private OptionalDouble computeOgdaBound(LearnerContext.LearnerBuilder base, double gradientBound, double logT) {
        Map<String, Object> parameters = base.parameters();
        Object given = parameters.get("strong-convexity");
        double usedLambda = given instanceof Number number ? number.doubleValue() : findLambda();
        // The default step is capped, which adds G²/λ to the base learner's bound.
        double constant = given != null || "theory".equals(parameters.get("preset")) ? 1 : 3;
        return base.name().equals("ogda") && usedLambda > 0 && usedLambda <= ROUNDING_FACTOR * findLambda()
                ? OptionalDouble.of(gradientBound * gradientBound / (2 * usedLambda) * (constant + logT))
                : OptionalDouble.empty();
    }

    private OptionalDouble computeOmmnsBound(LearnerContext.LearnerBuilder base, double gradientBound, double logT) {
        Map<String, Object> parameters = base.parameters();
        Optional<ExpConcave> expConcave = gapGame.original().find(ExpConcave.KEY);
        if (expConcave.isEmpty()
                || !"theory".equals(parameters.get("preset"))
                || "joint".equals(parameters.get("blocks"))
                || parameters.get("gamma") != null
                || parameters.get("epsilon") != null) {
            return OptionalDouble.empty();
        }
        Domain jointDomain = Product.of(gapGame.x(), gapGame.y());
        return OptionalDouble.of((1 / expConcave.get().alpha() + gradientBound * jointDomain.diameter())
                * (jointDomain.dimension() * logT + 1));
    }
}
