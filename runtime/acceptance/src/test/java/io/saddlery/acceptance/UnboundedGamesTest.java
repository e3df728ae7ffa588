package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Figure;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Saddlery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games on free domains or with poles, where a minimum need not exist. */
class UnboundedGamesTest {
    private final Saddlery engine = Saddlery.onClasspath();

    private Answer solve(String game) {
        return engine.solve("game: " + game, StopCriteria.of(1e-6));
    }

    /** With s = x₁ + x₂, f = ½s² + sy − ½y² + x₁ + slope · x₂, which falls for ever at a fixed s unless slope is 1. */
    private static String formatSingularGame(double slope) {
        return "{type: quadratic, x: {type: free, dimension: 2}, y: {type: free, dimension: 1},"
                + " phases: [{P: [[1, 1], [1, 1]], A: [[1], [1]], Q: [[1]], a: [1, " + slope + "]}]}";
    }

    @Test
    void certifiesSingularGameValue() {
        Figure value = solve(formatSingularGame(1)).solution().value();
        assertThat(value.certified()).isTrue();
        assertThat(value.value()).isCloseTo(-0.25, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 3, 1.01})
    void rejectsGameWithUnboundedDirection(double slope) {
        assertThatThrownBy(() -> solve(formatSingularGame(slope))).hasMessageContaining("no saddle point");
    }

    @Test
    void rejectsNonconvexGameOnFreeDomains() {
        String free = "{type: free, dimension: 1}";
        assertThatThrownBy(() -> solve("{type: formula, x: " + free + ", y: " + free + ", payoff: sin(x * y)}"))
                .hasMessageContaining("bound them");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "linear-quadratic",
                "{type: bilinear, x: {type: free, dimension: 1}, y: {type: box, dimension: 1}}"
            })
    void rejectsMixedLearnerOnUnboundedDomain(String game) {
        assertThatThrownBy(() -> engine.run("game: " + game + "\nlearners: [oftpl-mixed]"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is unbounded");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 / (x - 0.3137)", "1e-9 / x + (x - 0.9)^2", "1e-9 / x - 3 * x^2 - x"})
    void reportsInfiniteBoundNearPole(String loss) {
        String unit = "{type: box, dimension: 1, lower: -1, upper: 1}";
        Figure regret = engine.run("{game: {type: formula, x: " + unit + ", y: " + unit + ", payoff: " + loss + "},"
                        + " rounds: 1, metrics: [regret-x], learners: [{type: uniform, start: {x: [0.9]}}]}")
                .get(0)
                .metric("regret-x");
        assertThat(regret.upper()).isInfinite();
    }
}
