package io.saddlery.acceptance;

import static io.saddlery.acceptance.OnlineGames.FREE_DOMAIN;
import static io.saddlery.acceptance.OnlineGames.SADDLERY;
import static io.saddlery.acceptance.OnlineGames.formatBox;
import static io.saddlery.acceptance.OnlineGames.formatCoupledGame;
import static io.saddlery.acceptance.OnlineGames.formatPhase;
import static io.saddlery.acceptance.OnlineGames.formatQuadratic;
import static io.saddlery.acceptance.OnlineGames.measureMetric;
import static io.saddlery.acceptance.OnlineGames.runLearner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.curvature.TwoSidedPl;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.run.RunResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** One test for each correction in docs/ommo-paper.md: what is printed fails, and what replaces it holds. */
class PaperCorrectionsTest {
    @Test
    void averagePlayMissesSaddlePointOfDriftingGame() {
        for (int rounds : new int[] {2000, 32000}) {
            String game = formatQuadratic(
                    formatBox(1), formatPhase(rounds / 2, 1, 1, 0, 0), formatPhase(rounds / 2, 1, 1, 0, -1));
            RunResult run = runLearner(game, rounds, "ogda", "saddle-distance, sdual-gap");
            assertThat(run.metric("saddle-distance").value()).isCloseTo(Math.log(2) / 2, within(1e-3));
            assertThat(run.metric("sdual-gap").value()).isLessThan(0.5);
        }
    }

    @Test
    void newtonStepsAreScaleFreeOnlyIfTheFirstMatrixScales() {
        Function<Double, String> game = scale -> formatQuadratic(formatBox(1), formatPhase(1, scale, 1, 1, -0.8));
        String theory = "{type: ommns, preset: theory}";
        assertThat(measureMetric(game.apply(0x1p-20), 200, theory, "saddle-distance"))
                .isCloseTo(measureMetric(game.apply(1.0), 200, theory, "saddle-distance"), within(1e-9));
        String printed = "{type: ommns, blocks: joint, epsilon: 1, gamma: %s}";
        assertThat(measureMetric(game.apply(1.0), 200, printed.formatted(0.05), "saddle-distance"))
                .isLessThan(0.1);
        // With γ scaled as the theorem asks, the play stays at the origin, √0.32 from z′.
        assertThat(measureMetric(game.apply(0x1p-20), 200, printed.formatted(0.05 * 0x1p20), "saddle-distance"))
                .isGreaterThan(0.56);
    }

    @Test
    void expertsThatLearnFromThePayoffHaveLinearRegret() {
        assertThat(computeReferenceRegret(1000, 1)).isCloseTo(172, within(1.0));
        assertThat(computeReferenceRegret(4000, 1)).isCloseTo(653, within(1.0));
        String learner = "{type: mmflh, k: 4, alpha: 1, warm-start: false}";
        assertThat(measureMetric(formatCoupledGame(4000), 4000, learner, "dsp-regret"))
                .isCloseTo(computeReferenceRegret(4000, 0), within(1e-8))
                .isLessThan(20);
    }

    /** Algorithm 5 with K = 4 and α = 1 on the coupled game, where z′ = 0. Experts that get g′ see no coupling. */
    private static double computeReferenceRegret(int rounds, double coupling) {
        final class Expert {
            int creationRound;
            int expiryRound;
            double weight;
            double x;
            double y;
        }
        List<Expert> experts = new ArrayList<>();
        double regret = 0;
        for (int round = 1; round <= rounds; round++) {
            int t = round;
            experts.removeIf(expert -> expert.expiryRound <= t);
            double total = experts.stream().mapToDouble(expert -> expert.weight).sum();
            experts.forEach(expert -> expert.weight *= (1 - 1.0 / t) / total);
            Expert newExpert = new Expert();
            int power = 4 << (Integer.numberOfTrailingZeros(t) / 2 * 2);
            newExpert.creationRound = t;
            newExpert.expiryRound = (t / power + 1) * power;
            newExpert.weight = experts.isEmpty() ? 1 : 1.0 / t;
            experts.add(newExpert);
            double a = t <= rounds / 2 ? -0.8 : 0.8;
            double x = experts.stream()
                    .mapToDouble(expert -> expert.weight * expert.x)
                    .sum();
            double y = experts.stream()
                    .mapToDouble(expert -> expert.weight * expert.y)
                    .sum();
            regret += ((x + a) * (x + a) + y * y) / 2;
            for (Expert expert : experts) {
                expert.weight *= Math.exp(-((expert.x + a) * (expert.x + a) + expert.y * expert.y) / 2);
                double step = 1.0 / (t - expert.creationRound + 1);
                double nextX = expert.x - step * (expert.x + coupling * expert.y + a);
                expert.y = Math.max(-1, Math.min(1, expert.y - step * (expert.y - coupling * expert.x)));
                expert.x = Math.max(-1, Math.min(1, nextX));
            }
        }
        return regret;
    }

    @Test
    void onlyActiveExpertHasAllTheWeight() {
        String learner = "{type: mmflh, k: 4, warm-start: false, start: {x: [0.5], y: [-0.25]}}";
        RunResult run = runLearner(formatCoupledGame(64), 64, learner, "path-length");
        assertThat(run.last().x()).containsExactly(0.5);
        assertThat(run.last().y()).containsExactly(-0.25);
    }

    @Test
    void onlyHindsightGivesSmallDspRegretInCoupledGames() {
        int rounds = 3200;
        String constantGame = formatQuadratic(formatBox(2), formatPhase(rounds, 1, 1, 1, -1));
        String switchingGame = formatQuadratic(
                formatBox(2), formatPhase(rounds / 2, 1, 1, 1, -1), formatPhase(rounds / 2, 1, 1, 1, 1));
        ToDoubleFunction<String> worstRegret = learner -> Math.max(
                measureMetric(constantGame, rounds, learner, "dsp-regret"),
                measureMetric(switchingGame, rounds, learner, "dsp-regret"));
        for (String causal : List.of("ogda", "agda", "mmflh-causal", "follow-the-leader")) {
            assertThat(worstRegret.applyAsDouble(causal)).as(causal).isGreaterThanOrEqualTo(rounds / 32.0);
        }
        assertThat(worstRegret.applyAsDouble("mmflh")).isLessThan(rounds / 100.0);
    }

    @Test
    void viNewtonEqualsBlockLra() {
        String game = "{type: quadratic, x: {type: simplex, dimension: 3}, y: {type: ball, dimension: 2}, drift: 0.05}";
        RunResult split =
                runLearner(game, 60, "{type: vi-newton, split: [3, 2], gamma: 0.5, epsilon: 2}", "path-length");
        RunResult blocks = runLearner(game, 60, "{type: lra, matrix: blocks, gamma: 0.5, epsilon: 2}", "path-length");
        assertThat(split.last().x()).containsExactly(blocks.last().x(), within(1e-10));
        assertThat(split.last().y()).containsExactly(blocks.last().y(), within(1e-10));
    }

    @Test
    void printedAlternatingStepDivergesOnSmallPayoffs() {
        double mu = 1e-3;
        String game = formatQuadratic(FREE_DOMAIN, formatPhase(1, mu, 1, 0, -1));
        String printed =
                "{type: agda, inner-steps: 1, step-x: %s, step-y: %s}".formatted(mu / (18 * mu * mu * mu), 1 / mu);
        assertThat(Math.abs(runLearner(game, 10, printed, "path-length").last().x()[0]))
                .isGreaterThan(1e10);
        assertThat(runLearner(game, 10, "{type: agda, preset: theory}", "path-length")
                        .last()
                        .x())
                .containsExactly(new double[] {1}, within(1e-6));
    }

    /** The printed count depends on the scale, through β; the corrected one does not, and goes far past a quarter. */
    @Test
    void correctedInnerStepCountIsScaleFreeAndConservative() {
        Function<Double, String> game = scale -> formatQuadratic(FREE_DOMAIN, formatPhase(1, scale, 1, 0, -1));
        String theory = "{type: agda, preset: theory}";
        double[] play =
                runLearner(game.apply(1.0), 2, theory, "path-length").last().x();
        assertThat(runLearner(game.apply(0x1p-20), 2, theory, "path-length")
                        .last()
                        .x())
                .containsExactly(play, within(1e-15));
        assertThat(Math.abs(1 - play[0])).isBetween(1e-12, 1e-3);
    }

    @Test
    void variationIsSumOfMaximaWithFactorFourThirds() {
        String game = formatQuadratic(formatBox(1), formatPhase(1, 1, 1, 1, -0.8), formatPhase(1, 1, 1, 1, 0.8));
        RunResult run = runLearner(game, 201, "agda", "dual-gap, dynamic-gap-variation");
        double first = measureMetric(game, 1, "agda", "dual-gap");
        // Round 201 is round 1 again, so the maximum of the sum is 0 and the printed bound is 2 g*₁(z₁).
        assertThat(run.metric("dual-gap").value())
                .isGreaterThan(50 * first)
                .isLessThanOrEqualTo(
                        4 * (first + run.metric("dynamic-gap-variation").value()) / 3);
        // With a step that just quarters the gap of a fixed game, the factor is reached.
        String fixed = formatQuadratic(FREE_DOMAIN, formatPhase(1, 1, 1, 0, -1));
        assertThat(measureMetric(fixed, 40, "{type: agda, step-x: 0.5, step-y: 0.5}", "dual-gap"))
                .isCloseTo(4 * 0.5 / 3, within(1e-12));
    }

    @Test
    void plConstantEqualsStrongConvexity() {
        double lambda = 0.1;
        Capabilities game = SADDLERY.game(formatQuadratic(FREE_DOMAIN, formatPhase(1, lambda, 1, 0, 0)));
        double[] gx = new double[1];
        double[] one = {1};
        double[] zero = {0};
        Payoff payoff = game.require(Payoff.KEY);
        payoff.gradient(1, one, zero, gx, new double[1]);
        double largestMu = gx[0] * gx[0] / (2 * payoff.value(1, one, zero));
        assertThat(game.require(TwoSidedPl.KEY).muX())
                .isCloseTo(largestMu, within(1e-12))
                .isLessThan(1 / (2 * lambda));
    }

    @Test
    void logarithmicBoundNeedsItsConstantTerm() {
        RunResult run = runLearner(formatQuadratic(formatBox(1), formatPhase(1, 1, 1, 0, -1)), 1, "ogda", "sdual-gap");
        // The printed bound is 0 here, since ln 1 is.
        assertThat(run.metric("sdual-gap").value())
                .isCloseTo(0.5, within(1e-12))
                .isLessThan(run.curve("sdual-gap").bound().orElseThrow());
    }

    @Test
    void dspRegretEqualsTheDualGapOnlyWithoutCoupling() {
        String separable = formatQuadratic(formatBox(1), formatPhase(50, 1, 1, 0, -0.8), formatPhase(50, 1, 1, 0, 0.8));
        assertThat(measureMetric(separable, 100, "ogda", "dual-gap"))
                .isCloseTo(measureMetric(separable, 100, "ogda", "dsp-regret"), within(1e-10));
        assertThat(measureMetric(formatCoupledGame(1000), 1000, "mmflh", "dual-gap"))
                .isGreaterThan(10 * measureMetric(formatCoupledGame(1000), 1000, "mmflh", "dsp-regret"));
    }

    @Test
    void noLearnerHasSmallNashAndIndividualRegretOnBothSequences() {
        int rounds = 2000;
        List<String> games = List.of("{type: incompatibility, sequence: 1}", "{type: incompatibility, sequence: 2}");
        assertThat(games.stream()
                        .mapToDouble(game -> SADDLERY.solve("game: " + game + "\nrounds: " + rounds, StopCriteria.EXACT)
                                        .solution()
                                        .value()
                                        .value()
                                / rounds)
                        .toArray())
                .containsExactly(new double[] {3.0 / 8, 5.0 / 8}, within(1e-9));
        for (String learner : List.of("ogda", "ommns", "mmflh-causal", "follow-the-leader")) {
            double worstRegret = games.stream()
                    .map(game -> runLearner(game, rounds, learner, "sne-regret, regret-y"))
                    .mapToDouble(run -> run.metric("sne-regret").value()
                            + run.metric("regret-y").value())
                    .max()
                    .orElseThrow();
            assertThat(worstRegret).as(learner).isGreaterThanOrEqualTo(0.032 * rounds);
        }
    }
}
