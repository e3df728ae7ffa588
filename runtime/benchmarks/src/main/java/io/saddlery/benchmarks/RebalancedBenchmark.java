package io.saddlery.benchmarks;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Milliseconds to sum a market's rounds and certify its best rebalanced portfolio, once its file has been read. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class RebalancedBenchmark {
    private Optional<Capabilities> market = Optional.empty();

    /** A table of price relatives, or "synth" for 2000 days of 500 assets with a common factor. */
    @Param("synth")
    public String relatives = "";

    @Setup
    public void readMarket() throws IOException {
        Path tempFile = Files.createTempFile("saddlery-relatives", ".csv");
        try {
            Path file = relatives.equals("synth") ? Files.write(tempFile, generateMarket()) : Path.of(relatives);
            market = Optional.of(Saddlery.onClasspath().game("{type: portfolio, relatives: '" + file + "'}"));
        } finally {
            Files.delete(tempFile);
        }
    }

    static List<String> generateMarket() {
        RandomStream random = new RandomStream(1);
        return DoubleStream.generate(() -> 3e-4 + 0.01 * random.nextGaussian())
                .limit(2000)
                .mapToObj(common -> Stream.generate(
                                () -> Double.toString(Math.exp(common + 0.02 * random.nextGaussian())))
                        .limit(500)
                        .collect(Collectors.joining(",")))
                .toList();
    }

    @Benchmark
    public Solution solveMarket() {
        Capabilities game = market.orElseThrow();
        RoundSum sum = game.require(RoundSum.KEY);
        long rounds = game.require(Game.KEY).rounds().orElseThrow();
        for (long round = 1; round <= rounds; round++) {
            sum.add(round, 1);
        }
        return game.of(sum.total()).require(SaddleSolver.KEY).solve(1, StopCriteria.EXACT);
    }
}
