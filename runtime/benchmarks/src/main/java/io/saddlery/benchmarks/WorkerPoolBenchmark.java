package io.saddlery.benchmarks;

import io.saddlery.api.WorkerPool;
import io.saddlery.api.domain.Product;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Catalog;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time of one round with a parallel loop: on one thread, on the engine's pool, and on the common ForkJoinPool. */
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@State(Scope.Benchmark)
public class WorkerPoolBenchmark {
    private static final int PART_COUNT = 4;

    /** The work in each part of the loop, and in the sequential rest of the round, in JMH tokens. */
    @Param({"2000", "10000", "50000"})
    public int tokens;

    private final WorkerPool workers =
            Saddlery.of(new Catalog()).capabilities(Product.EMPTY).workerPool();
    private final WorkerPool.Task task = (_, _) -> Blackhole.consumeCPU(tokens);

    @Benchmark
    public void runSequentially() {
        for (int part = 0; part < PART_COUNT; part++) {
            task.run(part, 0);
        }
        Blackhole.consumeCPU(tokens);
    }

    @Benchmark
    public void runOnEnginePool() {
        workers.run(PART_COUNT, task);
        Blackhole.consumeCPU(tokens);
    }

    @Benchmark
    public void runOnForkJoinPool() {
        IntStream.range(0, PART_COUNT).parallel().forEach(part -> task.run(part, 0));
        Blackhole.consumeCPU(tokens);
    }
}
