package io.saddlery.games.quadratic;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.RoundSum;
import io.saddlery.engine.Saddlery;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks that sums and evaluators give the same bits from blocks of rounds as from single rounds. */
class BlockedRoundsTest {
    private static final int ROUND_COUNT = 5 * OffsetBlocks.LENGTH + 37;

    private final Saddlery saddlery = Saddlery.onClasspath();

    static List<String> listGames() {
        return List.of(
                "{type: quadratic, drift: 0.003, noise: 0.5}",
                "{type: quadratic, drift: 7.3, curvature: 1e150, x: {type: ball, dimension: 2}}",
                "{type: quadratic, noise: 1e-200, curvature: 0, x: {type: simplex, dimension: 41}}",
                """
                {type: quadratic, x: {type: box, dimension: 2}, y: {type: box, dimension: 1}, phases: [
                  {rounds: 300, P: [[2, 1], [1, 3]], A: [[1], [2]], Q: [[1]], a: [1e12, 0.1], b: [0.3]},
                  {rounds: 1, a: [0.7, 0.2]},
                  {rounds: 290, P: [[1, 0], [0, 1e-9]], Q: [[5]], a: [-0.3, 0.1], b: [-1e9]}]}""");
    }

    @ParameterizedTest
    @MethodSource("listGames")
    void lossSumsDoNotDependOnWhenTheyAreReadOrSaved(String yaml) {
        Capabilities game = saddlery.game(yaml);
        for (Seat seat : Seat.values()) {
            LossSum single = game.require(LossSum.key(seat));
            LossSum blocked = game.require(LossSum.key(seat));
            LossSum resumed = game.require(LossSum.key(seat));
            int dimension = game.require(Game.KEY).domain(seat.other()).dimension();
            double[] point = game.require(Game.KEY).start(seat);
            RandomStream random = new RandomStream(1);
            for (int round = 1; round <= ROUND_COUNT; round++) {
                Strategy opponent =
                        Strategy.pure(random.doubles(dimension, -1, 1).toArray());
                for (LossSum sum : List.of(single, blocked, resumed)) {
                    sum.add(round, opponent, round == 900 ? 0.3 : 1);
                }
                double expected = single.total().value(point);
                if (round % 411 == 0) {
                    assertThat(resumed.total().value(point)).isEqualTo(expected);
                } else if (round % 333 == 0) {
                    Map<String, double[]> saved = State.save(resumed).orElseThrow();
                    resumed = game.require(LossSum.key(seat));
                    State.restore(resumed, saved);
                }
            }
            assertSameState(blocked, single);
            assertSameState(resumed, single);
        }
    }

    @ParameterizedTest
    @MethodSource("listGames")
    void roundSumsDoNotDependOnWhenTheyAreRead(String yaml) {
        Capabilities game = saddlery.game(yaml);
        RoundSum single = game.require(RoundSum.KEY);
        RoundSum blocked = game.require(RoundSum.KEY);
        AffineOperator total = game.of(single.total()).require(AffineOperator.KEY);
        for (int round = 1; round <= ROUND_COUNT; round++) {
            single.add(round, 1);
            blocked.add(round, 1);
            total.offset(1, new double[total.matrix(1).length]);
        }
        assertSameState(blocked, single);
    }

    @ParameterizedTest
    @MethodSource("listGames")
    void offsetsDoNotDependOnTheOrderOfRounds(String yaml) {
        Capabilities game = saddlery.game(yaml);
        AffineOperator ascending = game.require(AffineOperator.KEY);
        AffineOperator descending = game.require(AffineOperator.KEY);
        double[][] actual = new double[ROUND_COUNT][ascending.matrix(1).length];
        double[][] expected = new double[ROUND_COUNT][actual[0].length];
        for (int i = 0; i < ROUND_COUNT; i++) {
            ascending.offset(i + 1, actual[i]);
            descending.offset(ROUND_COUNT - i, expected[ROUND_COUNT - 1 - i]);
        }
        assertThat(actual).isDeepEqualTo(expected);
    }

    private static void assertSameState(Stateful actual, Stateful expected) {
        Map<String, double[]> state = State.save(actual).orElseThrow();
        State.save(expected)
                .orElseThrow()
                .forEach((key, values) -> assertThat(state.get(key)).as(key).containsExactly(values));
    }
}
