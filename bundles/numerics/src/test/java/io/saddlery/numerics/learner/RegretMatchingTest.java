package io.saddlery.numerics.learner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RegretMatchingTest {
    @Test
    void changesOnlyTheGivenRange() {
        double[] strategy = {9, 0.5, 0.25, 0.25, 9};
        double[] regrets = {7, 7, 7, 7, 7};
        assertThat(RegretMatching.computeRegrets(strategy, new double[] {5, 2, 0, 1, 5}, 1, 4, regrets))
                .isEqualTo(1.25);
        assertThat(regrets).containsExactly(7, -0.75, 1.25, 0.25, 7);
        assertThat(RegretMatching.matchRegrets(regrets, 1, 4, strategy)).isTrue();
        assertThat(strategy).containsExactly(9, 0, 5.0 / 6, 1.0 / 6, 9);
    }

    @Test
    void equalLossesLeaveTheStrategyUnchanged() {
        double[] strategy = {0.1, 0.2, 0.7};
        double[] regrets = new double[3];
        RegretMatching.computeRegrets(strategy, new double[] {0.3, 0.3, 0.3}, 0, 3, regrets);
        assertThat(RegretMatching.matchRegrets(regrets, 0, 3, strategy)).isFalse();
        assertThat(strategy).containsExactly(0.1, 0.2, 0.7);
    }
}
