package io.saddlery.games.learning;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import java.nio.file.Path;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/** Distributionally robust logistic regression, against the conditional value at risk. */
@Component
public final class DroFactory implements GameFactory<DroFactory.Parameters> {
    public record Parameters(
            @Param(LabelledExamples.FILE) Path file,

            @Param(
                    value = "The fraction of the examples on which the adversary may put all the weight; 1 is plain"
                            + " logistic regression.",
                    fallback = "0.5",
                    positive = true,
                    max = 1)
            double share,

            @Param.Inline LogisticParameters model) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "dro-logistic",
                "Distributionally robust logistic regression: x is the model, and y reweights the examples.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        LogisticLoss logistic = parameters.model().readLoss(parameters.file(), context);
        LabelledExamples examples = logistic.examples;
        double cap = Math.min(1, 1 / (parameters.share() * examples.size()));
        Domain weights =
                context.domain("box", Map.of("dimension", examples.size(), "lower", 0, "upper", cap, "sum", 1));
        return new DroGame(logistic, logistic.createModelDomain(context), weights, cap);
    }
}
