package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests mmflh and mmflh-causal on a coupled game with one switch. */
class ExpertsTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath().with(new CoinFlipLearner());

    private static RunResult runCoupledGame(String learner, int rounds) {
        return SADDLERY.run("""
                        game: %s
                        rounds: %d
                        checkpoints: 1
                        learners: [%s]
                        metrics: [dsp-regret, dual-gap, sasp-regret]
                        """.formatted(OnlineGames.formatCoupledGame(rounds), rounds, learner))
                .get(0);
    }

    @Test
    void dspRegretGrowsSlowerThanSquareRoot() {
        double shorter = runCoupledGame("mmflh", 4000).metric("dsp-regret").value();
        assertThat(runCoupledGame("mmflh", 16000).metric("dsp-regret").value())
                .isLessThan(2 * shorter)
                .isLessThan(20);
    }

    @Test
    void causalEnsembleTracksSwitchUnlikeItsBase() {
        RunResult causal = runCoupledGame("mmflh-causal", 4000);
        double baseGap = runCoupledGame("ogda", 4000).metric("dual-gap").value();
        assertThat(causal.identity().clairvoyant()).isFalse();
        assertThat(causal.metric("dual-gap").value()).isLessThan(baseGap / 10);
        assertThat(runCoupledGame("{type: mmflh-causal, score: gap}", 4000)
                        .metric("dual-gap")
                        .value())
                .isLessThan(baseGap / 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0e12", "1.0e-12"})
    void extremeRatesKeepWeightsFinite(String alpha) {
        RunResult run = runCoupledGame("{type: mmflh, alpha: " + alpha + "}", 600);
        assertThat(run.identity().clairvoyant()).isTrue();
        assertThat(run.metric("dsp-regret").value()).isBetween(0.0, 600.0);
    }

    @Test
    void reportsBoundOnlyUnderItsHypotheses() {
        assertThat(runCoupledGame("{type: mmflh, preset: theory}", 200)
                        .curve("sasp-regret")
                        .theorem())
                .isEqualTo("OMMO theorem B.3");
        for (String other : List.of(
                "alpha: 1",
                "preset: theory, base: {type: ogda, strong-convexity: 2}",
                "preset: theory, base: coin",
                "k: 2")) {
            assertThat(runCoupledGame("{type: mmflh, " + other + "}", 200)
                            .curve("sasp-regret")
                            .bound())
                    .as(other)
                    .isEmpty();
        }
    }

    /** With K = 4 and T = 200 there are 5 intervals, and each adds G²/λ with G² = 2L₀² and λ = 1. */
    @Test
    void cappedBaseStepAddsItsTermToTheBound() {
        double capped = runCoupledGame("{type: mmflh, preset: theory}", 200)
                .curve("sasp-regret")
                .bound()
                .orElseThrow();
        double theory = runCoupledGame("{type: mmflh, preset: theory, base: {type: ogda, preset: theory}}", 200)
                .curve("sasp-regret")
                .bound()
                .orElseThrow();
        double lipschitz = SADDLERY.game(OnlineGames.formatCoupledGame(200))
                .require(Lipschitz.KEY)
                .constant();
        assertThat(capped - theory).isCloseTo(5 * 2 * lipschitz * lipschitz, within(1e-8));
    }

    /** The mixed strategy loses ½ for each player, where its mean would lose 0, and min g′ is −0.32. */
    @Test
    void mixesExpertDistributionsInsteadOfAveraging() {
        RunResult run = runCoupledGame("{type: mmflh, base: coin}", 100);
        assertThat(run.played().mixed()).isPresent();
        assertThat(run.metric("dsp-regret").value()).isCloseTo(100 * (1 + 0.32), within(1e-9));
    }

    /** Plays −1 and 1 with equal probability, and does not support restart. */
    private static final class CoinFlipLearner implements SeatLearnerFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("coin", "Tosses a coin.");
        }

        @Override
        public SeatLearner create(Descriptor.None parameters, SeatContext context) {
            return new SeatLearner() {
                @Override
                public void play(Strategy out) {
                    out.clear();
                    out.add(new double[] {-1}, 0.5);
                    out.add(new double[] {1}, 0.5);
                }

                @Override
                public void update(SeatFeedback feedback) {}
            };
        }
    }
}
