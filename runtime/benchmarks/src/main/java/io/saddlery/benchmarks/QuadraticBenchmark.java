package io.saddlery.benchmarks;

import io.saddlery.api.Figure;
import io.saddlery.engine.Saddlery;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Rounds a second of whole runs of ogda on a generated 5 + 5 quadratic game with drift and noise. */
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@OutputTimeUnit(TimeUnit.SECONDS)
@State(Scope.Benchmark)
public class QuadraticBenchmark {
    private static final int LONG_RUN_ROUNDS = 1_000_000;
    private static final int SHORT_RUN_ROUNDS = 20_000;

    private final Saddlery saddlery = Saddlery.onClasspath().threads(1);

    @Benchmark
    @OperationsPerInvocation(LONG_RUN_ROUNDS)
    public Figure measureStaticGap() {
        return play(LONG_RUN_ROUNDS, "sdual-gap");
    }

    /** Every round is a saddle solve. */
    @Benchmark
    @OperationsPerInvocation(SHORT_RUN_ROUNDS)
    public Figure measureDynamicRegret() {
        return play(SHORT_RUN_ROUNDS, "dne-regret");
    }

    private Figure play(int rounds, String metric) {
        return saddlery.run(
                        "{game: {type: quadratic, drift: 0.0001, noise: 0.5}, rounds: %s, learners: ogda, metrics: %s}"
                                .formatted(rounds, metric))
                .getFirst()
                .metric(metric);
    }
}
