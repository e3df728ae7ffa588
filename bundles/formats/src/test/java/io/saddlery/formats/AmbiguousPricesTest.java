package io.saddlery.formats;

import static io.saddlery.formats.PriceFilesTest.computeGrowth;
import static io.saddlery.formats.PriceFilesTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables whose numeric columns are not all assets, or whose times are not in a column of dates. */
class AmbiguousPricesTest extends TempFiles {
    private static final int DAY_COUNT = 30;
    private static final double GROWTH = getPrice(DAY_COUNT - 1) / getPrice(0);

    private static double getPrice(int day) {
        return 50 + day % 7 * 0.75 + day / 8.0;
    }

    private static LocalDate getDate(int day) {
        return LocalDate.of(2024, 1, 15).plusDays(day);
    }

    private Path writeTable(String header, IntFunction<String> formatRow) {
        return writeFile(
                "prices.csv",
                header
                        + IntStream.range(0, DAY_COUNT)
                                .mapToObj(formatRow)
                                .collect(Collectors.joining("\n", "\n", "\n")));
    }

    private static void assertRejected(Path file, String message) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "fr, d MMM yyyy",
        "de, d. MMMM yyyy",
        "es, dd-MMM-yyyy",
        "pt, dd/MMM/yyyy",
        "it, d MMMM yyyy",
        "ja, yyyy年M月d日"
    })
    void readsMonthNamesOfOtherLanguages(String language, String pattern) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.of(language));
        Path newestFirst = writeTable(
                "d,a", row -> format.format(getDate(DAY_COUNT - 1 - row)) + "," + getPrice(DAY_COUNT - 1 - row));
        assertThat(computeGrowth(read(newestFirst))).isCloseTo(GROWTH, within(1e-12));
    }

    @Test
    void rejectsDatesInAnUnknownSpelling() {
        Path file = writeTable("d,a", day -> (day + 1) + " tammikuuta 2024," + getPrice(day));
        assertRejected(file, "line 2: \"1 tammikuuta 2024\" in \"d\" may be a date");
        assertThat(computeGrowth(read(file, "as-is=true"))).isCloseTo(GROWTH, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {",2024-01-08,2024-01-09,2024-01-10", "ticker,20240108,20240109,20240110", "name,2021,2022,2023"})
    void rejectsDatesInARow(String header) {
        assertRejected(
                writeFile("prices.csv", header + "\na,10.5,11.5,12.25\nb,11.5,10.5,12.5\nc,12.5,11.25,10.5\n"),
                "transpose");
    }

    @Test
    void asksWhetherACounterIsTheTime() {
        Path file = writeTable("n,a", row -> (739_000 - row) + "," + getPrice(DAY_COUNT - 1 - row));
        assertRejected(file, "set 'date-column'");
        assertThat(computeGrowth(read(file, "date-column=n"))).isCloseTo(GROWTH, within(1e-12));
        assertRejected(writeTable("n,a", day -> (2020 + day / 12.0) + "," + getPrice(day)), "may hold times");
        assertThat(read(writeTable("bond,a", day -> Math.pow(1.001, day) + "," + getPrice(day)))
                        .assets())
                .containsExactly("bond", "a");
    }

    @Test
    void leavesOutCalendarFields() {
        Path file = writeTable(
                "date,a,w,m,cash",
                day -> getDate(day) + "," + getPrice(day) + ","
                        + getDate(day).getDayOfWeek().getValue() + ","
                        + getDate(day).getMonthValue() + ",1");
        assertThat(read(file).assets()).containsExactly("a", "cash");
    }

    @Test
    void rejectsDerivedColumns() {
        assertRejected(
                writeTable(
                        "date,a,n,total",
                        day -> getDate(day) + "," + getPrice(day) + ",20000," + 20_000 * getPrice(day)),
                "\"total\" is \"a\" times \"n\"");
        assertRejected(
                writeTable(
                        "date,a,m",
                        day -> getDate(day) + "," + getPrice(day) + ","
                                + (day == 0 ? "" : (getPrice(day) + getPrice(day - 1)) / 2)),
                "\"m\" is a moving average of \"a\"");
    }

    @Test
    void rejectsFieldsAsTheAssetsOfALongTable() {
        Path file = writeTable(
                "date,variable,value", day -> getDate(day) + ",Open,50\n" + getDate(day) + ",Close," + getPrice(day));
        assertRejected(file, "set 'assets' to [Close]");
        assertThat(computeGrowth(read(file, "assets=Close"))).isCloseTo(GROWTH, within(1e-12));
    }

    @Test
    void rejectsEndlessEmptyLines() {
        assertRejected(writeFile("prices.csv", "\n".repeat(2_100_000) + "a\n1\n2\n"), "empty lines");
    }
}
