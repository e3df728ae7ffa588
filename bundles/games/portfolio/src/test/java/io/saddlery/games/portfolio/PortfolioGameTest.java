package io.saddlery.games.portfolio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.formats.PriceJumps;
import io.saddlery.numerics.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortfolioGameTest {
    private static final double[][] DAYS = {{1.1, 0.9, 1}, {0.8, 1.2, 1.05}, {1.3, 0.7, 0.95}, {0.9, 1.15, 1}};
    private static final double[] X = {0.2, 0.3, 0.5};
    private static final double[] Y = {1.05, 0.9, 1.05};
    private static final double[] ONES = {1, 1, 1};

    @TempDir
    Path directory;

    private Capabilities createGame(double spread) throws IOException {
        return TestMarkets.SADDLERY.game(TestMarkets.writeGame(directory, DAYS, spread));
    }

    @Test
    void matchesPayoffFormulaAndLipschitzBound() throws IOException {
        Capabilities game = createGame(0.1);
        for (double[] y : List.of(Y, ONES)) {
            double[][] expected = new double[2][3];
            double[][] actual = new double[2][3];
            TestMarkets.addGradients(DAYS[2], X, y, expected[0], expected[1]);
            game.require(Payoff.KEY).gradient(3, X, y, actual[0], actual[1]);
            assertThat(game.require(Payoff.KEY).value(3, X, y))
                    .isCloseTo(TestMarkets.computePayoff(DAYS[2], X, y), within(1e-15));
            assertThat(Vectors.concatenate(actual)).containsExactly(Vectors.concatenate(expected), within(1e-15));
        }
        double[][] steepest = new double[2][3];
        TestMarkets.addGradients(DAYS[2], new double[] {0, 1, 0}, new double[] {0.9, 1.1, 1}, steepest[0], steepest[1]);
        assertThat(game.require(Lipschitz.KEY).constant()).isBetween(Vectors.norm(Vectors.concatenate(steepest)), 4.0);
    }

    @Test
    void restoresSlidingWindowSums() throws IOException {
        for (double spread : new double[] {0, 0.1}) {
            Capabilities game = createGame(spread);
            double[] y = spread == 0 ? ONES : Y;
            for (Seat seat : Seat.values()) {
                Strategy opponent = Strategy.pure(seat.pick(y, X));
                LossSum sum = game.require(LossSum.key(seat));
                for (int step = 0; step < 43; step++) {
                    sum.add(step % 4 + 1, opponent, 1);
                    if (step >= 2) {
                        sum.add((step - 2) % 4 + 1, opponent, -1);
                    }
                }
                double value = sum.total().value(seat.pick(X, y));
                assertThat(seat.sign() * value)
                        .isCloseTo(
                                TestMarkets.computePayoff(DAYS[1], X, y) + TestMarkets.computePayoff(DAYS[2], X, y),
                                within(1e-14));
                LossSum restored = game.require(LossSum.key(seat));
                State.restore(restored, State.save(sum).orElseThrow());
                sum.add(4, opponent, 0.5);
                restored.add(4, opponent, 0.5);
                assertThat(restored.total().value(seat.pick(X, y)))
                        .isEqualTo(sum.total().value(seat.pick(X, y)));
            }
        }
    }

    @Test
    void sumsLossesOfARoundSum() throws IOException {
        Capabilities game = createGame(0.1);
        RoundSum rounds = game.require(RoundSum.KEY);
        Capabilities total = game.of(rounds.total());
        rounds.add(4, 2);
        rounds.add(2, 0.5);
        double expected = 2 * TestMarkets.computePayoff(DAYS[3], X, Y) + 0.5 * TestMarkets.computePayoff(DAYS[1], X, Y);
        assertThat(total.require(Payoff.KEY).value(1, X, Y)).isCloseTo(expected, within(1e-15));
        LossSum loss = total.require(LossSum.Y);
        loss.add(1, Strategy.pure(X), 3);
        assertThat(loss.total().value(Y)).isCloseTo(-3 * expected, within(1e-14));
    }

    @Test
    void keepsLiveStateAfterInvalidLines() {
        LiveRelatives live = new LiveRelatives(List.of("a", "b"), PriceJumps.Policy.REJECT, false);
        assertThat(live.accept(1, "prices", new double[][] {{10, 20}})).isFalse();
        assertThatThrownBy(() -> live.accept(1, "prices", new double[][] {{11, 0}}))
                .hasMessageContaining("b has 0.0");
        assertThatThrownBy(() -> live.accept(1, "prices", new double[][] {{11}}))
                .hasMessageContaining("2 numbers");
        assertThat(live.accept(1, "prices", new double[][] {{15, 10}})).isTrue();
        assertThat(live.getRelatives(1)).containsExactly(1.5, 0.5);
        live.accept(2, "relatives", new double[][] {{2, 2}});
        LiveRelatives restored = new LiveRelatives(List.of("a", "b"), PriceJumps.Policy.REJECT, false);
        State.restore(restored, State.save(live).orElseThrow());
        restored.accept(3, "prices", new double[][] {{30, 40}});
        assertThat(restored.getRelatives(3)).containsExactly(1, 2);
        assertThatThrownBy(() -> restored.getRelatives(1)).isInstanceOf(RunFailure.class);
    }

    @Test
    void checksLiveJumpsLikeFiles() {
        LiveRelatives live = new LiveRelatives(List.of("a"), PriceJumps.Policy.REJECT, false);
        double[] prices = {100, 101, 100, 102, 101};
        for (int t = 0; t < prices.length; t++) {
            live.accept(Math.max(1, t), "prices", new double[][] {{prices[t]}});
        }
        assertThatThrownBy(() -> live.accept(5, "prices", new double[][] {{51}}))
                .hasMessageContaining("2-for-1 split")
                .hasMessageContaining("'jumps'");
        assertThatThrownBy(() -> live.accept(5, "relatives", new double[][] {{101}}))
                .hasMessageContaining("look like prices");
        live.accept(5, "prices-adjust", new double[][] {{51}});
        assertThat(live.getRelatives(5)).containsExactly(102 / 101.0);
        live.accept(6, "prices-keep", new double[][] {{25.5}});
        assertThat(live.getRelatives(6)).containsExactly(0.5);
    }

    @Test
    void rejectsMissingDataAndInvalidHoldings() throws IOException {
        assertThatThrownBy(() -> TestMarkets.SADDLERY.game("{type: portfolio}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("prices, relatives or returns");
        String game = TestMarkets.writeGame(directory, DAYS, 0).replace("}", ", holdings: [1, 2]}");
        assertThatThrownBy(() -> TestMarkets.SADDLERY.game(game)).hasMessageContaining("holdings: give 3 amounts");
    }
}
