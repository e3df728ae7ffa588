package io.saddlery.benchmarks;

import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Milliseconds for a whole backtest, with its wealth and its table of weights, once the file has been read. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class BacktestBenchmark {
    private Path tempFile = Path.of("");
    private Optional<Plan> plan = Optional.empty();

    /** A table of price relatives, or "synth" for 2000 days of 500 assets with a common factor. */
    @Param("synth")
    public String relatives = "";

    @Param("ons")
    public String learner = "";

    @Setup
    public void readMarket() throws IOException {
        tempFile = Files.write(
                Files.createTempFile("saddlery-relatives", ".csv"),
                relatives.equals("synth")
                        ? RebalancedBenchmark.generateMarket()
                        : Files.readAllLines(Path.of(relatives)));
        plan = Optional.of(Saddlery.onClasspath()
                .plan(
                        Experiment.parse(
                                "{game: {type: portfolio, relatives: '%s'}, learners: [%s], metrics: [wealth], checkpoints: 1}"
                                        .formatted(tempFile, learner),
                                Path.of("")),
                        new Control()));
    }

    @Benchmark
    public List<RunResult> runBacktest() {
        return plan.orElseThrow().execute();
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(tempFile);
    }
}
