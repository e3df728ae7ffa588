package io.saddlery.games.bilinear;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import java.util.Optional;

/** The fixed game f = xᵀAy + aᵀx + bᵀy. */
record BilinearGame(Domain x, Domain y, Coupling coupling, double[] a, double[] b) implements Game {
    BilinearGame(Domain x, Domain y, Coupling coupling) {
        this(x, y, coupling, new double[x.dimension()], new double[y.dimension()]);
    }

    @Override
    public long label(long round) {
        return 0;
    }

    @Override
    public void offer(Offers offers) {
        offers.derive(Payoff.KEY, game -> Optional.of(withLinearTerms(coupling.createPayoff(game.workerPool()))));
        offers.share(Property.BILINEAR, Property.HOLDS);
        offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
        offers.share(Property.MONOTONE, Property.HOLDS);
        offers.deny(StronglyConvex.KEY, "the payoff is bilinear");
        offers.supply(Smooth.KEY, () -> new Smooth(coupling.computeNormBound(), 1));
        if (Double.isFinite(x.diameter() + y.diameter())) {
            offers.derive(Lipschitz.KEY, game -> game.find(Payoff.KEY).map(this::computeLipschitz));
        }
    }

    private Payoff withLinearTerms(Payoff coupled) {
        return new Payoff() {
            @Override
            public double value(long round, double[] atX, double[] atY) {
                return coupled.value(round, atX, atY) + Vectors.dot(a, atX) + Vectors.dot(b, atY);
            }

            @Override
            public void gradient(long round, double[] atX, double[] atY, double[] gx, double[] gy) {
                coupled.gradient(round, atX, atY, gx, gy);
                Vectors.addScaled(1, a, gx);
                Vectors.addScaled(1, b, gy);
            }
        };
    }

    private Lipschitz computeLipschitz(Payoff payoff) {
        double[] gx = new double[a.length];
        double[] gy = new double[b.length];
        payoff.gradient(1, x.start(), y.start(), gx, gy);
        double norm = coupling.computeNormBound();
        return new Lipschitz(
                Math.hypot(Vectors.norm(gx) + norm * y.diameter(), Vectors.norm(gy) + norm * x.diameter()));
    }
}
