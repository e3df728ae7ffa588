package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.Property;
import org.osgi.service.component.annotations.Component;

/** The extragradient method (Korpelevich, 1976). It plays the look-ahead points, predicting F by F_t(anchor). */
@Component
public final class Extragradient implements LearnerFactory<StepParameters> {
    @Override
    public Descriptor<StepParameters> descriptor() {
        return Descriptor.of(
                        "extragradient",
                        "The extragradient method, with two operator calls per round; eg is exponentiated gradient.",
                        StepParameters.class)
                .needing(Operator.KEY, Projection.KEY);
    }

    @Override
    public Learner create(StepParameters parameters, LearnerContext context) {
        context.assume(Property.MONOTONE);
        RoundOperator operator = new RoundOperator(context);
        return operator.createLearner(new OptimisticUpdate(
                UpdateDomain.forBothPlayers(context),
                parameters.step(),
                (anchor, _, prediction) -> operator.apply(anchor, prediction)));
    }
}
