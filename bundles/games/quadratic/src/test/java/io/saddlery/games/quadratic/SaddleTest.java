package io.saddlery.games.quadratic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.RunFailure;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import org.junit.jupiter.api.Test;

class SaddleTest {
    private final Saddlery saddlery = Saddlery.onClasspath();

    @Test
    void findsAnInteriorSaddlePoint() {
        // x + y = 0.8 and x = y.
        Solution solution = solve("box, lower: -1, upper: 1", "{P: [[1]], A: [[1]], Q: [[1]], a: [-0.8]}");
        assertThat(solution.x().atom(0)[0]).isCloseTo(0.4, within(1e-15));
        assertThat(solution.y().atom(0)[0]).isCloseTo(0.4, within(1e-15));
        assertThat(solution.value().value()).isCloseTo(-0.16, within(1e-15));
        assertThat(solution.gap()).isLessThan(1e-14);
    }

    @Test
    void solvesABilinearGameOnFreeDomains() {
        Solution solution = solve("free", "{A: [[3]], a: [1], b: [-0.7]}");
        assertThat(solution.x().atom(0)[0]).isCloseTo(0.7 / 3, within(1e-15));
        assertThat(solution.y().atom(0)[0]).isCloseTo(-1.0 / 3, within(1e-15));
        assertThat(solution.value().certified()).isTrue();
        assertThat(solution.gap()).isLessThan(1e-14);
    }

    @Test
    void reportsMissingSaddlePoint() {
        assertThatThrownBy(() -> solve("free", "{Q: [[1]], a: [1]}"))
                .isInstanceOf(RunFailure.class)
                .hasMessageContaining("no saddle point");
    }

    private Solution solve(String domain, String phase) {
        return saddlery.game("{type: quadratic, x: {dimension: 1, type: %s}, y: {dimension: 1, type: %s}, phases: [%s]}"
                        .formatted(domain, domain, phase))
                .require(SaddleSolver.KEY)
                .solve(1, StopCriteria.EXACT);
    }
}
