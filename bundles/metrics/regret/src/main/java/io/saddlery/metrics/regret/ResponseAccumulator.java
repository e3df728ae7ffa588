package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Game;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.BestResponseSolver;
import io.saddlery.numerics.gap.QuadraticGrowth;

/** Computes one player's best response to the opponent's play in each round, and accumulates its loss. */
final class ResponseAccumulator implements Observer {
    private record AccumulatorKey(Seat seat) {}

    private final Seat seat;
    private final BestResponseSolver responder;
    private final QuadraticGrowth growth;
    private final double[] response;
    private final FigureSum losses = new FigureSum();
    private double minimumLoss;
    private double radius;

    private ResponseAccumulator(Capabilities game, Seat seat) {
        this.seat = seat;
        responder = new BestResponseSolver(game, seat);
        growth = QuadraticGrowth.of(game);
        response = game.require(Game.KEY).start(seat).clone();
    }

    static ResponseAccumulator getOrCreate(MetricContext context, Seat seat) {
        return context.tally(
                new AccumulatorKey(seat),
                ResponseAccumulator.class,
                () -> new ResponseAccumulator(context.game(), seat));
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        BestResponse best = responder.prepareResponse(round, seat.pick(y, x));
        // A local search that starts from the play can only improve on it.
        if (!responder.getLoss().isConvex() || Double.isInfinite(minimumLoss)) {
            Vectors.copy(seat.pick(x, y).atom(0), response);
        }
        minimumLoss = best.minimise(null, response);
        double lower = Math.min(minimumLoss, best.lowerBound());
        losses.add(minimumLoss, lower, minimumLoss, best.isCertified());
        radius = !best.isCertified()
                ? Double.POSITIVE_INFINITY
                : isBounded() ? growth.computeRadius(lower, minimumLoss) : 0;
    }

    Figure getTotalLoss() {
        return losses.getTotal();
    }

    /** The latest response; not a copy. */
    double[] getResponse() {
        return response;
    }

    /** Whether the latest loss had a minimum. */
    boolean isBounded() {
        return Double.isFinite(minimumLoss);
    }

    /** A bound on the distance from the latest response to the true one; infinite if none is proven. */
    double getRadius() {
        return radius;
    }

    @Override
    public void persist(State state) {
        state.array("response", response);
        state.part("losses", losses);
        minimumLoss = state.number("least", minimumLoss);
    }
}
