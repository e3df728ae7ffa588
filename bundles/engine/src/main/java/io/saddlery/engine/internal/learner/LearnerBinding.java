package io.saddlery.engine.internal.learner;

import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.engine.internal.feedback.FeedbackChannel;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.RandomStreams;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.run.Both;
import java.util.Optional;

/**
 * What one learner instance is created with.
 *
 * @param capabilities those of the game that it plays, which an ensemble may have built
 * @param role part of the key of its random streams
 * @param member whether it is part of an ensemble, in which case its bounds and batch jobs are not the run's
 */
record LearnerBinding(
        LearnerServices services,
        CapabilityResolver capabilities,
        String role,
        RandomStreams streams,
        Both<double[]> start,
        boolean member) {

    RunScope getScope() {
        return services.getGame().getScope();
    }

    /** Returns the run's feedback model, or exact feedback for a game that an ensemble has built. */
    FeedbackChannel getChannel() {
        return capabilities.equals(services.getVisibleCapabilities())
                ? services.getChannel()
                : new FeedbackChannel(getScope(), capabilities, Optional.empty());
    }

    CapabilityResolver getDomainCapabilities(Seat seat) {
        return capabilities.of(getDomain(seat));
    }

    Domain getDomain(Seat seat) {
        return capabilities.require(Game.KEY).domain(seat);
    }
}
