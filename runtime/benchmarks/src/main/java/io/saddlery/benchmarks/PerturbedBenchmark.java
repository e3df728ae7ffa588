package io.saddlery.benchmarks;

import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.Session;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Perturbed oracle calls a second: draw the noise, add it to costs that are uniform on [0, 1), minimise and average.
 * The rounds go through the engine, and the samples are independent.
 */
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@OutputTimeUnit(TimeUnit.SECONDS)
public class PerturbedBenchmark {
    private static final int LARGE_SAMPLE_COUNT = 2048;
    private static final int SMALL_SAMPLE_COUNT = 256;

    /** A learner that has seen the costs once, and sees zero from then on. */
    @State(Scope.Benchmark)
    public abstract static class SessionState {
        @Param({"1", "2"})
        public int threads;

        private Runnable round = () -> {};

        void openSession(String domain, String noise, int samples) {
            Session session = Saddlery.onClasspath().threads(threads).session("""
                    game: {type: bilinear, x: %s, y: {type: simplex, dimension: 1}, matrix: %s}
                    learners: [{x: {type: ftpl, eta: 1, noise: %s, samples: %d}, y: online-frank-wolfe}]
                    """.formatted(
                            domain, buildZeroColumn(domain), noise, samples));
            double[] zero = new double[session.play(Seat.X).dimension()];
            session.gradient(new RandomStream(0).doubles(zero.length).toArray(), new double[1]);
            round = () -> session.gradient(zero, new double[1]);
        }

        private static List<List<Integer>> buildZeroColumn(String domain) {
            return Collections.nCopies(
                    Saddlery.onClasspath().domain(domain).require(Domain.KEY).dimension(), List.of(0));
        }

        void playRound() {
            round.run();
        }
    }

    @State(Scope.Benchmark)
    public static class SimplexState extends SessionState {
        @Param({"exponential", "gaussian", "gumbel"})
        public String noise = "";

        @Setup
        public void openSession() {
            openSession("{type: simplex, dimension: 1000}", noise, LARGE_SAMPLE_COUNT);
        }
    }

    @State(Scope.Benchmark)
    public static class AssignmentState extends SessionState {
        @Setup
        public void openSession() {
            openSession("{type: birkhoff, size: 50}", "exponential", LARGE_SAMPLE_COUNT);
        }
    }

    @State(Scope.Benchmark)
    public static class OtherDomainState extends SessionState {
        @Param({
            "l1-ball",
            "lp-ball",
            "subsets",
            "allocations",
            "paths",
            "flows",
            "spanning-trees",
            "nuclear-ball",
            "spectrahedron",
            "polytope"
        })
        public String domain = "";

        @Setup
        public void openSession() {
            openSession("{type: " + domain + ", " + buildParameters() + "}", "gaussian", SMALL_SAMPLE_COUNT);
        }

        private String buildParameters() {
            return switch (domain) {
                case "l1-ball" -> "dimension: 1000";
                case "lp-ball" -> "dimension: 1000, p: 3";
                case "subsets" -> "dimension: 1000, k: 30";
                case "allocations" -> "units: 100, fields: 20";
                case "paths" -> "source: 0, target: 399, edges: " + buildGridEdges(false);
                case "flows" -> "source: 0, target: 399, edges: " + buildGridEdges(true);
                case "spanning-trees" -> "edges: " + buildGridEdges(false);
                case "nuclear-ball" -> "rows: 50, columns: 50";
                case "spectrahedron" -> "size: 50";
                default ->
                    "dimension: 40, lower: -1, upper: 1, at-most: {values: 1, matrix: " + buildConstraints() + "}";
            };
        }

        private static List<List<Integer>> buildGridEdges(boolean isBidirectional) {
            return IntStream.range(0, 400)
                    .boxed()
                    .flatMap(node ->
                            Stream.of(List.of(node, node + 20), List.of(node, node % 20 == 19 ? 400 : node + 1)))
                    .filter(edge -> edge.get(1) < 400)
                    .flatMap(edge ->
                            isBidirectional ? Stream.of(edge, List.of(edge.get(1), edge.get(0))) : Stream.of(edge))
                    .toList();
        }

        private static List<String> buildConstraints() {
            RandomStream random = new RandomStream(1);
            return Stream.generate(
                            () -> Arrays.toString(random.doubles(40, -1, 1).toArray()))
                    .limit(60)
                    .toList();
        }
    }

    @Benchmark
    @OperationsPerInvocation(LARGE_SAMPLE_COUNT)
    public void sampleSimplex(SimplexState state) {
        state.playRound();
    }

    @Benchmark
    @OperationsPerInvocation(LARGE_SAMPLE_COUNT)
    public void sampleAssignments(AssignmentState state) {
        state.playRound();
    }

    @Benchmark
    @OperationsPerInvocation(SMALL_SAMPLE_COUNT)
    public void sampleOtherDomain(OtherDomainState state) {
        state.playRound();
    }
}
