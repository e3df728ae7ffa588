package io.saddlery.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Direction;
import io.saddlery.engine.run.Timeline;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticTest {
    /** The quantiles are those of published tables of Student's t. */
    @ParameterizedTest
    @CsvSource({"2, 12.7062", "3, 4.3027", "4, 3.1824", "5, 2.7764", "20, 2.0930", "101, 1.9840"})
    void computesStudentTConfidenceInterval(int count, double quantile) {
        Statistic statistic =
                Statistic.of(IntStream.range(0, count).mapToObj(Figure::exact).toList());
        double standardError = Math.sqrt((count + 1) / 12.0);
        assertThat(statistic.mean()).isEqualTo((count - 1) / 2.0);
        assertThat(statistic.halfWidth() / standardError).isCloseTo(quantile, within(1e-4));
    }

    /** The expected values are those of numpy.quantile, and of Student's t with 5 degrees of freedom. */
    @ParameterizedTest
    @CsvSource({"1", "1e200", "1e-200"})
    void computesQuartilesAtAnyScale(double scale) {
        Statistic statistic = Statistic.of(DoubleStream.of(7, 1, 100, 3, 3, 6)
                .mapToObj(value -> Figure.exact(scale * value))
                .toList());
        assertThat(statistic.lowerQuartile() / scale).isCloseTo(3, within(1e-12));
        assertThat(statistic.median() / scale).isCloseTo(4.5, within(1e-12));
        assertThat(statistic.upperQuartile() / scale).isCloseTo(6.75, within(1e-12));
        assertThat(statistic.halfWidth() / scale).isCloseTo(2.5706 * Math.sqrt(7704.0 / 30), within(1e-3));
    }

    @Test
    void keepsMedianFiniteWhenOneSeedIsInfinite() {
        Statistic statistic = Statistic.of(DoubleStream.of(1, Double.POSITIVE_INFINITY, 2)
                .mapToObj(Figure::exact)
                .toList());
        assertThat(statistic.formatMedian()).isEqualTo("2 [1.5, Infinity]");
    }

    @Test
    void marksMeanWithOneEstimate() {
        assertThat(Statistic.of(List.of(Figure.exact(1.25e-7), Figure.estimate(1.25e-7)))
                        .format())
                .isEqualTo("~1.25e-7");
        assertThat(Statistic.of(List.of(Figure.exact(109.189206))).format()).isEqualTo("109.1892");
    }

    @Test
    void fitsExponentOfPowerLaw() {
        long[] rounds = LongStream.rangeClosed(1, 50).map(i -> 20 * i).toArray();
        Function<DoubleUnaryOperator, MeanCurve> trend = law -> MeanCurve.of(
                List.of(new Curve(
                        rounds,
                        Arrays.stream(rounds)
                                .mapToObj(t -> Figure.exact(law.applyAsDouble((double) t)))
                                .toList(),
                        "",
                        new double[0],
                        Direction.LOWER)),
                List.of(Timeline.EMPTY));
        assertThat(trend.apply(t -> 3 * Math.sqrt(t)).fitExponent().orElseThrow())
                .isCloseTo(0.5, within(1e-12));
        assertThat(trend.apply(t -> 500 - t).fitExponent()).isEmpty();
    }
}
