package io.saddlery.benchmarks;

import io.saddlery.api.RandomStream;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.Session;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Rounds a second of {@code ommns}, through the engine. */
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@OutputTimeUnit(TimeUnit.SECONDS)
public class NewtonBenchmark {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();

    /** Noisy gradients, which keep changing the active set. */
    @State(Scope.Benchmark)
    public static class NoisySession {
        @Param({"box", "simplex", "ball"})
        public String domain = "";

        @Param({"250", "500", "1000"})
        public int dimension;

        private Runnable round = () -> {};

        @Setup
        public void openSession() {
            Session session = SADDLERY.session("""
                    game: {type: quadratic, x: {type: %s, dimension: %d}, y: {type: simplex, dimension: 1}, phases: [{rounds: 1}]}
                    learners: [ommns]
                    """.formatted(domain, dimension));
            RandomStream random = new RandomStream(1);
            double[] mean = random.doubles(dimension, -0.3, 0.3).toArray();
            double[] gradient = new double[dimension];
            double[] emptyGradient = new double[1];
            round = () -> {
                Arrays.setAll(gradient, i -> mean[i] + random.nextDouble(-1, 1));
                session.gradient(gradient, emptyGradient);
            };
        }
    }

    @Benchmark
    public void playRound(NoisySession session) {
        session.round.run();
    }
}
