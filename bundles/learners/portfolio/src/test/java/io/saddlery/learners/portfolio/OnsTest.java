package io.saddlery.learners.portfolio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the Newton-step learners on real markets and on degenerate ones. */
class OnsTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final Path DATA = Path.of(System.getProperty("saddlery.checkout"), "../shared/data/portfolio");

    private static RunResult runBacktest(Path relatives, String learner) {
        return SADDLERY.run("game: {type: portfolio, relatives: '" + relatives + "'}\nlearners: [" + learner
                        + "]\nmetrics: [wealth]")
                .get(0);
    }

    @ParameterizedTest
    @CsvSource({"nyse_o, 109.189206", "sp500, 3.341707", "msci, 0.856043", "djia, 1.532990"})
    void reproducesTheWealthOfRealMarkets(String name, double wealth) {
        assumeTrue(Files.exists(DATA));
        assertThat(runBacktest(DATA.resolve(name + ".relatives.csv"), "ons")
                        .metric("wealth")
                        .value())
                .isCloseTo(wealth, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"ons", "ommns"})
    void keepsEqualWeightsForIdenticalAssets(String learner, @TempDir Path directory) throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        StringBuilder table = new StringBuilder("a,twin,b,between,cash\n");
        for (int day = 0; day < 3000; day++) {
            double a = 0.905 + 0.2 * random.nextDouble();
            double b = 0.9 + 0.2 * random.nextDouble();
            table.append(a + "," + a + "," + b + "," + (a + b) / 2 + ",1\n");
        }
        double[] last = runBacktest(Files.writeString(directory.resolve("twins.csv"), table), learner)
                .last()
                .x();
        assertThat(last[0]).isCloseTo(last[1], within(1e-9));
        assertThat(Math.abs(last[0] - 0.2)).isGreaterThan(1e-3);
        Path constant = Files.writeString(directory.resolve("constant.csv"), "a,b,c\n" + "1.01,1.01,1.01\n".repeat(50));
        assertThat(runBacktest(constant, learner).last().x())
                .containsExactly(Vectors.filled(3, 1.0 / 3), within(1e-15));
    }
}
