package io.saddlery.engine;

import io.saddlery.api.BadInput;
import io.saddlery.api.game.AnswerFormatter;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.experiment.Inputs;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.internal.game.CumulativeSaddleSolver;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.run.Both;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Solves the sum of an experiment's rounds. */
final class GameSolver {
    private GameSolver() {}

    static Answer solve(String experimentName, RunScope scope, Settings settings, StopCriteria criteria) {
        GameInstance game = new GameInstance(scope, settings);
        if (game.isAdaptive()) {
            throw BadInput.at("game", "its rounds depend on the play, so it has no saddle point of its own; use 'run'");
        }
        long startNanos = System.nanoTime();
        CumulativeSaddleSolver solver = new CumulativeSaddleSolver(game);
        long horizon = game.getHorizon().orElseThrow();
        boolean unlimited =
                settings.rounds().isEmpty() && game.getGame().rounds().isEmpty();
        long rounds = unlimited && solver.reducesToOneRound(horizon) ? 1 : horizon;
        if (!solver.canSolve(rounds)) {
            throw BadInput.at("game", explainUnsolvable(game.getGame(), solver) + ", or use 'run'");
        }
        Solution solution = solver.solve(rounds, criteria);
        double seconds = (System.nanoTime() - startNanos) * 1e-9;
        game.verifyPayoffIsReadOnly(1, solution.x(), solution.y());
        Map<String, Object> config =
                new TreeMap<>(Map.of("game", game.getConfig(), "rounds", rounds, "seed", settings.seed()));
        Inputs inputs = scope.getEnvironment().inputs();
        Map<String, Object> details = game.buildDetails(solution.x(), solution.y());
        Optional<AnswerFormatter> formatter = game.getCapabilities().find(AnswerFormatter.KEY);
        formatter.ifPresent(present -> details.putAll(present.formatDetails(solution)));
        boolean xMaximises = formatter.filter(AnswerFormatter::xMaximises).isPresent();
        Map<String, String> bundleVersions = scope.getBundleVersions();
        return new Answer(
                xMaximises ? negateValue(solution) : solution,
                rounds,
                seconds,
                Both.of(seat -> game.getGame().domain(seat).labels()),
                details,
                scope.getNotes(),
                xMaximises,
                formatter.map(present -> present.formatFields(solution)).orElse(Map.of()),
                () -> Provenance.of(experimentName, config, inputs.getFiles().values(), bundleVersions)
                        .withSources(inputs::findSource));
    }

    private static Solution negateValue(Solution solution) {
        // Adding 0 turns -0.0 into 0.0.
        return new Solution(
                solution.x(), solution.y(), solution.value().times(-1).plus(0), solution.stop());
    }

    private static String explainUnsolvable(Game game, CumulativeSaddleSolver solver) {
        if (solver.canSolve(1)) {
            return "no deployed solver takes the sum of its rounds; try 'rounds: 1'";
        }
        return Double.isFinite(game.x().diameter() + game.y().diameter())
                ? "no deployed solver takes this game; deploy one"
                : "no deployed solver takes this game on unbounded domains; bound them";
    }
}
