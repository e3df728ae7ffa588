package io.saddlery.feedback;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.feedback.FeedbackContext;
import io.saddlery.api.feedback.FeedbackFactory;
import io.saddlery.api.feedback.FeedbackModel;
import io.saddlery.api.game.Game;
import io.saddlery.api.theory.Property;
import org.osgi.service.component.annotations.Component;

/** Sampled matrix-vector products (Grigoriadis and Khachiyan, 1995), which are unbiased in a bilinear game. */
@Component
public final class SampledFeedback implements FeedbackFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                "sampled", "On simplices: the gradient against one action drawn from the opponent's play.");
    }

    @Override
    public FeedbackModel.Gradients create(Descriptor.None parameters, FeedbackContext context) {
        ActionSampler samplerX = createSampler(context.game(), Seat.X);
        ActionSampler samplerY = createSampler(context.game(), Seat.Y);
        FeedbackModel.Gradients exact = context.createExactGradients();
        boolean bilinear = context.game().has(Property.BILINEAR);
        Game game = context.game().require(Game.KEY);
        Strategy actionX = new Strategy(game.x().dimension());
        Strategy actionY = new Strategy(game.y().dimension());
        double[] unusedX = new double[actionX.dimension()];
        double[] unusedY = new double[actionY.dimension()];
        return (round, x, y, random, fx, fy) -> {
            actionX.set(samplerX.sample(x, random));
            actionY.set(samplerY.sample(y, random));
            if (bilinear) {
                // Each player's gradient depends only on the opponent, so one call gives both.
                exact.observe(round, actionX, actionY, random, fx, fy);
            } else {
                exact.observe(round, x, actionY, random, fx, unusedY);
                exact.observe(round, actionX, y, random, unusedX, fy);
            }
        };
    }

    private static ActionSampler createSampler(Capabilities game, Seat seat) {
        ActionSampler sampler = new ActionSampler(game, seat);
        if (!sampler.isSimplex()) {
            throw new BadInput("'sampled' needs a simplex for each player, but " + seat + "'s domain is '"
                    + game.require(Game.KEY).domain(seat).name() + "'; use gaussian or bandit");
        }
        return sampler;
    }
}
