package io.saddlery.oracles.search;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.FiniteSet;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.perturbation.PerturbedResponse;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Best responses to losses that need not be convex. */
@Component
public final class SearchOracle implements Oracle {
    /** The most degrees of freedom in which a grid is refined until it certifies the minimum. */
    private static final int MAX_CERTIFIED_DIMENSION = 4;
    /** The points on which a sum is tabulated, in one degree of freedom and in two. */
    private static final int GRID_SIZE_1D = 512;

    private static final int GRID_SIZE_2D = 4096;

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                "search",
                "Best responses in nonconvex games: exact on finite sets, certified by a refined grid in low"
                        + " dimension, and otherwise estimated by local search from many starts.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(BestResponse.KEY, Rule.STRUCTURED + 10, SearchOracle::createExhaustiveSearch),
                new Rule<>(BestResponse.KEY, Rule.GENERIC - 10, SearchOracle::createGlobalSearch),
                new Rule<>(PerturbedResponse.X, Rule.GENERIC, game -> createPerturbedResponse(game, Seat.X)),
                new Rule<>(PerturbedResponse.Y, Rule.GENERIC, game -> createPerturbedResponse(game, Seat.Y)),
                new Rule<>(Enclosure.OfPayoff.KEY, Rule.GENERIC, DeclaredEnclosure::of));
    }

    private static Optional<PerturbedResponse> createPerturbedResponse(Capabilities game, Seat seat) {
        return game.has(Payoff.KEY)
                ? LossSumFactory.of(game, seat).flatMap(SearchOracle::createPerturbedResponse)
                : Optional.empty();
    }

    private static Optional<PerturbedResponse> createPerturbedResponse(LossSumFactory sums) {
        Capabilities domain = sums.getDomain(sums.seat());
        if (domain.has(FiniteSet.KEY)) {
            return Optional.of(
                    new GridResponse(sums, domain.require(FiniteSet.KEY).points(), false));
        }
        Loss loss = sums.createSum().total();
        return sums.game().of(loss).find(BestResponse.KEY).map(response -> {
            DomainSampler region = new DomainSampler(domain);
            boolean specialised = !(response instanceof GlobalSearch);
            // A response to a loss that is not convex, and that is not a search, is the game's own and knows best.
            if (region.isCoverable(2) && (!specialised || loss.isConvex())) {
                return new GridResponse(
                        sums, region.createGrid(region.isCoverable(1) ? GRID_SIZE_1D : GRID_SIZE_2D), true);
            }
            return new SumResponse(sums, specialised && (sums.compact() || !loss.isConvex() || !region.isSearchable()));
        });
    }

    private static Optional<BestResponse> createExhaustiveSearch(Capabilities subject) {
        return subject.find(Loss.KEY)
                .flatMap(loss ->
                        subject.of(loss.domain()).find(FiniteSet.KEY).map(set -> new ExhaustiveSearch(loss, set)));
    }

    private static Optional<BestResponse> createGlobalSearch(Capabilities subject) {
        return subject.find(Loss.KEY).flatMap(loss -> {
            Capabilities domain = subject.of(loss.domain());
            DomainSampler region = new DomainSampler(domain);
            Optional<Enclosure> enclosure =
                    region.isCoverable(MAX_CERTIFIED_DIMENSION) ? subject.find(Enclosure.KEY) : Optional.empty();
            if (enclosure.isPresent()) {
                return Optional.of(new BranchAndBound(loss, enclosure.get(), domain));
            }
            return region.isSearchable() ? Optional.of(new MultiStartSearch(loss, region)) : Optional.empty();
        });
    }
}
