package io.saddlery.benchmarks;

import io.saddlery.engine.Saddlery;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Rounds a second of a whole default {@code mmflh} run, with its dsp-regret, on a 5 + 5 dimensional quadratic game. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class ExpertsBenchmark {
    private static final int ROUNDS = 50_000;

    private final Saddlery saddlery = Saddlery.onClasspath();

    @Param({"switches: 5", "drift: 0.001"})
    public String change = "";

    @Benchmark
    @OperationsPerInvocation(ROUNDS)
    public double playRounds() {
        String experiment = """
                game: {type: quadratic, %s}
                rounds: %d
                checkpoints: 1
                learners: [mmflh]
                metrics: [dsp-regret]
                """.formatted(change, ROUNDS);
        return saddlery.run(experiment).getFirst().metric("dsp-regret").value();
    }
}
