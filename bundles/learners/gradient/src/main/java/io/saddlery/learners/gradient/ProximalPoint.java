package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.State;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import org.osgi.service.component.annotations.Component;

/** Rockafellar's (1976) implicit step: z_{t+1} = Π(z_t − η F_t(z_{t+1})). */
@Component
public final class ProximalPoint implements LearnerFactory<StepParameters> {
    @Override
    public Descriptor<StepParameters> descriptor() {
        return Descriptor.of(
                        "proximal-point",
                        "Implicit gradient steps, each solved on the round just played.",
                        StepParameters.class)
                .needing(Operator.KEY, Projection.KEY);
    }

    @Override
    public Learner create(StepParameters parameters, LearnerContext context) {
        context.assume(Property.MONOTONE);
        UpdateDomain region = UpdateDomain.forBothPlayers(context);
        RoundOperator operator = new RoundOperator(context);
        return operator.createLearner(new ImplicitUpdate(
                new ResolventSolver(operator, region, context),
                new PredictionErrorStep(parameters.step(), region),
                region.start()));
    }

    private static final class ImplicitUpdate implements UpdateRule {
        private final ResolventSolver resolvent;
        private final PredictionErrorStep stepSize;
        private final double[] point;
        private final double[] lastOperator;

        ImplicitUpdate(ResolventSolver resolvent, PredictionErrorStep steps, double[] start) {
            this.resolvent = resolvent;
            this.stepSize = steps;
            point = start.clone();
            lastOperator = new double[start.length];
        }

        @Override
        public double[] getPoint() {
            return point;
        }

        @Override
        public void applyStep(double[] operator, long age) {
            resolvent.solve(stepSize.computeNextStep(operator, lastOperator, point, age), point);
            Vectors.copy(operator, lastOperator);
        }

        @Override
        public boolean restart(double[] start) {
            Vectors.copy(start, point);
            Arrays.fill(lastOperator, 0);
            stepSize.restart(start);
            return true;
        }

        @Override
        public void persist(State state) {
            state.array("point", point);
            state.array("last", lastOperator);
            state.part("steps", stepSize);
        }
    }
}
