package io.saddlery.games.learning;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/** Logistic regression against the worst perturbation of each example within a max-norm ball. */
@Component
public final class RobustFactory implements GameFactory<RobustFactory.Parameters> {
    public record Parameters(
            @Param(LabelledExamples.FILE) Path file,

            @Param(
                    value = "The maximum perturbation of each feature, after any standardisation.",
                    fallback = "0.1",
                    min = 0)
            double epsilon,

            @Param.Inline LogisticParameters model) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "robust-logistic",
                "Adversarially robust logistic regression: x is the model, and y perturbs each example against its label.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        LogisticLoss logistic = parameters.model().readLoss(parameters.file(), context);
        LabelledExamples examples = logistic.examples;
        double[] radii = new double[logistic.dimension()];
        Arrays.fill(radii, 0, examples.dimension(), parameters.epsilon());
        Domain perturbations = context.domain(
                "box", Map.of("lower", Arrays.stream(radii).map(r -> 0 - r).toArray(), "upper", radii));
        return new RobustGame(logistic, logistic.createModelDomain(context), perturbations, radii);
    }
}
