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

/**
 * The extra anchored gradient method (Yoon and Ryu, 2021), with the projections of Cai, Oikonomou and Zheng (2022). With
 * the anchored point a = z + (z₁ − z)/(t + 1), it takes w = Π(a − αF(z)) and then z ← Π(a − αF(w)).
 */
@Component
public final class AnchoredExtragradient implements LearnerFactory<StepParameters> {
    @Override
    public Descriptor<StepParameters> descriptor() {
        return Descriptor.of(
                        "anchored-extragradient",
                        "Extragradient pulled towards its start, so that the last operator norm falls as 1/T.",
                        StepParameters.class)
                .needing(Operator.KEY, Projection.KEY);
    }

    @Override
    public Learner create(StepParameters parameters, LearnerContext context) {
        context.assume(Property.MONOTONE);
        RoundOperator operator = new RoundOperator(context);
        return operator.createLearner(new AnchoredUpdate(UpdateDomain.forBothPlayers(context), parameters, operator));
    }

    private static final class AnchoredUpdate implements UpdateRule {
        private final RoundOperator operator;
        private final Projection projection;
        private final PredictionErrorStep stepSize;
        private final double[] start;
        private final double[] point;
        private final double[] halfPoint;
        private final double[] lastOperator;
        private final double[] halfOperator;

        AnchoredUpdate(UpdateDomain region, StepParameters parameters, RoundOperator operator) {
            this.operator = operator;
            projection = region.oracles().require(Projection.KEY);
            stepSize = new PredictionErrorStep(parameters.step(), region);
            start = region.start().clone();
            point = start.clone();
            halfPoint = new double[start.length];
            lastOperator = new double[start.length];
            halfOperator = new double[start.length];
        }

        @Override
        public double[] getPoint() {
            return point;
        }

        @Override
        public void applyStep(double[] gradient, long age) {
            // The prediction error is that of the previous round, F(w) − F(z).
            double step = stepSize.limitStep(
                    stepSize.computeNextStep(age == 1 ? gradient : halfOperator, lastOperator, point, age), gradient);
            for (int i = 0; i < point.length; i++) {
                point[i] += (start[i] - point[i]) / (age + 1.0);
                halfPoint[i] = point[i] - step * gradient[i];
            }
            projection.project(halfPoint);
            operator.apply(halfPoint, halfOperator);
            Vectors.addScaled(-stepSize.limitStep(step, halfOperator), halfOperator, point);
            projection.project(point);
            Vectors.copy(gradient, lastOperator);
        }

        @Override
        public boolean restart(double[] newStart) {
            Vectors.copy(newStart, start);
            Vectors.copy(newStart, point);
            Arrays.fill(lastOperator, 0);
            stepSize.restart(newStart);
            return true;
        }

        @Override
        public void persist(State state) {
            state.array("start", start);
            state.array("point", point);
            state.array("last-operator", lastOperator);
            state.array("half-operator", halfOperator);
            state.part("steps", stepSize);
        }
    }
}
