package io.saddlery.games.quadratic;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.curvature.LowRankMonotone;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.numerics.Vectors;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Component;

/** Creates a Cournot oligopoly, as a variational inequality with a block for each firm. */
@Component
public final class CournotFactory implements GameFactory<CournotFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of firms.", fallback = "20", min = 1, max = 5000)
            int firms,

            @Param(value = "The price when nothing is sold, on average over time.", fallback = "10", positive = true)
            double demand,

            @Param(value = "The decrease in price for each unit sold.", fallback = "1", positive = true)
            double slope,

            @Param(
                    value = "The amplitude of the oscillation of demand, as a fraction of its average.",
                    fallback = "0.2",
                    min = 0,
                    max = 1)
            double drift,

            @Param(value = "The period of that oscillation, in rounds.", fallback = "1000", min = 1)
            double period,

            @Param("Each firm's cost for a unit, or one cost for all. Without it, random costs up to demand / firms.")
            Optional<double[]> costs,

            @Param(
                    value =
                            "A firm's maximum quantity. Without it, 3 / firms times the quantity at which the peak price falls to 0.",
                    positive = true)
            Optional<Double> capacity) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "cournot",
                "A Cournot market with drifting linear demand: x holds the firms' quantities, and F their marginal losses.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        int firms = parameters.firms();
        GameStructure.requireMemory(firms, 1);
        CournotOperator market = new CournotOperator(parameters, resolveCosts(parameters, context));
        double maxQuantity = parameters.demand() * (1 + parameters.drift()) / parameters.slope();
        double capacity = parameters.capacity().orElse(3 * maxQuantity / firms);
        Domain quantities = context.domain("box", Map.of("dimension", firms, "lower", 0, "upper", capacity));
        return new GameWithConstants(GameStructure.ofInequality(quantities), market, context, OptionalLong.empty()) {
            @Override
            public void offer(Offers offers) {
                super.offer(offers);
                offers.supply(LowRankMonotone.KEY, () -> market.computeLowRankMonotone(capacity));
            }
        };
    }

    private static double[] resolveCosts(Parameters parameters, GameContext context) {
        int firms = parameters.firms();
        if (parameters.costs().isEmpty()) {
            return context.random("costs")
                    .doubles(firms, 0, parameters.demand() / firms)
                    .toArray();
        }
        double[] given = parameters.costs().get();
        if ((given.length != 1 && given.length != firms) || !Vectors.allFinite(given)) {
            throw BadInput.at(
                    "costs",
                    "there are " + firms + " firms and " + given.length + " costs; give one finite cost for each firm,"
                            + " or one for all");
        }
        return given.length == 1 ? Vectors.filled(firms, given[0]) : given;
    }
}
