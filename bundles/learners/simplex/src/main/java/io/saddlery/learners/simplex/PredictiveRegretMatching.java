package io.saddlery.learners.simplex;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.game.Game;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.learner.AlternatingSelfPlay;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Predictive regret matching+ (Farina, Kroer and Sandholm, 2021). It has no step size. */
@Component
public final class PredictiveRegretMatching
        implements LearnerFactory<PredictiveRegretMatching.Parameters>,
                SeatLearnerFactory<PredictiveRegretMatching.Parameters> {
    public record Parameters(
            @Param(
                    "In self-play, whether y's loss is taken at x's updated strategy, which converges much faster. By default it is, in each round of a bilinear game that equals the previous round.")
            Optional<Boolean> alternate) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("prm+", "Predictive regret matching+, on simplices.", Parameters.class)
                .needing(Simplex.KEY)
                .with(Descriptor.Trait.TAKES_GRADIENTS);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        context.assume(Property.CONVEX_CONCAVE);
        Game game = context.game().require(Game.KEY);
        boolean bilinear = context.game().has(Property.BILINEAR);
        Optional<Boolean> alternate = parameters.alternate();
        return new AlternatingSelfPlay(
                context,
                seat -> new RegretMatcher(seat.start(), RegretMatcher.Variant.PREDICTIVE_PLUS),
                round -> alternate.isPresent()
                        ? alternate.get()
                        : bilinear && round > 1 && game.label(round) == game.label(round - 1));
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        if (parameters.alternate().orElse(false)) {
            throw BadInput.at("alternate", "true needs both players; use prm+ for both, or remove alternate");
        }
        context.assume(Property.CONVEX_CONCAVE);
        return new RegretMatcher(context.start(), RegretMatcher.Variant.PREDICTIVE_PLUS);
    }
}
