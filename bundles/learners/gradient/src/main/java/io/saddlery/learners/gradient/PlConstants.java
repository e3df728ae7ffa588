package io.saddlery.learners.gradient;

import io.saddlery.api.Capabilities;
import io.saddlery.api.curvature.TwoSidedPl;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import java.util.Optional;

/** The constants of a smooth two-sided PL game, and the step sizes and counts of OMMO's lemmas C.1 and C.2. */
record PlConstants(double muX, double muY, double smoothness) {
    static Optional<PlConstants> find(Capabilities game) {
        Optional<TwoSidedPl> pl = game.find(TwoSidedPl.KEY)
                .or(() ->
                        game.find(StronglyConvex.KEY).map(strong -> new TwoSidedPl(strong.lambda(), strong.lambda())));
        return game.find(Smooth.KEY)
                .filter(smooth -> smooth.exponent() == 1 && smooth.constant() > 0)
                .flatMap(smooth -> pl.map(mu -> new PlConstants(mu.muX(), mu.muY(), smooth.constant())));
    }

    /** The smoothness of max_y f(·, y). */
    private double computeEnvelopeSmoothness() {
        return smoothness + smoothness * smoothness / muY;
    }

    double computePracticalStepX() {
        return 1 / computeEnvelopeSmoothness();
    }

    /** μ₂²/(18L₁³), as in Yang, Kiyavash and He (2020); OMMO prints μ₂ for μ₂². */
    double computeTheoryStepX() {
        return square(muY / smoothness) / (18 * smoothness);
    }

    double computeStepY() {
        return 1 / smoothness;
    }

    /** Returns 1 − ρ, the minimum fraction of the potential that one pair of the theory's steps removes. */
    double computeRate() {
        return muX * computeTheoryStepX() / 2;
    }

    /** Returns K_t, given the gap and the potential a + b/10. OMMO's β lacks the factor 1/(2 min μ). */
    long countInnerSteps(double gap, double potential) {
        double crossTerm = 4 * square(smoothness * computeTheoryStepX());
        double beta = Math.max(
                        (crossTerm + 1) * square(computeEnvelopeSmoothness()) / muX,
                        10 * (crossTerm + 3) * square(smoothness) / muY)
                / Math.min(muX, muY);
        return Math.max(1, (long) Math.ceil(Math.log(gap / (4 * beta * potential)) / Math.log1p(-computeRate())));
    }

    private static double square(double value) {
        return value * value;
    }
}
