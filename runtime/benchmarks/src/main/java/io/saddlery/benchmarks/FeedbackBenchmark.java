package io.saddlery.benchmarks;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Rounds a second of whole runs under noisy and bandit feedback, with the gap measured at the end. */
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@OutputTimeUnit(TimeUnit.SECONDS)
@State(Scope.Benchmark)
public class FeedbackBenchmark {
    private static final int ROUNDS = 400_000;
    private static final int SEED_COUNT = 20;
    private static final String NOISY = """
            game: {type: quadratic, x: {type: box, dimension: 5, lower: -1, upper: 1}, y: {type: box, dimension: 5, lower: -1, upper: 1}}
            feedback: {type: gaussian, sigma: 0.1}
            learners: ogda
            """;
    private static final String BANDIT = """
            game: {type: matrix, random: gaussian, size: 100}
            feedback: bandit
            learners: exp3-ix
            """;

    private final Saddlery saddlery = Saddlery.onClasspath();

    /** The thread count of a sweep. */
    @State(Scope.Benchmark)
    public static class Threads {
        @Param({"1", "2"})
        public int threads = 1;
    }

    @Benchmark
    @OperationsPerInvocation(ROUNDS)
    public List<RunResult> playNoisy() {
        return play(NOISY, 1, 1);
    }

    @Benchmark
    @OperationsPerInvocation(ROUNDS)
    public List<RunResult> playBandit() {
        return play(BANDIT, 1, 1);
    }

    /** With both cores playing runs, the compilers need longer to finish. */
    @Benchmark
    @Warmup(iterations = 5, time = 1)
    @OperationsPerInvocation(ROUNDS)
    public List<RunResult> sweepSeeds(Threads state) {
        return play(NOISY, SEED_COUNT, state.threads);
    }

    private List<RunResult> play(String experiment, int seedCount, int threadCount) {
        return saddlery.threads(threadCount)
                .run(experiment + "metrics: average-gap\ncheckpoints: 1\nrounds: " + ROUNDS / seedCount + "\nseeds: "
                        + seedCount);
    }
}
