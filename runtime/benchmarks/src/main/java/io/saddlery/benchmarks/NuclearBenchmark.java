package io.saddlery.benchmarks;

import io.saddlery.api.RandomStream;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Seconds until the average gap is 5% of the zero matrix's loss, in robust completion of a 500 x 500 matrix of rank 3
 * from 30% of its entries, 5% of which are outliers. A first run finds how many rounds each learner needs.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class NuclearBenchmark {
    private static final int SIZE = 500;

    private final Saddlery saddlery = Saddlery.onClasspath();
    private final List<Path> files = new ArrayList<>();
    private String game = "";
    private long rounds;

    @Param({"oftpl", "extragradient"})
    public String learner = "";

    @Setup
    public void findRounds() throws IOException {
        double target = 0.05 * writeGame();
        Curve gaps = saddlery.run(buildExperiment(100, "metrics: [average-gap], checkpoints: 100"))
                .getFirst()
                .curve("average-gap");
        rounds = gaps.rounds()[
                IntStream.range(0, gaps.rounds().length)
                        .filter(i -> gaps.figures().get(i).upper() <= target)
                        .findFirst()
                        .orElseThrow()];
    }

    /** Returns the loss of the zero matrix. */
    private double writeGame() throws IOException {
        RandomStream random = new RandomStream(1);
        double[][] factors = Stream.generate(() ->
                        DoubleStream.generate(random::nextGaussian).limit(3).toArray())
                .limit(2 * SIZE)
                .toArray(double[][]::new);
        double[] mask = random.doubles(SIZE * SIZE)
                .map(uniform -> uniform < 0.3 ? 1 : 0)
                .toArray();
        double[] negated = new double[mask.length];
        for (int i = 0; i < mask.length; i++) {
            double outlier = random.nextDouble() < 0.05 ? 10 * random.nextGaussian() : 0;
            negated[i] = -mask[i] * (Vectors.dot(factors[i / SIZE], factors[SIZE + i % SIZE]) + outlier);
        }
        game = """
                {type: bilinear, x: {type: nuclear-ball, rows: %1$d, columns: %1$d, radius: %2$d},
                 y: {type: box, dimension: %3$d, lower: -1, upper: 1}, diagonal-file: '%4$s', b-file: '%5$s'}""".formatted(SIZE, 5 * SIZE / 2, mask.length, writeColumn(mask), writeColumn(negated));
        return Arrays.stream(negated).map(Math::abs).sum();
    }

    private Path writeColumn(double[] entries) throws IOException {
        Path file = Files.createTempFile("saddlery-completion", ".csv");
        files.add(file);
        return Files.write(
                file, Arrays.stream(entries).mapToObj(Double::toString).toList());
    }

    private String buildExperiment(long roundCount, String otherKeys) {
        return "{game: %s, learners: [%s], rounds: %d, %s}".formatted(game, learner, roundCount, otherKeys);
    }

    @Benchmark
    public RunResult playUntilGap() {
        return saddlery.run(buildExperiment(rounds, "metrics: [], checkpoints: 1"))
                .getFirst();
    }

    @TearDown
    public void deleteFiles() throws IOException {
        for (Path file : files) {
            Files.delete(file);
        }
    }
}
