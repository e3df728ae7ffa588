package io.saddlery.games.learning;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Boosting as a game (Freund and Schapire, 1996), with decision stumps as the weak learners. */
@Component
public final class BoostingFactory implements GameFactory<BoostingFactory.Parameters> {
    public record Parameters(
            @Param(LabelledExamples.FILE) Path file,

            @Param(
                    value = "The maximum number of thresholds for each feature, spread over its distinct values.",
                    fallback = "32",
                    min = 1,
                    max = 100_000)
            int thresholds,

            @Param(LabelledExamples.LABEL) Optional<String> label,
            @Param(LabelledExamples.SHEET) Optional<String> sheet) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "boosting",
                "Boosting: x weights the examples, y weights decision stumps, and the value is the max-min margin.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        LabelledExamples examples =
                LabelledExamples.read(parameters.file(), parameters.label(), parameters.sheet(), context);
        DecisionStumps stumps = new DecisionStumps(examples, parameters.thresholds());
        return new BoostingGame(
                stumps,
                context.domain("simplex", Map.of("dimension", examples.size())),
                context.domain("simplex", Map.of("dimension", stumps.getCount())));
    }
}
