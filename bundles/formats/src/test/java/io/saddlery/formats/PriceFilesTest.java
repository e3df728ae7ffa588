package io.saddlery.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.formats.PriceFiles.Options;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PriceFilesTest extends TempFiles {
    static PriceHistory readPrices(Path... files) {
        return PriceFiles.read(List.of(files), PriceFiles.Quantity.PRICES, Options.DEFAULT);
    }

    /** Reads a file with options written as key=value. */
    static PriceHistory read(Path file, String... settings) {
        Map<String, String> given = Stream.of(settings)
                .collect(Collectors.toMap(setting -> setting.split("=", 2)[0], setting -> setting.split("=", 2)[1]));
        Function<String, Optional<String>> option = key -> Optional.ofNullable(given.get(key));
        BiFunction<String, String, String> constant =
                (key, fallback) -> given.getOrDefault(key, fallback).toUpperCase(Locale.ROOT);
        return PriceFiles.read(
                List.of(file),
                PriceFiles.Quantity.valueOf(constant.apply("as", "prices")),
                new Options(
                        new PriceFiles.Columns(
                                option.apply("column"),
                                option.apply("date-column"),
                                option.apply("asset-column"),
                                option.apply("sheet")),
                        option.apply("assets")
                                .map(names -> List.of(names.split(" ", -1)))
                                .orElse(List.of()),
                        DateOrder.valueOf(constant.apply("dates", "auto")),
                        DecimalMark.AUTO,
                        given.containsKey("as-is"),
                        option.apply("percent").map(Boolean::valueOf),
                        PriceJumps.Policy.valueOf(constant.apply("jumps", "reject")),
                        PriceFiles.MissingPolicy.valueOf(constant.apply("missing", "drop"))));
    }

    static double computeGrowth(PriceHistory history) {
        return Arrays.stream(history.relatives()).mapToDouble(day -> day[0]).reduce(1, (a, b) -> a * b);
    }

    @ParameterizedTest
    @CsvSource({
        "yahoofinance-AAPL-20040819-20180120, 90.755098, Adj Close",
        "yahoofinance-GOOG-20040819-20180120, 22.820578, from 2004-08-19 to 2018-01-19",
        "yahoofinance-SPY-20080101-20180101, 2.249615, Adj Close",
        "4063-T-1d-bad-stock-split-fixed, 1.035315, from 2023-03-15 to 2023-04-14",
        "1398-HK-1d-bad-div, 1.242543, no price: 2024-07-05"
    })
    void readsRealDownloads(String name, double growth, String note) {
        PriceHistory history = readPrices(findSharedFile("prices/" + name + ".csv"));
        assertThat(computeGrowth(history)).isCloseTo(growth, within(1e-6));
        assertThat(history.notes()).anyMatch(line -> line.contains(note));
        assertThat(history.relatives().length / history.years()[history.relatives().length])
                .isBetween(240.0, 260.0);
    }

    @Test
    void tellsRealPricesFromRealRelatives() {
        PriceHistory wide = readPrices(findSharedFile("prices/wide_20_stocks_with_blanks.csv"));
        assertThat(wide.dates()).hasSize(896);
        assertThat(wide.notes()).anyMatch(line -> line.contains("1989-12-29 to 2014-09-18"));
        assertThatThrownBy(() -> readPrices(findSharedFile("portfolio/djia.relatives.csv")))
                .hasMessageContaining("as relatives");
        assertThatThrownBy(() -> read(findSharedFile("prices/made_yfinance_layout.csv"), "as=relatives"))
                .hasMessageContaining("as prices");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "date,a,b~2024-01-12,1000,8~2024-01-15,1500,6~2024-02-01,1875,7.5",
                "Prices~Exported;2024-03-01~~DATE;a;b~01.02.2024;1.875,0;7,5~15.01.2024;1.500,0;6~12.01.2024;1.000,0;8",
                ",a,b~1/12/2024,\"$1,000.00\",8~1/15/2024,1500,6~1/20/2024,null,7~2/1/2024,1875,7.5",
                "a,b,Day~1000,8,12/01/24~1500,6,15/01/24~1875,7.5,01/02/24",
                "Date,a,b~,USD,USD~12-Jan-24,1000,8~\"Jan 15, 2024\",1500,6~1 February 2024,1875,7.5",
                "Date,a,b~45303,1000,8~45306,1500,6~45323,1875,7.5",
                "Date\ta\tb~20240112\t1000\t8~20240115\t1500\t6~20240201\t1875\t7.5",
                "timestamp,a,b~1705017600,1000,8~1705276800,1500,6~1706745600,1875,7.5",
                ",Date,a,b~0,2024-01-12T00:00:00+09:00,1000,8~1,2024/01/15 4:00 PM,1500,6~2,2024-02-01 00:00:00Z,1875,7.5",
                "a b~2024-01-12 1000 8~2024-01-15 1500 6~2024-01-15 1500 6~2024-02-01 1875 7.5",
                "Ticker,a,a,b,b~Price,Open,Close,Open,Close~Date,,,,~2024-01-12,1,1000,1,8~2024-01-15,1,1500,1,6~2024-02-01,1,1875,1,7.5",
                "Index,a.Volume,a.Close,b.Volume,b.Close~2024-01-12,1,1000,1,8~2024-01-15,1,1500,1,6~2024-02-01,1,1875,1,7.5",
                "date,a,b~2024-01-12,1000,8~2024-01-15,1500,6~2024-02-01,1875,7.5~Source: an exchange",
                "a,b,date,~1000,8,2024-01-12,0~1500,6,2024-01-15,1~1875,7.5,2024-02-01,2",
                "b_day,a,b~20240201,1875,7.5~20240115,1500,6~20240112,1000,8",
                "a,b,when~1000,8,1705017600000000000~1500,6,1705276800000000000~1875,7.5,1706745600000000000",
                "k,d,v~a,20240201,1875~A,20240115,1500~a,20240112,1000~b,20240201,7.5~b,20240115,6~b,20240112,8",
                "date,ticker,close~2024-01-12,a,1000~2024-01-12,b,8~2024-01-15,a,1500~2024-01-15,b,6~2024-02-01,a,1875~2024-02-01,b,7.5"
            })
    void readsEveryLayoutOfOneTable(String text) {
        PriceHistory history = readPrices(writeFile("p.csv", text));
        assertThat(history.assets()).containsExactly("a", "b");
        assertThat(history.dates()).containsExactly("2024-01-12", "2024-01-15", "2024-02-01");
        assertThat(history.relatives()).isDeepEqualTo(new double[][] {{1.5, 0.75}, {1.25, 1.25}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            date,a~2024-01-12,5~2024-01-15,0 ! line 3: "a" has the price 0 on "2024-01-15"
            a,b~5,5~5,-1 ! line 3: "b" has the price -1
            date,a~01/02/2024,5~02/02/2024,6 ! line 2: the date "01/02/2024" could have the day or the month first
            date,a~2024-13-12,5~2024-01-15,6~2024-01-16,6 ! line 2: "2024-13-12" in column 1 is not a date
            date,a~2024-01-12,5~2024-01-12,6 ! line 3: 2024-01-12 is also on line 2
            date,a,b~2024-01-12,5,5~2024-01-15,6~2024-01-16,6,6 ! line 3: this row has 2 cells where line 1 has 3
            date,a~2024-01-12,5,5~2024-01-15,6,25 ! line 2: this row has 3 cells where line 1 has 2
            price~5,5~6,25 ! line 2: this row has 2 cells where line 1 has 1
            date,a~2024-01-12,5 ! on two days
            date,open,high,low~2024-01-12,5,5,5~2024-01-15,6,6,6 ! set 'column'
            date,First,Last~2024-01-02,4,2~2024-01-03,5,3 ! set 'column'
            date,a,Volume~2024-01-02,4,200~2024-01-03,5,300 ! set 'column'
            date,ticker,bid,ask~2024-01-02,a,4,5~2024-01-03,a,5,6 ! set 'column' to the price among "bid", "ask"
            paid,traded,a~2024-01-09,2024-01-02,4~2024-01-05,2024-01-03,5 ! set 'date-column' to one of "paid", "traded"
            date,p,q,v~2024-01-02,a,x,4~2024-01-02,b,y,2~2024-01-03,a,y,5~2024-01-03,b,x,3 ! set 'asset-column' to one of "p", "q"
            date,a~2024-01-02,4~2024-01-03,5~February~date,a~2024-02-01,5~2024-02-02,6 ! line 4: the table that starts at line 1 is interrupted
            d,k,v~2024-01-02,aa,4~2024-01-03,a,5~2024-01-04,a,5~2024-01-02,b,4~2024-01-03,b,5~2024-01-04,b,5~2024-01-05,b,5 ! line 2: "aa" has only this row
            a~1e-200~1e200 ! the limit is
            """)
    void rejectsWithLocationAndCause(String text, String message) {
        assertThatThrownBy(() -> readPrices(writeFile("p.csv", text)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void resolvesAmbiguityByOption() {
        PriceHistory history = read(
                writeFile("x.csv", "Date,Open,Close~01/02/2024,4,50~02/01/2024,5,60"),
                "column=open",
                "assets=X",
                "dates=day_first");
        assertThat(history.dates()).containsExactly("2024-01-02", "2024-02-01");
        assertThat(history.relatives()[0]).containsExactly(0.8);
        assertThat(history.years()).containsExactly(0, 30 / 365.25);
        Path large = writeFile("r.csv", "a~40~41");
        assertThatThrownBy(() -> read(large, "as=relatives")).hasMessageContaining("look like prices");
        assertThat(read(large, "as=relatives", "as-is=true").relatives()[1]).containsExactly(41);
        Path twoDates = writeFile("d.csv", "paid,traded,a~2024-01-09,2024-01-02,4~2024-01-05,2024-01-03,5");
        assertThat(computeGrowth(read(twoDates, "date-column=traded"))).isEqualTo(1.25);
        assertThat(computeGrowth(read(twoDates, "date-column=1"))).isEqualTo(0.8);
        Path twoKeys =
                writeFile("k.csv", "date,p,q,v~2024-01-02,a,x,4~2024-01-02,b,y,2~2024-01-03,a,y,5~2024-01-03,b,x,3");
        assertThat(read(twoKeys, "asset-column=q").relatives()[0]).containsExactly(0.75, 2.5);
        assertThat(read(writeFile("n.csv", "date,First,Last~2024-01-02,4,2~2024-01-03,5,3"), "assets=First Last")
                        .relatives()[0])
                .containsExactly(1.25, 1.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            ,a~2024-01-31,~2024-02-29,0.05~2024-03-31,-0.025 ! as=returns
            ,a~202402,5%~202403,-2.5% ! as=returns
            ,a~202402,5~202403,-2.5 ! as=returns
            ,a~202401,-99.99~202402,5~202403,-2.5 ! percent=true
            """)
    void readsReturns(String text, String setting) {
        Path file = writeFile("r.csv", text);
        PriceHistory history = setting.startsWith("as=") ? read(file, setting) : read(file, "as=returns", setting);
        assertThat(history.relatives()).isDeepEqualTo(new double[][] {{1.05}, {0.975}});
        assertThat(history.years()[2]).isCloseTo(2 / 12.0, within(0.01));
    }

    @Test
    void rejectsAmbiguousOrIncompleteReturns() {
        assertThatThrownBy(() -> read(writeFile("r.csv", ",a~202402,0.5~202403,-0.7"), "as=returns"))
                .hasMessageContaining("set 'percent'");
        assertThatThrownBy(() -> read(writeFile("r.csv", "a,b~0.01,0~,0~0.02,0"), "as=returns"))
                .hasMessageContaining("line 3: \"a\" has no return");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            d,a~12/28/67,4~12/28/69,5~12/28/01,6 ! 1967-12-28 ! 2001-12-28
            d,a~12/28/51,6~12/28/49,5~12/28/30,4 ! 1930-12-28 ! 1951-12-28
            Year,a~2019,4~2020,5~2021,6 ! 2019-01-01 ! 2021-01-01
            year,month,a~2020,1,5~2019,12,4~2020,2,6 ! 2019-12-01 ! 2020-02-01
            q,a~2019Q4,4~2020Q1,5~2020Q2,6 ! 2019-10-01 ! 2020-04-01
            d,t,a~2024.01.15,10:01,5~2024.01.15,10:00,4~2024.01.15,10:02,6 ! 2024-01-15T10:00 ! 2024-01-15T10:02
            <DATE>,<TIME>,<CLOSE>~20240115,93000,4~20240115,93100,5~20240115,100000,6 ! 2024-01-15T09:30 ! 2024-01-15T10:00
            t,a~1705312800900,6~1705312800500,5~1705312800100,4 ! 2024-01-15T10:00:00.100 ! 2024-01-15T10:00:00.900
            """)
    void sortsByDatesOfAnyForm(String text, String first, String last) {
        PriceHistory history = readPrices(writeFile("p.csv", text));
        assertThat(history.dates()).hasSize(3).startsWith(first).endsWith(last);
        assertThat(history.relatives()).isDeepEqualTo(new double[][] {{1.25}, {1.2}});
    }

    @Test
    void joinsFilesByDateAndBridgesTheDaysLeftOut() {
        PriceHistory history = readPrices(
                writeFile("x.csv", "Date,Close~2024-01-08,4~2024-01-09,5~2024-01-10,6"),
                writeFile("y.csv", "Date,Close~2024-01-11,9~2024-01-10,10~2024-01-08,8"));
        assertThat(history.assets()).containsExactly("x", "y");
        assertThat(history.relatives()).isDeepEqualTo(new double[][] {{1.5, 1.25}});
        assertThat(history.notes())
                .contains("warning: left out 2 days on which an asset has no price: 2024-01-09, 2024-01-11");
    }

    @Test
    void keepsTimesOfDayWhereTheyMatter() {
        PriceHistory history = readPrices(writeFile("p.csv", "time,a~2024-01-08 10:00,5~2024-01-08 09:00,4"));
        assertThat(history.dates()).containsExactly("2024-01-08T09:00", "2024-01-08T10:00");
        assertThat(history.relatives()[0]).containsExactly(1.25);
    }
}
