package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.Vectors;
import org.osgi.service.component.annotations.Component;

/** The tangent residual of the last play in the mean game (Cai, Oikonomou and Zheng, 2022). */
@Component
public final class OperatorNorm implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                        "operator-norm",
                        "The norm of the mean game's operator at the last play, projected on the feasible directions.")
                .needing(Operator.KEY, RoundSum.KEY);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        Game game = context.game().require(Game.KEY);
        TangentCone coneX = TangentCone.create(context.game().of(game.x()));
        TangentCone coneY = TangentCone.create(context.game().of(game.y()));
        Operator total = RoundAccumulator.getTotal(context).require(Operator.KEY);
        return rounds -> {
            double[] x = context.last(Seat.X).mean();
            double[] y = context.last(Seat.Y).mean();
            double[] directionX = new double[x.length];
            double[] directionY = new double[y.length];
            total.apply(1, x, y, directionX, directionY);
            Vectors.scale(-1.0 / (double) rounds, directionX);
            Vectors.scale(-1.0 / (double) rounds, directionY);
            boolean exact = coneX.project(x, directionX);
            exact &= coneY.project(y, directionY);
            double norm = Math.hypot(Vectors.norm(directionX), Vectors.norm(directionY));
            return exact ? Figure.exact(norm) : Figure.estimate(norm);
        };
    }
}
