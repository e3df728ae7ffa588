package io.saddlery.formats;

import static io.saddlery.formats.PriceFilesTest.computeGrowth;
import static io.saddlery.formats.PriceFilesTest.read;
import static io.saddlery.formats.PriceFilesTest.readPrices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Splits, changes of unit, late listings and delistings. */
class PriceAdjustmentTest extends TempFiles {
    private static double[] generateWalk(SplittableRandom random, int length, double volatility) {
        double[] prices = new double[length];
        prices[0] = 100;
        for (int t = 1; t < length; t++) {
            prices[t] = prices[t - 1] * Math.exp(volatility * random.nextGaussian());
        }
        return prices;
    }

    private Path writeSeries(String header, int length, int daysPerRow, IntFunction<String> cells) {
        return writeFile(
                "p.csv",
                header + "~"
                        + IntStream.range(0, length)
                                .mapToObj(t ->
                                        LocalDate.of(2001, 1, 1).plusDays((long) t * daysPerRow) + "," + cells.apply(t))
                                .collect(Collectors.joining("~")));
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 3, 5, 10, 20, 100, 0.1, 0.01})
    void rejectsAdjustsOrKeepsAnUnrecordedSplit(double ratio) {
        SplittableRandom random = new SplittableRandom(Double.hashCode(ratio));
        for (int trial = 0; trial < 10; trial++) {
            double[] prices = generateWalk(random, 60, 0.015);
            Path file = writeSeries("date,a", 60, 1, t -> "" + prices[t] / (t >= 31 ? ratio : 1));
            assertThatThrownBy(() -> readPrices(file))
                    .hasMessageContaining("\"a\" changes")
                    .hasMessageContaining("to 2001-02-01")
                    .hasMessageContaining("'jumps'");
            assertThat(computeGrowth(read(file, "jumps=adjust"))).isCloseTo(prices[59] / 100, within(1e-12));
            assertThat(computeGrowth(read(file, "jumps=keep"))).isCloseTo(prices[59] / 100 / ratio, within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.1, 400", "1, 0.3, 100", "30, 0.25, 60", "365, 0.6, 12", "365, 0.6, 3"})
    void acceptsVolatilePrices(int daysPerRow, double volatility, int length) {
        SplittableRandom random = new SplittableRandom(length);
        for (int trial = 0; trial < 20; trial++) {
            double[] prices = generateWalk(random, length, volatility);
            assertThat(computeGrowth(readPrices(writeSeries("date,a", length, daysPerRow, t -> "" + prices[t]))))
                    .isCloseTo(prices[length - 1] / 100, withinPercentage(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, 2, 10",
        "1, 2, 10",
        "1.25, 1.25, 10",
        "1, 1.25, 10",
        "4, 4, 11",
        "2, 0.5, 10",
        "0.1, 0.1, 10",
        "3, 3:1, 10"
    })
    void appliesARecordedSplitOnlyToUnadjustedPrices(double actualRatio, String recorded, int recordedRow) {
        double[] prices = generateWalk(new SplittableRandom(4), 30, 0.01);
        Path file = writeSeries(
                "date,close,Stock Splits",
                30,
                1,
                t -> prices[t] / (t >= 10 ? actualRatio : 1) + "," + (t == recordedRow ? recorded : "0"));
        assertThat(computeGrowth(readPrices(file))).isCloseTo(prices[29] / 100, within(1e-12));
    }

    @Test
    void acceptsIndependentAssetsThatHappenToBeOrdered() {
        SplittableRandom random = new SplittableRandom(6);
        for (int trial = 0; trial < 100; trial++) {
            double[][] prices = Stream.generate(() -> generateWalk(random, 40, 0.01))
                    .limit(5)
                    .toArray(double[][]::new);
            Path file = writeSeries(
                    "date,bonds,gold,land,oil,shares",
                    40,
                    1,
                    t -> IntStream.range(0, 5)
                            .mapToObj(i -> "" + prices[i][t] * (1 + 0.04 * i))
                            .collect(Collectors.joining(",")));
            assertThat(readPrices(file).assets()).hasSize(5);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fecha,apertura,maximo,minimo,cierre,volumen", "DATA,OTW,MAKS,MIN,ZAM,WOL", "#  no header"})
    void rejectsBarsInAnyLanguage(String header) {
        SplittableRandom random = new SplittableRandom(7);
        for (int trial = 0; trial < 30; trial++) {
            double[] ticks = generateWalk(random, 1201, 0.003);
            Path file = writeSeries(header, 40, 1, t -> {
                DoubleSummaryStatistics day =
                        Arrays.stream(ticks, 30 * t, 30 * t + 31).summaryStatistics();
                return ticks[30 * t] + "," + day.getMax() + "," + day.getMin() + "," + ticks[30 * t + 30] + ","
                        + random.nextInt(100, 9000);
            });
            assertThatThrownBy(() -> readPrices(file)).hasMessageContaining("open, high, low and close; set 'column'");
            assertThat(computeGrowth(read(file, "column=5"))).isCloseTo(ticks[1200] / ticks[30], within(1e-12));
        }
    }

    @Test
    void holdsUnlistedAssetsAsCash() {
        Path file = writeFile("p.csv", "day,old,new,gone~1,8,,4~2,10,,5~3,12,2,4~4,,3,5~5,9,3,~6,9,3.75,");
        PriceHistory dropped = readPrices(file);
        assertThat(dropped.dates()).containsExactly("3", "5", "6");
        assertThat(dropped.relatives()).isDeepEqualTo(new double[][] {{0.75, 1.5, 1.25}, {1, 1.25, 1}});
        assertThat(dropped.listings().get(2)).isEqualTo(new PriceHistory.Listing(1, 1));
        assertThat(dropped.notes())
                .anyMatch(note -> note.startsWith("warning") && note.contains("\"new\" (3); set 'missing: hold'"));
        PriceHistory held = read(file, "missing=hold");
        assertThat(held.relatives())
                .isDeepEqualTo(
                        new double[][] {{1.25, 1, 1.25}, {1.2, 1, 0.8}, {1, 1.5, 1.25}, {0.75, 1, 1}, {1, 1.25, 1}});
        assertThat(held.listings())
                .containsExactly(
                        new PriceHistory.Listing(1, Long.MAX_VALUE),
                        new PriceHistory.Listing(3, Long.MAX_VALUE),
                        new PriceHistory.Listing(1, 3));
    }

    @Test
    void adjustsRealDownloads() {
        assertThat(computeGrowth(readPrices(findSharedFile("prices/4063-T-1d-bad-stock-split.csv"))))
                .isCloseTo(1.035315, within(1e-6));
        Path pence = findSharedFile("prices/AET-L-1d-100x-error.csv");
        assertThatThrownBy(() -> readPrices(pence))
                .hasMessageContaining("from 2022-05-06 to 2022-05-09, which matches a change of unit by 100");
        assertThat(computeGrowth(read(pence, "jumps=adjust"))).isCloseTo(1, within(1e-6));
        // Apple lost 52% on one day in 2000.
        assertThat(read(findSharedFile("prices/wide_20_stocks_with_blanks.csv"), "missing=hold")
                        .notes())
                .anyMatch(note -> note.contains("2000-09-29, which is used as it stands"));
    }
}
