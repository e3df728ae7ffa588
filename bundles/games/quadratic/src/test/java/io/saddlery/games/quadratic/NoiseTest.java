package io.saddlery.games.quadratic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.engine.Saddlery;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that {@code seed} fixes a generated game's instance, and that each run seed has its own noise. */
class NoiseTest {
    private final Saddlery saddlery = Saddlery.onClasspath();

    @ParameterizedTest
    @ValueSource(strings = {"quadratic", "affine-vi"})
    void runSeedsShareTheInstanceAndHaveUncorrelatedNoise(String type) {
        AffineOperator noiseless =
                saddlery.game("{type: " + type + ", seed: 1}", 5).require(AffineOperator.KEY);
        AffineOperator first =
                saddlery.game("{type: " + type + ", seed: 1, noise: 1}", 0).require(AffineOperator.KEY);
        AffineOperator second =
                saddlery.game("{type: " + type + ", seed: 1, noise: 1}", 1).require(AffineOperator.KEY);
        int rounds = 10_000;
        double variance = 0;
        double covariance = 0;
        for (int round = 1; round <= rounds; round++) {
            double mean = getOffset(noiseless, round);
            variance += Math.pow(getOffset(first, round) - mean, 2) / rounds;
            covariance += (getOffset(first, round) - mean) * (getOffset(second, round) - mean) / rounds;
        }

        assertThat(first.matrix(1)).isDeepEqualTo(second.matrix(1)).isDeepEqualTo(noiseless.matrix(1));
        assertThat(variance).isCloseTo(1, within(0.05));
        assertThat(covariance).isCloseTo(0, within(0.05));
    }

    @Test
    void aFormatOneStateContinuesWithTheNoiseOfTheInstance() {
        String yaml = "{type: quadratic, curvature: 0, coupling: 0, seed: 1, noise: 1}";
        Capabilities migrated = saddlery.game(yaml, 7);
        Capabilities resumedAgain = saddlery.game(yaml, 7);
        State.restore(migrated.require(Game.KEY), Map.of());
        State.restore(
                resumedAgain.require(Game.KEY),
                State.save(migrated.require(Game.KEY)).orElseThrow());

        RandomStream noise = new RandomStream(1).child("noise");
        noise.seek(3, 0);
        double expected = Math.sqrt(3) * 0x1p-31 * (int) noise.nextLong();
        assertThat(getOffset(migrated.require(AffineOperator.KEY), 3)).isEqualTo(expected);
        assertThat(getOffset(resumedAgain.require(AffineOperator.KEY), 3)).isEqualTo(expected);
    }

    private static double getOffset(AffineOperator operator, long round) {
        double[] offset = new double[operator.matrix(round).length];
        operator.offset(round, offset);
        return offset[0];
    }
}
