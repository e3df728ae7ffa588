package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.theory.Property;
import org.osgi.service.component.annotations.Component;

/** max_z Σ ⟨F_t(z), z_t − z⟩, the objective of OMMO's theorem 3.12. */
@Component
public final class ViRegret implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                        "vi-regret", "The regret of the play as a solution of the rounds' variational inequalities.")
                .needing(Operator.KEY)
                .with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        Capabilities game = context.game();
        if (game.has(Property.BILINEAR)) {
            // Here ⟨F_t(z), z_t − z⟩ = f_t(x_t, y) − f_t(x, y_t).
            Metric minimumLoss = Figures.sumOverPlayers(seat -> LossAccumulator.createMinimum(context, seat));
            return rounds -> minimumLoss.figure(rounds).times(-1);
        }
        Game rules = game.require(Game.KEY);
        // Without a payoff, the blocks that couple the players need not cancel, and the maximum does not separate.
        boolean separates =
                game.has(Payoff.KEY) || rules.x().dimension() == 0 || rules.y().dimension() == 0;
        if (separates
                && game.has(AffineOperator.KEY)
                && (game.has(Property.MONOTONE) || game.has(Property.CONVEX_CONCAVE))) {
            return context.tally(AffineViRegret.class, () -> new AffineViRegret(context));
        }
        return context.tally(SearchedViRegret.class, () -> new SearchedViRegret(game));
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return GameKind.classify(game) == GameKind.VARIATIONAL_INEQUALITY;
    }
}
