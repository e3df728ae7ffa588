package io.saddlery.learners.perturbed;

import io.saddlery.api.RandomStream;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Builds and runs small experiments for the tests. */
final class TestGames {
    static final Saddlery SADDLERY =
            Saddlery.onClasspath().with(new ForecastGameFactory()).threads(1);

    private TestGames() {}

    static String createSimplex(int dimension) {
        return "{type: simplex, dimension: " + dimension + "}";
    }

    /** Entries uniform on [−scale, scale]. */
    static String createRandomGame(String domain, int dimension, double scale) {
        RandomStream random = new RandomStream(dimension);
        double[][] matrix = new double[dimension][dimension];
        for (double[] row : matrix) {
            Arrays.setAll(row, j -> scale * (2 * random.nextDouble() - 1));
        }
        return "{type: bilinear, x: %s, y: %s, matrix: %s}".formatted(domain, domain, Arrays.deepToString(matrix));
    }

    /** x faces the same linear loss in every round. */
    static String createLinearGame(String domain, double... loss) {
        return "{type: bilinear, x: %s, y: %s, diagonal: 0, a: %s}".formatted(domain, domain, Arrays.toString(loss));
    }

    static String createExperiment(String game, String learner, int rounds, String rest) {
        return "{game: %s, learners: [%s], rounds: %d, checkpoints: 1, %s}".formatted(game, learner, rounds, rest);
    }

    static RunResult runGame(String game, String learner, int rounds) {
        return SADDLERY.run(createExperiment(game, learner, rounds, "metrics: []"))
                .getFirst();
    }

    /** One metric over several seeds, in ascending order. */
    static double[] measureMetric(String metric, String game, String learner, int rounds, int seeds) {
        return SADDLERY
                .run(createExperiment(game, learner, rounds, "metrics: [" + metric + "], seeds: " + seeds))
                .stream()
                .mapToDouble(run -> run.metric(metric).value())
                .sorted()
                .toArray();
    }

    static double computeMean(double[] values) {
        return Vectors.sum(values) / values.length;
    }
}
