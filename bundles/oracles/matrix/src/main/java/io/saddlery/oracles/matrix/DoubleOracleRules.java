package io.saddlery.oracles.matrix;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.theory.Property;
import io.saddlery.oracles.matrix.LossResponseOracle.LossMinimiser;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Offers the double oracle for games that first-order methods cannot solve. */
@Component
public final class DoubleOracleRules implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                "double-oracle", "Saddle points, mixed if need be, from linear oracles or best responses alone.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(SaddleSolver.KEY, Rule.GENERIC + 10, DoubleOracleRules::createBilinearSolver),
                new Rule<>(SaddleSolver.KEY, Rule.GENERIC - 10, DoubleOracleRules::createResponseSolver));
    }

    private static Optional<SaddleSolver> createBilinearSolver(Capabilities subject) {
        if (!subject.has(Game.KEY) || !subject.has(Property.BILINEAR) || !subject.has(Payoff.KEY)) {
            return Optional.empty();
        }
        Game game = subject.require(Game.KEY);
        Capabilities x = subject.of(game.x());
        Capabilities y = subject.of(game.y());
        if ((x.has(Projection.KEY) && y.has(Projection.KEY)) || !x.has(LinearOracle.KEY) || !y.has(LinearOracle.KEY)) {
            return Optional.empty();
        }
        Payoff payoff = subject.require(Payoff.KEY);
        LinearOracle oracleX = x.require(LinearOracle.KEY);
        LinearOracle oracleY = y.require(LinearOracle.KEY);
        return Optional.of((round, goal) -> DoubleOracle.solve(
                game, new BilinearResponseOracle(payoff, oracleX, oracleY, round), goal, subject.workerPool()));
    }

    private static Optional<SaddleSolver> createResponseSolver(Capabilities subject) {
        if (!subject.has(Game.KEY) || !subject.has(Payoff.KEY)) {
            return Optional.empty();
        }
        Game game = subject.require(Game.KEY);
        if (!Double.isFinite(game.x().diameter() + game.y().diameter())) {
            return Optional.empty();
        }
        Payoff payoff = subject.require(Payoff.KEY);
        boolean convex = subject.has(Property.CONVEX_CONCAVE)
                && Stream.of(game.x(), game.y()).allMatch(domain -> isConvex(subject.of(domain)));
        return LossMinimiser.find(subject, Seat.X)
                .flatMap(x -> LossMinimiser.find(subject, Seat.Y)
                        .map(y -> (round, goal) -> DoubleOracle.solve(
                                game,
                                new LossResponseOracle(payoff, x, y, convex, round),
                                goal,
                                subject.workerPool())));
    }

    private static boolean isConvex(Capabilities domain) {
        return domain.has(Projection.KEY) || domain.has(LinearOracle.KEY);
    }
}
