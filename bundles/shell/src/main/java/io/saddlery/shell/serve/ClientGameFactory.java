package io.saddlery.shell.serve;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.loss.BatchPayoff;
import java.util.Optional;

/** A game whose payoff and gradient the client evaluates. */
final class ClientGameFactory implements GameFactory<ClientGameFactory.Parameters> {
    private final String name;
    private final CallbackChannel channel;

    record Parameters(
            @Param("The domain of x, who minimises.") Domain x,
            @Param("The domain of y, who maximises.") Domain y,

            @Param(value = "Whether every round has the same payoff.", fallback = "false")
            boolean stationary,

            @Param(value = "Whether the payoff is convex in x and concave in y.", fallback = "false")
            boolean convexConcave,

            @Param(value = "Whether the payoff is affine in x and in y.", fallback = "false")
            boolean bilinear,

            @Param(value = "A bound on the norm of the gradient.", positive = true)
            Optional<Double> lipschitz,

            @Param(value = "A Lipschitz constant of the gradient.", positive = true)
            Optional<Double> smooth,

            @Param(value = "The modulus of strong convexity and concavity.", positive = true)
            Optional<Double> stronglyConvex) {}

    ClientGameFactory(String name, CallbackChannel channel) {
        this.name = name;
        this.channel = channel;
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(name, "A payoff that the client evaluates.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return new Game() {
            @Override
            public Domain x() {
                return parameters.x();
            }

            @Override
            public Domain y() {
                return parameters.y();
            }

            @Override
            public long label(long round) {
                return parameters.stationary() ? 0 : round;
            }

            @Override
            public void offer(Offers offers) {
                ClientPayoff payoff = new ClientPayoff(name, channel);
                offers.share(Payoff.KEY, payoff);
                offers.supply(BatchPayoff.JOINT, () -> new ClientBatchPayoff(payoff, this, Seat.X, Seat.Y));
                offers.supply(BatchPayoff.X, () -> new ClientBatchPayoff(payoff, this, Seat.X));
                offers.supply(BatchPayoff.Y, () -> new ClientBatchPayoff(payoff, this, Seat.Y));
                if (parameters.convexConcave()) {
                    offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
                }
                if (parameters.bilinear()) {
                    offers.share(Property.BILINEAR, Property.HOLDS);
                }
                parameters.lipschitz().ifPresent(bound -> offers.share(Lipschitz.KEY, new Lipschitz(bound)));
                parameters.smooth().ifPresent(bound -> offers.share(Smooth.KEY, new Smooth(bound, 1)));
                parameters
                        .stronglyConvex()
                        .ifPresent(lambda -> offers.share(StronglyConvex.KEY, new StronglyConvex(lambda)));
            }
        };
    }
}
