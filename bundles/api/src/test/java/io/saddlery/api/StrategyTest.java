package io.saddlery.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class StrategyTest {
    @Test
    void copiesItsArguments() {
        double[] point = {1, 2};
        Strategy strategy = Strategy.pure(point);
        Strategy copy = strategy.copy();
        point[0] = 9;
        strategy.atom(0)[1] = 7;

        assertThat(strategy.atom(0)).containsExactly(1, 7);
        assertThat(copy.atom(0)).containsExactly(1, 2);
    }

    @Test
    void distinguishesAPointFromADistributionWithOneAtom() {
        Strategy strategy = Strategy.pure(1);
        assertThat(strategy.isDistribution()).isFalse();
        strategy.clear();
        strategy.add(new double[] {1}, 1);

        assertThat(strategy.isPure()).isTrue();
        assertThat(strategy.copy().isDistribution()).isTrue();
    }

    @Test
    void settingAStrategyToItselfChangesNothing() {
        Strategy strategy = Strategy.pure(3, 4);
        strategy.set(strategy);

        assertThat(strategy.mean()).containsExactly(3, 4);
    }

    @Test
    void rejectsAPointOfAnotherDimension() {
        assertThatThrownBy(() -> new Strategy(2).set(new double[3]))
                .isInstanceOf(RunFailure.class)
                .hasMessage("a point has 3 coordinates where the domain has 2");
    }
}
