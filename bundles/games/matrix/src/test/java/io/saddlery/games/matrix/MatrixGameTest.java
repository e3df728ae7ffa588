package io.saddlery.games.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Matrix;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import io.saddlery.engine.Saddlery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the payoffs, sums, constants and input validation of matrix games. */
class MatrixGameTest {
    private static final double[] X = {0.25, 0.75};
    private static final double[] Y = {0.5, 0.125, 0.375};
    private static final String INLINE = "{type: matrix, payoffs: [[3, -1, 2], [-2, 1, 4]]";

    private final Saddlery saddlery = Saddlery.onClasspath();

    @TempDir
    Path directory;

    @Test
    void rowsMaximiseByDefault() {
        Payoff payoff = saddlery.game(INLINE + "}").require(Payoff.KEY);
        double[] gx = new double[2];
        double[] gy = new double[3];
        payoff.gradient(1, X, Y, gx, gy);
        assertThat(gx).containsExactly(-2.125, -0.625);
        assertThat(gy).containsExactly(0.75, -0.5, -3.5);
        assertThat(payoff.value(9, X, Y)).isEqualTo(-1);
        assertThat(saddlery.game(INLINE + ", rows: minimise}")
                        .require(Payoff.KEY)
                        .value(1, X, Y))
                .isEqualTo(1);
    }

    @Test
    void solvesTheSumOfItsRounds() {
        Capabilities game = saddlery.game(INLINE + "}");
        RoundSum sum = game.require(RoundSum.KEY);
        SaddleSolver solver = game.of(sum.total()).require(SaddleSolver.KEY);
        sum.add(1, 3);
        assertThat(solver.solve(1, StopCriteria.EXACT).value().value()).isCloseTo(-3.0 / 7, within(1e-14));
        sum.add(2, 4);
        Solution solution = solver.solve(1, StopCriteria.EXACT);
        assertThat(solution.value().value()).isCloseTo(-1, within(1e-14));
        assertThat(solution.x().atom(0)).containsExactly(new double[] {3.0 / 7, 4.0 / 7}, within(1e-14));
    }

    @Test
    void sparseFilesAddUpToASparseMatrix() throws IOException {
        String header = "%%MatrixMarket matrix coordinate real general\n2 3 2\n";
        Path first = Files.writeString(directory.resolve("a.mtx"), header + "1 1 4\n2 3 8\n");
        Path second = Files.writeString(directory.resolve("b.mtx"), header + "1 1 2\n1 2 16\n");
        Capabilities game = saddlery.game(
                "{type: matrix, rows: minimise, rounds-each: 2, file: ['%s', '%s']}".formatted(first, second));
        assertThat(game.require(Game.KEY).rounds()).hasValue(4);
        RoundSum sum = game.require(RoundSum.KEY);
        Payoff total = game.of(sum.total()).require(Payoff.KEY);
        for (int round = 1; round <= 5; round++) {
            sum.add(round, 1);
        }
        assertThat(total.value(1, X, Y)).isEqualTo(3 * 2.75 + 2 * 0.75);
    }

    @Test
    void keepsLabelsAndRejectsConflictingLabels() throws IOException {
        Path first = Files.writeString(directory.resolve("a.csv"), ",left,right\nup,1,0\ndown,0,1\n");
        Path swapped = Files.writeString(directory.resolve("b.csv"), ",right,left\nup,1,0\ndown,0,1\n");
        Game game = saddlery.game("{type: matrix, file: '" + first + "'}").require(Game.KEY);
        assertThat(game.x().labels()).containsExactly("up", "down");
        assertThat(game.y().labels()).containsExactly("left", "right");
        assertThatThrownBy(() -> saddlery.game("{type: matrix, file: ['%s', '%s']}".formatted(first, swapped)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("label");
        assertThatThrownBy(() -> saddlery.game("{type: matrix, random: uniform, size: 1000000}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("MB");
    }

    @Test
    void cachedProductsEqualComputedProducts() {
        String yaml = "{type: matrix, random: gaussian, size: [300, 290]}";
        Capabilities game = saddlery.game(yaml);
        SplittableRandom random = new SplittableRandom(3);
        double[] x = random.doubles(300).toArray();
        double[] y = random.doubles(290).toArray();
        double[] gy = new double[290];
        game.require(Payoff.KEY).gradient(1, x, y, new double[300], gy);
        for (Capabilities capabilities : List.of(game, saddlery.threads(1).game(yaml))) {
            LossSum losses = capabilities.require(LossSum.Y);
            losses.add(1, Strategy.pure(x), -1);
            double[] gradient = new double[290];
            losses.total().gradient(y, gradient);
            assertThat(gradient).containsExactly(gy);
        }
    }

    @Test
    void declaresValidConstants() {
        Capabilities game = saddlery.game(INLINE + "}");
        assertThat(game.require(Lipschitz.KEY).constant()).isCloseTo(Math.sqrt(21 + 20), within(1e-14));
        assertThat(game.require(Smooth.KEY).constant())
                .isBetween(Math.sqrt(17.5 + Math.sqrt(13.25)), Math.sqrt(35.001));
    }

    @Test
    void liveMatricesAddUpAndSurviveARestore() {
        LiveSchedule live = new LiveSchedule(1, 2, -1);
        MatrixSchedule.Sum sum = live.createSum();
        live.accept(1, "matrix", new double[][] {{1, 2}});
        sum.add(1, 1);
        assertThatThrownBy(() -> live.accept(2, "matrix", new double[][] {{1}})).isInstanceOf(BadInput.class);
        live.accept(2, "matrix", new double[][] {{4, 8}});
        LiveSchedule resumed = new LiveSchedule(1, 2, -1);
        MatrixSchedule.Sum resumedSum = resumed.createSum();
        State.restore(resumed, State.save(live).orElseThrow());
        State.restore(resumedSum, State.save(sum).orElseThrow());
        resumedSum.add(2, 0.5);
        assertThat(((Matrix.Dense) resumedSum.getMatrix(1)).entries()[0]).containsExactly(-3, -6);
    }
}
