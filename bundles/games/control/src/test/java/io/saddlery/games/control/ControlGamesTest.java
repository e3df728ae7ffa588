package io.saddlery.games.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import java.util.List;
import org.junit.jupiter.api.Test;

class ControlGamesTest {
    private final Saddlery saddlery = Saddlery.onClasspath();

    @Test
    void solvesThePublishedGame() {
        Solution solution =
                saddlery.game("linear-quadratic").require(SaddleSolver.KEY).solve(1, StopCriteria.EXACT);
        assertThat(solution.value().value()).isCloseTo(43.240991, within(1e-6));
        assertThat(solution.gap()).isLessThan(1e-9);
    }

    @Test
    void gradientsMatchDifferences() {
        for (String type : List.of("linear-quadratic", "lqr-imitation")) {
            Capabilities capabilities = saddlery.game("{type: " + type + ", drift: 0.01, period: 7}");
            Payoff payoff = capabilities.require(Payoff.KEY);
            Game game = capabilities.require(Game.KEY);
            double[][] z = {game.start(Seat.X), game.start(Seat.Y)};
            z[0][1] -= 0.2;
            z[1][0] += 0.1;
            double[][] gradient = {z[0].clone(), z[1].clone()};
            payoff.gradient(3, z[0], z[1], gradient[0], gradient[1]);
            for (int seat = 0; seat < 2; seat++) {
                for (int i = 0; i < z[seat].length; i++) {
                    z[seat][i] += 1e-5;
                    double above = payoff.value(3, z[0], z[1]);
                    z[seat][i] -= 2e-5;
                    double below = payoff.value(3, z[0], z[1]);
                    z[seat][i] += 1e-5;
                    assertThat(gradient[seat][i]).isCloseTo((above - below) / 2e-5, within(1e-5));
                }
            }
        }
    }

    @Test
    void descentAgreesWithTheRiccatiResponse() {
        Capabilities game = saddlery.game("linear-quadratic");
        LossSum sum = game.require(LossSum.X);
        sum.add(1, Strategy.pure(-0.1, -0.1, 0), 3);
        BestResponse response = game.of(sum.total()).require(BestResponse.KEY);
        Figure exact = response.computeMinimum(new double[] {-1, -1, 0});
        assertThat(exact.certified()).isTrue();
        assertThat(response.minimise(new double[3], new double[] {-1, -1, 0})).isCloseTo(exact.value(), within(1e-7));
        assertThat(response.isCertified()).isFalse();
    }

    @Test
    void reportsMissingSaddlePointForSmallRv() {
        SaddleSolver solver =
                saddlery.game("{type: linear-quadratic, Rv: [[0.001]]}").require(SaddleSolver.KEY);
        assertThatThrownBy(() -> solver.solve(1, StopCriteria.EXACT)).hasMessageContaining("no saddle point");
    }

    @Test
    void rejectsInvalidSystems() {
        assertThatThrownBy(() -> saddlery.game(
                        "{type: linear-quadratic, B: [[0], [0], [1]], A: [[2, 0, 0], [0, 0, 0], [0, 0, 0]]}"))
                .hasMessageContaining("no policy can stabilise");
        assertThatThrownBy(() -> saddlery.game("{type: linear-quadratic, C: [[1]]}"))
                .hasMessageContaining("3 rows");
        assertThatThrownBy(() -> saddlery.game("{type: lqr-imitation, expert: [[0, 0, 0]]}"))
                .hasMessageContaining("unstable");
    }
}
