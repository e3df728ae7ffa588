package io.saddlery.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.numerics.matrix.NormalEquations;
import io.saddlery.numerics.matrix.SerialWorkers;
import io.saddlery.numerics.tropical.DijkstraFrontier;
import io.saddlery.numerics.tropical.MinPlusConvolution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the public kernels in a JVM that is restricted to scalar code, and compares them with this JVM's results. */
class ScalarFallbackTest {
    private static final int SIZE = 70;

    /** The entry point of the child JVM: prints the kernel path, and then one line for each result. */
    public static void main(String[] args) {
        System.out.println(Simd.getKernelPath());
        computeResults().forEach(result -> System.out.println(Arrays.toString(result)));
    }

    /** All results but the last, which depends on fused multiply-adds, must have the same bits on every path. */
    private static List<double[]> computeResults() {
        SplittableRandom random = new SplittableRandom(1);
        double[][] rows = new double[SIZE][];
        Arrays.setAll(
                rows,
                _ -> random.ints(SIZE, 0, 30).mapToDouble(entry -> entry / 7.0).toArray());

        double[] convolution = new double[SIZE];
        new MinPlusConvolution(SIZE).convolve(rows[0], rows[1], 0, convolution);

        DijkstraFrontier frontier = new DijkstraFrontier(SIZE);
        frontier.startSearch(new double[SIZE]);
        double[] visits = new double[3 * SIZE];
        for (int row = 0; row < SIZE; row++) {
            int column = frontier.relaxRow(row, Arrays.copyOf(rows[row], frontier.getPaddedLength()), row);
            visits[3 * row] = column;
            visits[3 * row + 1] = frontier.settleColumn(column);
            visits[3 * row + 2] = frontier.getPredecessor(column);
        }

        double[] products = new double[SIZE];
        Vectors.multiply(rows, rows[0], products);
        Vectors.addRows(rows[1], rows, IntStream.range(0, SIZE).toArray(), SIZE, products, 0, SIZE);

        NormalEquations equations = new NormalEquations(SIZE, SerialWorkers.INSTANCE);
        equations.reset(Vectors.filled(SIZE, 1));
        Arrays.stream(rows).forEach(equations::addOuterProduct);
        equations.factor(() -> false);
        double[] solution = rows[2].clone();
        equations.solve(solution);
        return List.of(convolution, visits, products, solution);
    }

    /** The second option leaves out the Vector API module. */
    @ParameterizedTest
    @ValueSource(strings = {"--add-modules=jdk.incubator.vector -Dsaddlery.plain=true", "-Dsaddlery.plain=false"})
    void scalarKernelsMatchTheDefaultOnes(String options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(options.split(" ")));
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), ScalarFallbackTest.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeAll(List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"));
        Process process = builder.start();
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.waitFor()).isZero();

        List<double[]> expected = computeResults();
        assertThat(lines).hasSize(1 + expected.size()).startsWith("plain");
        for (int i = 0; i < expected.size(); i++) {
            double[] actual = Arrays.stream(
                            lines.get(i + 1).replaceAll("[\\[\\]]", "").split(", "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(actual).containsExactly(expected.get(i), within(i == expected.size() - 1 ? 1e-10 : 0));
        }
    }
}
