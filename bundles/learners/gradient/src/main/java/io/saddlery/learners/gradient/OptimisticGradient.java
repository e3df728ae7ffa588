package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import org.osgi.service.component.annotations.Component;

/** Optimistic gradient descent-ascent (Popov, 1980): the prediction is the operator at the last play. */
@Component
public final class OptimisticGradient implements LearnerFactory<StepParameters>, SeatLearnerFactory<StepParameters> {
    @Override
    public Descriptor<StepParameters> descriptor() {
        return Descriptor.of(
                        "optimistic-gradient",
                        "Optimistic gradient descent-ascent, which predicts that the last gradient repeats; ogda is the online method.",
                        StepParameters.class)
                .needing(Projection.KEY);
    }

    @Override
    public Learner create(StepParameters parameters, LearnerContext context) {
        context.assume(Property.MONOTONE);
        return new JointLearner(createUpdate(parameters, UpdateDomain.forBothPlayers(context)), context);
    }

    @Override
    public SeatLearner create(StepParameters parameters, SeatContext context) {
        context.assume(Property.MONOTONE);
        return createUpdate(parameters, UpdateDomain.forPlayer(context));
    }

    private static UpdateRule createUpdate(StepParameters parameters, UpdateDomain region) {
        return new OptimisticUpdate(
                region, parameters.step(), (_, lastOperator, prediction) -> Vectors.copy(lastOperator, prediction));
    }
}
