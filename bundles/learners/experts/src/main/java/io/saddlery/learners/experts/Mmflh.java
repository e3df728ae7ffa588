package io.saddlery.learners.experts;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.ExpConcave;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Min-max follow the leading history, OMMO's algorithm 5. The experts are weighted by g′_t and also learn from it: if
 * they learn from f_t, as in the paper, dsp-regret is linear in a coupled game.
 */
@Component
public final class Mmflh implements LearnerFactory<Mmflh.Parameters> {
    /** The source of the rate α when it is not given. */
    public enum Preset {
        PRACTICAL,
        THEORY
    }

    public record Parameters(
            @Param.Inline Ensemble.Settings ensemble,

            @Param(
                    value = "`theory` takes for α the exp-concavity of the gap function, which adapts very slowly.",
                    fallback = "practical")
            Preset preset) {
        public Parameters {
            if (preset == Preset.THEORY && ensemble.alpha().isPresent()) {
                throw BadInput.at("preset", "theory sets alpha itself; remove one of the two");
            }
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "mmflh",
                        "Sleeping experts for dynamic regret, given the cumulative saddle point in advance.",
                        Parameters.class)
                .needing(HindsightSolver.KEY, LossSum.X, LossSum.Y)
                .with(Descriptor.Trait.CLAIRVOYANT);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        Capabilities game = context.game();
        long horizon = context.horizon()
                .orElseThrow(() -> new BadInput("mmflh needs the number of rounds in advance; set rounds"));
        context.assume(ExpConcave.KEY);
        GapGame gapGame = new GapGame(
                game.require(Game.KEY), game, game.require(HindsightSolver.KEY).solveFirstRounds(horizon));
        LearnerContext.LearnerBuilder builder =
                context.bindLearner(parameters.ensemble().base(), gapGame);
        AdaptiveRegretBound bound = new AdaptiveRegretBound(gapGame);
        Optional<Double> alpha = parameters.preset() == Preset.THEORY
                ? Optional.of(bound.computeTheoryAlpha())
                : parameters.ensemble().alpha();
        alpha.ifPresent(
                rate -> bound.reportBound(builder, rate, parameters.ensemble().k(), horizon, context));
        return new Ensemble(builder, parameters.ensemble().withAlpha(alpha), gapGame::createExpertLoss, context);
    }
}
