package io.saddlery.feedback;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.feedback.FeedbackContext;
import io.saddlery.api.feedback.FeedbackFactory;
import io.saddlery.api.feedback.FeedbackModel;
import io.saddlery.api.game.Payoff;
import org.osgi.service.component.annotations.Component;

/** Bandit feedback (Auer, Cesa-Bianchi, Freund and Schapire, 2002): the payoff of one pair of pure strategies. */
@Component
public final class BanditFeedback implements FeedbackFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                        "bandit",
                        "Only each player's own loss: at its drawn action on a simplex, and otherwise at its play.")
                .needing(Payoff.KEY);
    }

    @Override
    public FeedbackModel.Losses create(Descriptor.None parameters, FeedbackContext context) {
        Payoff payoff = context.game().require(Payoff.KEY);
        ActionSampler samplerX = new ActionSampler(context.game(), Seat.X);
        ActionSampler samplerY = new ActionSampler(context.game(), Seat.Y);
        return (round, x, y, random, actions, losses) -> {
            losses[0] = payoff.value(round, samplerX.sample(x, random), samplerY.sample(y, random));
            losses[1] = -losses[0];
            actions[0] = samplerX.getAction();
            actions[1] = samplerY.getAction();
        };
    }
}
