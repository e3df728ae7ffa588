package io.saddlery.learners.experts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Tests the experts' expiry schedule and weights. */
class EnsembleTest {
    @Test
    void computesExpiryRoundFromSmallestNonDividingPower() {
        assertThat(LongStream.of(1, 9, 10, 11, 90, 100, 480, 486)
                        .map(creationRound -> Ensemble.computeExpiryRound(creationRound, 10)))
                .containsExactly(10L, 10L, 100L, 20L, 100L, 1000L, 500L, 490L);
    }

    @Test
    void renormalisesRemainingWeightsAfterUnderflow() {
        ExpertWeights weights = new ExpertWeights(Optional.of(1.0));
        weights.addExpert(2);
        weights.applyLosses(new double[] {0, 5000}, 0);
        weights.addExpert(3);
        assertThat(weights.getWeight(1)).isZero();
        weights.removeExpert(2);
        weights.removeExpert(0);
        weights.addExpert(4);
        assertThat(weights.getWeight(0)).isCloseTo(0.75, within(1e-12));
        assertThat(weights.getWeight(1)).isEqualTo(0.25);
    }
}
