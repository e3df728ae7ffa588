package io.saddlery.benchmarks;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.engine.Saddlery;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Rounds of ogda on a drifting game in 5 + 5 dimensions, typed as a formula and written in Java. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class FormulaBenchmark {
    private static final int ROUNDS = 500_000;
    private static final int DIMENSION = 5;
    private static final String DOMAINS = "x: {type: box, dimension: 5}, y: {type: box, dimension: 5}";

    private final Saddlery saddlery = Saddlery.onClasspath().with(new JavaGameFactory());

    @Benchmark
    @OperationsPerInvocation(ROUNDS)
    public Object playFormula() {
        StringBuilder payoff = new StringBuilder("0");
        for (int i = 1; i <= DIMENSION; i++) {
            payoff.append(" + (x" + i + " - sin(t/50))^2 - y" + i + "^2");
            for (int j = 1; j <= DIMENSION; j++) {
                payoff.append(" + " + computeCoupling(i - 1, j - 1) + "*x" + i + "*y" + j);
            }
        }
        return play("{type: formula, " + DOMAINS + ", payoff: " + payoff + "}");
    }

    @Benchmark
    @OperationsPerInvocation(ROUNDS)
    public Object playJava() {
        return play("{type: in-java, " + DOMAINS + "}");
    }

    private Object play(String game) {
        return saddlery.run("{game: " + game + ", rounds: " + ROUNDS
                        + ", learners: [{type: ogda, strong-convexity: 2}], metrics: [average-payoff], checkpoints: 1}")
                .getFirst()
                .metric("average-payoff");
    }

    private static double computeCoupling(int i, int j) {
        return 0.1 * (i + 1) - 0.07 * j;
    }

    /** Creates the game in Java. */
    public static final class JavaGameFactory implements GameFactory<JavaGameFactory.Parameters> {
        public record Parameters(
                @Param("x's domain.") Domain x,
                @Param("y's domain.") Domain y) {}

        @Override
        public Descriptor<Parameters> descriptor() {
            return Descriptor.of("in-java", "The benchmark's game.", Parameters.class);
        }

        @Override
        public Game create(Parameters parameters, GameContext context) {
            double[][] matrix = new double[DIMENSION][DIMENSION];
            for (int i = 0; i < DIMENSION; i++) {
                for (int j = 0; j < DIMENSION; j++) {
                    matrix[i][j] = computeCoupling(i, j);
                }
            }
            return new DriftingGame(parameters.x(), parameters.y(), matrix);
        }
    }

    private record DriftingGame(Domain x, Domain y, double[][] matrix) implements ZeroSumGame {
        @Override
        public double value(long round, double[] u, double[] v) {
            double centre = Math.sin((double) round / 50);
            double sum = 0;
            for (int i = 0; i < DIMENSION; i++) {
                sum += (u[i] - centre) * (u[i] - centre) - v[i] * v[i];
                for (int j = 0; j < DIMENSION; j++) {
                    sum += matrix[i][j] * u[i] * v[j];
                }
            }
            return sum;
        }

        @Override
        public void gradient(long round, double[] u, double[] v, double[] gu, double[] gv) {
            double centre = Math.sin((double) round / 50);
            for (int i = 0; i < DIMENSION; i++) {
                gu[i] = 2 * (u[i] - centre);
                gv[i] = -2 * v[i];
                for (int j = 0; j < DIMENSION; j++) {
                    gu[i] += matrix[i][j] * v[j];
                    gv[i] += matrix[j][i] * u[j];
                }
            }
        }
    }
}
