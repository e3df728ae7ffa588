package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Seat;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

/** Checks certified gaps on games with an identity term against a singular value decomposition of the last play. */
class TiedSpectraTest {
    private static final RealMatrix IDENTITY = MatrixUtils.createRealIdentityMatrix(3);

    private static RealMatrix toMatrix(double[] point) {
        return MatrixUtils.createRealMatrix(new double[][] {
            Arrays.copyOfRange(point, 0, 3), Arrays.copyOfRange(point, 3, 6), Arrays.copyOfRange(point, 6, 9)
        });
    }

    private static double computeNorm(RealMatrix matrix) {
        return new SingularValueDecomposition(matrix).getNorm();
    }

    private static List<RunResult> run(String x, String term, String learners) {
        return Saddlery.onClasspath().run("""
                game: {type: bilinear, x: %s, y: {type: nuclear-ball, rows: 3, columns: 3}, %s: [1, 0, 0, 0, 1, 0, 0, 0, 1]}
                rounds: 200
                learners: %s
                metrics: [last-gap]
                checkpoints: 1
                """.formatted(x, term, learners));
    }

    private static void assertGap(RunResult run, double expected) {
        assertThat(run.metric("last-gap").certified()).isTrue();
        assertThat(run.metric("last-gap").value()).isCloseTo(expected, within(1e-10));
    }

    @Test
    void certifiesTheTrueGapOnANuclearBall() {
        RunResult run = run("{type: nuclear-ball, rows: 3, columns: 3}", "a", "[online-frank-wolfe]")
                .getFirst();
        RealMatrix x = toMatrix(run.last().get(Seat.X));
        RealMatrix y = toMatrix(run.last().get(Seat.Y));
        assertGap(run, x.getTrace() + computeNorm(x) + computeNorm(y.add(IDENTITY)));
    }

    @Test
    void certifiesTheTrueGapOnASpectrahedron() {
        for (RunResult run :
                run("{type: spectrahedron, size: 3}", "b", "[online-frank-wolfe, {x: ogd, y: online-frank-wolfe}]")) {
            RealMatrix x = toMatrix(run.last().get(Seat.X));
            RealMatrix y = toMatrix(run.last().get(Seat.Y));
            double minEigenvalue =
                    1 - computeNorm(IDENTITY.subtract(y.add(y.transpose()).scalarMultiply(0.5)));
            assertGap(run, computeNorm(x.add(IDENTITY)) - minEigenvalue - y.getTrace());
        }
    }
}
