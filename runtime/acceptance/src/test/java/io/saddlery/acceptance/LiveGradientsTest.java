package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import io.saddlery.api.Seat;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Live play from gradients, in games that also accept other live input. */
class LiveGradientsTest {
    private static Session startSession(String game, String learner) {
        return Saddlery.onClasspath().session("game: " + game + "\nlearners: [" + learner + "]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type: matrix, size: 2}", "{type: portfolio, assets: [a, b], manipulation: 0.01}"})
    void predictsTheLastGradientInOftpl(String game) {
        Session defaultGuess = startSession(game, "oftpl");
        Session lastGuess = startSession(game, "{type: oftpl, guess: last}");
        for (int round = 1; round <= 20; round++) {
            double[] gradient = {Math.sin(round), 1};
            defaultGuess.gradient(gradient, gradient);
            lastGuess.gradient(gradient, gradient);
            assertThat(defaultGuess.play(Seat.X).mean())
                    .containsExactly(lastGuess.play(Seat.X).mean());
        }
        assertThat(defaultGuess.play(Seat.X).mean()[0]).isGreaterThan(0.9);
    }

    @Test
    void rejectsALearnerThatNoInputSupports() {
        assertThatThrownBy(() -> startSession("quadratic", "agda"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("gradients are not enough");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{type: matrix, size: 2}", "{x: {type: simplex, dimension: 2}, y: {type: simplex, dimension: 2}}"
            })
    void playsRegretMatchingFromGradients(String game) {
        Session session = startSession(game, "prm+");
        session.gradient(new double[] {1, 0}, new double[] {1, 0});
        assertThat(session.play(Seat.X).mean()).containsExactly(0, 1);
        assertThat(session.play(Seat.Y).mean()).containsExactly(1, 0);
    }

    @Test
    void rejectsAGradientForOftplMixedAndContinues() {
        Session session = startSession("{type: matrix, size: 2}", "oftpl-mixed");
        assertThatThrownBy(() -> session.gradient(new double[2], new double[2]))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("send matrix");
        session.feed("matrix", new double[] {1, 0}, new double[] {0, 2});
        assertThat(session.round()).isEqualTo(2);
    }
}
