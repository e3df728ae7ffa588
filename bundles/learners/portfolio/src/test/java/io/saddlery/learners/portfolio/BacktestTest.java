package io.saddlery.learners.portfolio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.api.ResultTable;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.Session;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks backtests against wealth, fees and risk metrics computed by hand or published. */
class BacktestTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final Path DATA = Path.of(System.getProperty("saddlery.checkout"), "../shared/data");

    /** Relatives (2, 1), (0.5, 1) and (1, 1.5). */
    private static final String PRICES =
            "date,a,b\n2024-01-08,10,4\n2024-01-09,20,4\n2024-01-10,10,4\n2024-01-11,10,6\n";

    @TempDir
    Path directory;

    private RunResult runBacktest(String prices, String options, String settings) throws IOException {
        Path file = Files.writeString(directory.resolve("prices.csv"), prices);
        return SADDLERY.run("game: {type: portfolio, prices: '" + file + "', " + options + "}\n" + settings)
                .get(0);
    }

    private static double getWealth(RunResult run) {
        return run.metric("wealth").value();
    }

    @ParameterizedTest
    @CsvSource({
        "relatives, portfolio/nyse_o.relatives.csv, 14.497308, 27.075246, 27.094890",
        "relatives, portfolio/sp500.relatives.csv, 1.341644, 1.648714, 1.633325",
        "relatives, portfolio/msci.relatives.csv, 0.906352, 0.926836, 0.926016",
        "relatives, portfolio/djia.relatives.csv, 0.764361, 0.812726, 0.810030",
        "prices, prices/made_yfinance_layout.csv, 1.405743, 1.408595,",
        "prices, prices/wide_20_stocks_with_blanks.csv, 1.593345, 1.446777,",
        "prices, prices/1398-HK-1d-bad-div.csv, 1.242543, 1.242543, 1.242543"
    })
    void reproducesTheWealthOfRealMarkets(String kind, String name, double held, double uniform, Double eg) {
        assumeTrue(Files.exists(DATA));
        List<RunResult> runs = SADDLERY.run("game: {type: portfolio, " + kind + ": '" + DATA.resolve(name)
                + "'}\nlearners: [buy-and-hold, uniform, eg]\nmetrics: [wealth]");
        assertThat(getWealth(runs.get(0))).isCloseTo(held, within(1e-6));
        assertThat(getWealth(runs.get(1))).isCloseTo(uniform, within(1e-6));
        if (eg != null) {
            assertThat(getWealth(runs.get(2))).isCloseTo(eg, within(1e-6));
        }
    }

    @Test
    void chargesFeesOnTurnoverFromDriftedWeights() throws IOException {
        RunResult run = runBacktest(PRICES, "fee: 0.01", "learners: [uniform]\nmetrics: [wealth, turnover]");
        // It buys everything, then trades back from (2/3, 1/3) and from (1/3, 2/3).
        double expected = 1.5 * 0.75 * 1.25 * 0.99 * Math.pow(1 - 0.01 / 3, 2);
        assertThat(getWealth(run)).isCloseTo(expected, within(1e-15));
        assertThat(run.metric("turnover").value()).isCloseTo(5.0 / 9, within(1e-15));
        assertThat(run.played().tables().get(0).numbers()[2][0]).isCloseTo(expected, within(1e-15));
    }

    @Test
    void buyAndHoldPaysOnlyForInitialTrade() throws IOException {
        String settings = "learners: [buy-and-hold]\nmetrics: [wealth, turnover]";
        assertThat(getWealth(runBacktest(PRICES, "fee: 0.01", settings))).isCloseTo(1.25 * 0.99, within(1e-15));
        assertThat(getWealth(runBacktest(PRICES, "fee: 0.01, holdings: [300, 100]", settings)))
                .isCloseTo(1.25 * 0.995, within(1e-15));
        assertThat(runBacktest(PRICES, "manipulation: 0.1", settings)
                        .metric("turnover")
                        .value())
                .isCloseTo(1.0 / 3, within(1e-15));
    }

    @Test
    void riskMetricsMatchDefinitions() throws IOException {
        RunResult run = runBacktest(PRICES, "rounds-per-year: 6", "learners: [uniform]");
        // The returns are 1/2, −1/4 and 1/4: their mean is 1/6, and their sample variance 7/48.
        double volatility = Math.sqrt(6 * 7.0 / 48);
        assertThat(run.metric("log-wealth").value()).isCloseTo(Math.log(1.40625), within(1e-15));
        assertThat(run.metric("annual-return").value()).isCloseTo(1.40625 * 1.40625 - 1, within(1e-15));
        assertThat(run.metric("volatility").value()).isCloseTo(volatility, within(1e-15));
        assertThat(run.metric("sharpe").value()).isCloseTo(1 / volatility, within(1e-15));
        assertThat(run.metric("drawdown").value()).isCloseTo(0.25, within(1e-15));
        RunResult above = runBacktest(
                PRICES, "rounds-per-year: 1", "learners: [uniform]\nmetrics: [{type: sharpe, risk-free: 0.1}]");
        assertThat(above.metric("sharpe").value()).isCloseTo((1.0 / 6 - 0.1) / Math.sqrt(7.0 / 48), within(1e-15));
    }

    @Test
    void constantPricesGiveZeroReturnAndRisk() throws IOException {
        RunResult run = runBacktest("a,b,c\n5,7,9\n5,7,9\n5,7,9\n", "", "learners: [eg]");
        run.metrics().forEach((name, figure) -> {
            double expected = Map.of("wealth", 1.0, "turnover", 0.5).getOrDefault(name, 0.0);
            if (!name.equals("saddle-distance")) {
                assertThat(figure.value()).as(name).isCloseTo(expected, within(1e-12));
            }
        });
        assertThat(run.metrics()).containsKeys("wealth", "sharpe", "regret-x");
    }

    @Test
    void lastPricesAffectOnlyNextWeights() throws IOException {
        for (String learner : List.of("eg", "buy-and-hold", "ogda")) {
            String settings = "learners: [" + learner + "]\nmetrics: [wealth]";
            ResultTable before = runBacktest(PRICES, "manipulation: 0.01", settings)
                    .played()
                    .tables()
                    .get(0);
            RunResult run = runBacktest(PRICES.replace("10,6", "90,3"), "manipulation: 0.01", settings);
            ResultTable after = run.played().tables().get(0);
            assertThat(after.columns()).containsExactly("decided", "held", "wealth", "a", "b");
            assertThat(after.labels().get(0)).containsExactly("2024-01-08", "2024-01-09");
            assertThat(after.labels().get(3)).containsExactly("2024-01-11", "next");
            for (int t = 0; t < 3; t++) {
                assertThat(after.numbers()[t]).as(learner).endsWith(before.numbers()[t][1], before.numbers()[t][2]);
            }
            assertThat(after.numbers()[3][1]).as(learner).isGreaterThan(before.numbers()[3][1]);
            assertThat(run.played().details().get("next-weights"))
                    .isEqualTo(Map.of("a", after.numbers()[3][1], "b", after.numbers()[3][2]));
        }
    }

    @Test
    void restoredSessionMatchesBacktest() throws IOException {
        double[] next = runBacktest(PRICES, "", "learners: [eg]")
                .played()
                .tables()
                .get(0)
                .numbers()[3];
        String live = "game: {type: portfolio, assets: 2}\nlearners: [eg]";
        Session first = SADDLERY.session(live);
        first.feed("prices", new double[] {10, 4});
        first.feed("prices", new double[] {20, 4});
        Session second = SADDLERY.session(live);
        State.restore(second, State.save(first).orElseThrow());
        second.feed("prices", new double[] {10, 4});
        second.feed("relatives", new double[] {1, 1.5});
        assertThat(second.play(Seat.X).atom(0)).containsExactly(next[1], next[2]);
    }
}
