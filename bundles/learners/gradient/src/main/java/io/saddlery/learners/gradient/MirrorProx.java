package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.Property;
import org.osgi.service.component.annotations.Component;

/**
 * Mirror prox (Nemirovski, 2004): z ← prox_z(γF(w)), and the next play is w = prox_z(γF(z)). The prox mapping is
 * entropic on a simplex and Euclidean elsewhere.
 */
@Component
public final class MirrorProx implements LearnerFactory<StepParameters> {
    @Override
    public Descriptor<StepParameters> descriptor() {
        return Descriptor.of(
                        "mirror-prox", "Extragradient with multiplicative updates on simplices.", StepParameters.class)
                .needing(Operator.KEY, Projection.KEY);
    }

    @Override
    public Learner create(StepParameters parameters, LearnerContext context) {
        context.assume(Property.MONOTONE);
        Operator operator = context.game().require(Operator.KEY);
        ProxSequence x = ProxSequence.create(context.seat(Seat.X), parameters.step());
        ProxSequence y = ProxSequence.create(context.seat(Seat.Y), parameters.step());
        return new Learner() {
            @Override
            public void play(Strategy outX, Strategy outY) {
                outX.set(x.point);
                outY.set(y.point);
            }

            @Override
            public void update(Feedback feedback) {
                x.moveAnchor(feedback.gradient(Seat.X), feedback.age());
                y.moveAnchor(feedback.gradient(Seat.Y), feedback.age());
                operator.apply(feedback.round(), x.anchor, y.anchor, x.prediction, y.prediction);
                x.lookAhead();
                y.lookAhead();
            }

            @Override
            public void persist(State state) {
                state.part("x", x);
                state.part("y", y);
            }
        };
    }
}
