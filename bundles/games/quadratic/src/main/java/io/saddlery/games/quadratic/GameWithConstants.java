package io.saddlery.games.quadratic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import java.util.OptionalLong;

/** An affine game that also declares its smoothness, strong convexity and gradient bound. */
class GameWithConstants extends AffineGame {
    private final GameStructure structure;
    private final AffineSequence sequence;
    private final Capabilities capabilitiesX;
    private final Capabilities capabilitiesY;
    private final OptionalLong roundLimit;

    GameWithConstants(GameStructure structure, AffineSequence sequence, GameContext context, OptionalLong roundLimit) {
        super(structure, sequence);
        this.structure = structure;
        this.sequence = sequence;
        this.roundLimit = roundLimit;
        capabilitiesX = context.of(structure.x());
        capabilitiesY = context.of(structure.y());
    }

    @Override
    public final OptionalLong rounds() {
        return roundLimit;
    }

    @Override
    public final void persist(State state) {
        sequence.persist(state);
    }

    @Override
    public void offer(Offers offers) {
        super.offer(offers);
        AffineSequence.Curvature curvature = sequence.curvature();
        offers.supply(Smooth.KEY, () -> new Smooth(sequence.spectralNormBound(), 1));
        if (curvature.minEigenvalue() > 0) {
            offers.share(StronglyConvex.KEY, new StronglyConvex(curvature.minEigenvalue()));
        } else {
            offers.deny(StronglyConvex.KEY, curvature.reasonIfZero());
        }
        if (structure.isBounded()) {
            offers.supply(
                    Lipschitz.KEY,
                    () -> new Lipschitz(new GradientBound(capabilitiesX, capabilitiesY).computeBound(sequence)));
        } else if (curvature.minEigenvalue() > 0) {
            offers.deny(Lipschitz.KEY, "a domain is unbounded");
            offers.deny(ExpConcave.KEY, "a domain is unbounded");
        }
        if (structure.isBilinear() && structure.coupled()) {
            offers.deny(ExpConcave.KEY, "the payoff is bilinear");
        }
    }
}
