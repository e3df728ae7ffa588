package io.saddlery.numerics.market;

import static io.saddlery.numerics.market.LaneCorrelation.LANES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaneCorrelationTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 5, 6, 7, 36})
    void bothKernelsMatchTheDefinition(int length) {
        SplittableRandom random = new SplittableRandom(length);
        float[] weights = generateValues(random, length);
        float[] initial = generateValues(random, LaneCorrelation.padLength(length));
        float[] signal = generateValues(random, length + LaneCorrelation.padLength(length));
        float[] scalar = initial.clone();
        LaneCorrelation.addCorrelation(weights, signal, scalar, false);
        for (int i = 0; i < scalar.length; i++) {
            double expected = initial[i];
            for (int j = 0; j < length; j++) {
                expected += (double) weights[j * LANES + i % LANES] * signal[i + j * LANES];
            }
            assertThat((double) scalar[i]).isCloseTo(expected, within(1e-5));
        }
        float[] vector = initial.clone();
        LaneCorrelation.addCorrelation(weights, signal, vector, LaneCorrelation.HAS_VECTOR_KERNEL);
        assertThat(vector).isEqualTo(scalar);
    }

    private static float[] generateValues(SplittableRandom random, int length) {
        float[] values = new float[length * LANES];
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextFloat(-1, 1);
        }
        return values;
    }
}
