package io.saddlery.oracles.generic;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.numerics.gap.BestResponseSolver;
import io.saddlery.numerics.gap.StaticGaps;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Provides best responses and saddle points for convex problems. */
@Component
public final class SolverOracle implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                "monotone",
                "Best responses to convex losses, and solutions of convex-concave games and variational inequalities,"
                        + " with bounds.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(BestResponse.KEY, Rule.STRUCTURED, LinearResponse::of),
                new Rule<>(BestResponse.KEY, Rule.STRUCTURED - 10, QuadraticResponse::of),
                new Rule<>(BestResponse.KEY, Rule.GENERIC, ConvexResponse::of),
                new Rule<>(BestResponseSolver.FOR_GROWING_SUM, Rule.GENERIC, QuadraticResponse::createIterative),
                new Rule<>(StaticGaps.KEY, Rule.STRUCTURED, AffineStaticGaps::of),
                new Rule<>(SaddleSolver.KEY, Rule.GENERIC, ConvexConcaveSolver::of));
    }
}
