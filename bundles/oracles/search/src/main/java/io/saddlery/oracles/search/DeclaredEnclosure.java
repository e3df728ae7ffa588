package io.saddlery.oracles.search;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bounds on a payoff's gradient from the Lipschitz and smoothness constants that its game declares. */
final class DeclaredEnclosure implements Enclosure.OfPayoff {
    private final Payoff payoff;
    private final double lipschitz;
    private final @Nullable Smooth smooth;
    private final double[] gx;
    private final double[] gy;

    private DeclaredEnclosure(Capabilities game) {
        payoff = game.require(Payoff.KEY);
        lipschitz = game.find(Lipschitz.KEY).map(Lipschitz::constant).orElse(Double.POSITIVE_INFINITY);
        smooth = game.find(Smooth.KEY).orElse(null);
        gx = new double[game.require(Game.KEY).x().dimension()];
        gy = new double[game.require(Game.KEY).y().dimension()];
    }

    static Optional<Enclosure.OfPayoff> of(Capabilities game) {
        boolean declared = game.has(Payoff.KEY) && (game.has(Lipschitz.KEY) || game.has(Smooth.KEY));
        return declared ? Optional.of(new DeclaredEnclosure(game)) : Optional.empty();
    }

    @Override
    public void addTo(Enclosure.Cell cell, long round, Seat seat, double[] opponent, double weight) {
        double[] own = seat.pick(gx, gy);
        double maxChange = Double.POSITIVE_INFINITY;
        if (smooth != null) {
            payoff.gradient(round, seat.pick(cell.anchor, opponent), seat.pick(opponent, cell.anchor), gx, gy);
            maxChange = smooth.constant() * Math.pow(computeRadius(cell), smooth.exponent());
        }
        cell.addValue(weight, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        for (int i = 0; i < own.length; i++) {
            cell.addSlope(i, weight, Math.max(-lipschitz, own[i] - maxChange), Math.min(lipschitz, own[i] + maxChange));
        }
    }

    private static double computeRadius(Enclosure.Cell cell) {
        double square = 0;
        for (int i = 0; i < cell.anchor.length; i++) {
            double extent = Math.max(cell.anchor[i] - cell.lower[i], cell.upper[i] - cell.anchor[i]);
            square += extent * extent;
        }
        return Math.sqrt(square);
    }
}
