package io.saddlery.acceptance;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.List;

/** Helpers that format and run the experiments of the online min-max tests. */
final class OnlineGames {
    static final Saddlery SADDLERY = Saddlery.onClasspath();
    static final String FREE_DOMAIN = "{type: free, dimension: 1}";

    private OnlineGames() {}

    static String formatBox(double halfWidth) {
        return "{type: box, dimension: 1, lower: %s, upper: %s}".formatted(-halfWidth, halfWidth);
    }

    static String formatQuadratic(String domain, String... phases) {
        return "{type: quadratic, x: %s, y: %s, phases: %s}".formatted(domain, domain, List.of(phases));
    }

    /** ½px² + cxy − ½py² + ax, all times a scale. */
    static String formatPhase(int rounds, double scale, double p, double c, double a) {
        return "{rounds: %d, P: [[%s]], A: [[%s]], Q: [[%s]], a: [%s]}"
                .formatted(rounds, scale * p, scale * c, scale * p, scale * a);
    }

    /** A coupled game whose saddle point jumps once, half way through. */
    static String formatCoupledGame(int rounds) {
        return formatQuadratic(
                formatBox(1), formatPhase(rounds / 2, 1, 1, 1, -0.8), formatPhase(rounds / 2, 1, 1, 1, 0.8));
    }

    static String formatExperiment(String game, int rounds, String learner, String metrics) {
        return "game: %s\nrounds: %d\ncheckpoints: 3\nlearners: [%s]\nmetrics: [%s]\n"
                .formatted(game, rounds, learner, metrics);
    }

    static RunResult runLearner(String game, int rounds, String learner, String metrics) {
        return SADDLERY.run(formatExperiment(game, rounds, learner, metrics)).get(0);
    }

    static double measureMetric(String game, int rounds, String learner, String metric) {
        return runLearner(game, rounds, learner, metric).metric(metric).value();
    }
}
