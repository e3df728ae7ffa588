package io.saddlery.oracles.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks the double oracle on Blotto games against their full matrices. */
class DoubleOracleTest {
    private static Solution solve(Blotto game, StopCriteria goal) {
        return Saddlery.onClasspath()
                .capabilities(game)
                .require(SaddleSolver.KEY)
                .solve(1, goal);
    }

    private static List<int[]> listAllocations(int troops) {
        List<int[]> all = new ArrayList<>();
        for (int a = 0; a <= troops; a++) {
            for (int b = 0; a + b <= troops; b++) {
                all.add(new int[] {a, b, troops - a - b});
            }
        }
        return all;
    }

    private static double computeExactValue(int troopsX, int troopsY, long... values) {
        return ExactLp.computeValue(listAllocations(troopsY).stream()
                .map(y -> listAllocations(troopsX).stream()
                        .mapToLong(x -> IntStream.range(0, 3)
                                .mapToLong(field -> values[field] * Integer.signum(y[field] - x[field]))
                                .sum())
                        .toArray())
                .toArray(long[][]::new));
    }

    @Test
    void smallBlottoAgreesWithItsWholeMatrix() {
        Solution solution = solve(new Blotto(7, 5, 2, 3, 4), StopCriteria.EXACT);
        assertThat(solution.stop()).isEqualTo(Solution.Stop.GAP);
        assertThat(solution.value().value()).isCloseTo(computeExactValue(7, 5, 2, 3, 4), within(1e-13));
        assertThat(solution.x().isPure()).isTrue();
    }

    @Test
    void boundsContainTheExactValueWithTiesAndExtremeFieldValues() {
        SplittableRandom random = new SplittableRandom(4);
        for (int trial = 0; trial < 40; trial++) {
            long[] values = random.longs(3, 0, 3)
                    .map(value -> value << (20 * random.nextInt(3)))
                    .toArray();
            int troopsX = random.nextInt(5);
            int troopsY = random.nextInt(5);
            double expected = computeExactValue(troopsX, troopsY, values);
            double rounding = 1e-15 * Arrays.stream(values).sum();
            Solution solution = solve(
                    new Blotto(
                            troopsX,
                            troopsY,
                            Arrays.stream(values).asDoubleStream().toArray()),
                    StopCriteria.EXACT);
            assertThat(expected)
                    .as("trial %d", trial)
                    .isBetween(
                            solution.value().lower() - rounding,
                            solution.value().upper() + rounding);
            assertThat(solution.gap()).as("trial %d", trial).isLessThanOrEqualTo(1e5 * rounding);
        }
    }

    @Test
    void finishesALargeSymmetricBlottoAtValueZero() {
        Solution solution = solve(new Blotto(100, 100, Vectors.filled(20, 1)), StopCriteria.of(1e-9));
        assertThat(solution.value().certified()).isTrue();
        assertThat(solution.value().lower()).isBetween(-1e-9, 1e-14);
        assertThat(solution.value().upper()).isBetween(-1e-14, 1e-9);
    }

    @Test
    void warmStartKeepsBoundsOfInterruptedSolve() {
        Blotto game = new Blotto(30, 30, 1, 2, 3, 4, 5, 6);
        AtomicInteger calls = new AtomicInteger();
        Solution interrupted = solve(
                game,
                StopCriteria.EXACT.withListener(
                        (_, _) -> Optional.of(Solution.Stop.TIME_LIMIT).filter(_ -> calls.incrementAndGet() > 12)));
        assertThat(interrupted.stop()).isEqualTo(Solution.Stop.TIME_LIMIT);
        assertThat(0.0)
                .isStrictlyBetween(
                        interrupted.value().lower(), interrupted.value().upper());
        Solution resumed = solve(
                game,
                StopCriteria.EXACT
                        .withWarmStart(interrupted)
                        .withListener((_, _) -> Optional.of(Solution.Stop.INTERRUPTED)));
        assertThat(resumed.gap()).isLessThanOrEqualTo(interrupted.gap() + 1e-12);
    }
}
