package io.saddlery.learners.experts;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.gap.DynamicGap;
import org.osgi.service.component.annotations.Component;

/**
 * {@link Mmflh} without hindsight: the experts learn from f_t and are weighted by their own duality gap g*_t. No bound
 * is known; the intended metric is dual-gap.
 */
@Component
public final class MmflhCausal implements LearnerFactory<MmflhCausal.Parameters> {
    /** The loss that weights the experts. */
    public enum Score {
        GAP,
        LINEARISED
    }

    public record Parameters(
            @Param.Inline Ensemble.Settings ensemble,

            @Param(
                    value =
                            "An expert's loss: its duality `gap`, at two best responses per round, or the `linearised` gap at its play.",
                    fallback = "linearised")
            Score score) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "mmflh-causal",
                        "Sleeping experts for changing games, which needs no hindsight.",
                        Parameters.class)
                .needing(Operator.KEY);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        context.assume(Property.MONOTONE);
        Capabilities game = context.game();
        return new Ensemble(
                context.bindLearner(parameters.ensemble().base()),
                parameters.ensemble(),
                () -> parameters.score() == Score.GAP
                        ? new ExactGap(game.require(Operator.KEY), new DynamicGap(game))
                        : new LinearisedGap(game),
                context);
    }

    private record ExactGap(Operator operator, DynamicGap gap) implements ExpertLoss {
        @Override
        public double computeLoss(long round, Strategy x, Strategy y) {
            return gap.computeGap(round, x, y);
        }

        @Override
        public void apply(long round, double[] x, double[] y, double[] fx, double[] fy) {
            operator.apply(round, x, y, fx, fy);
        }
    }
}
