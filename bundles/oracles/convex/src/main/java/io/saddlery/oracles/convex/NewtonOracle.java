package io.saddlery.oracles.convex;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.domain.Ball;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.geometry.TangentSpace;
import io.saddlery.numerics.gap.ParametricQuadraticOracle;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Derives exact quadratic minimisation, one-off or incremental, from a domain's constraints or its projection. */
@Component
public final class NewtonOracle implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("matrix-norm", "Exact projections in a matrix norm, and minima of convex quadratics.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(ConstraintSet.KEY, Rule.GENERIC, NewtonOracle::findConstraints),
                new Rule<>(
                        TangentSpace.KEY,
                        Rule.STRUCTURED,
                        domain -> domain.find(ConstraintSet.KEY).map(ConstraintSet::createTangent)),
                new Rule<>(
                        QuadraticOracle.KEY,
                        Rule.STRUCTURED,
                        domain -> domain.find(ConstraintSet.KEY)
                                .filter(constraints -> constraints.getBalls().size() <= LazyQuadraticOracle.MAX_BALLS)
                                .map(LazyQuadraticOracle::new)),
                new Rule<>(
                        ParametricQuadraticOracle.PARAMETRIC,
                        Rule.STRUCTURED,
                        domain -> domain.find(ConstraintSet.KEY)
                                .filter(constraints -> constraints.getBalls().size() <= LazyQuadraticOracle.MAX_BALLS
                                        && constraints.dimension() <= CachedFaceOracle.MAX_DIMENSION)
                                .map(LazyQuadraticOracle::createCachingSolver)),
                new Rule<>(
                        IncrementalQuadraticSolver.KEY,
                        Rule.STRUCTURED,
                        domain -> domain.find(ConstraintSet.KEY)
                                .filter(constraints -> constraints.getBalls().isEmpty() || constraints.isBall())
                                .map(constraints ->
                                        (blockSizes, start) -> createStructuredSolver(constraints, blockSizes, start))),
                new Rule<>(
                        IncrementalQuadraticSolver.KEY,
                        Rule.GENERIC,
                        domain -> domain.find(Projection.KEY)
                                .map(_ -> (blockSizes, start) -> createGenericSolver(domain, blockSizes, start))));
    }

    private static Optional<ConstraintSet> findConstraints(Capabilities domain) {
        return domain.find(Simplex.KEY)
                .map(simplex -> ConstraintSet.ofSimplex(simplex.dimension()))
                .or(() -> domain.find(Box.DOMAIN).map(box -> ConstraintSet.ofBox(box.lower(), box.upper(), Double.NaN)))
                .or(() -> domain.find(Ball.KEY).map(ball -> ConstraintSet.ofBall(ball.dimension(), ball.radius())));
    }

    /** Creates one solver for each group of consecutive blocks that constraints couple. */
    private static IncrementalQuadraticSolver createStructuredSolver(
            ConstraintSet constraints, int[] blockSizes, double[] start) {
        List<IncrementalQuadraticSolver> solvers = new ArrayList<>();
        int first = 0;
        int from = 0;
        int to = 0;
        for (int block = 0; block < blockSizes.length; block++) {
            to += blockSizes[block];
            if (constraints.isSeparableAt(to)) {
                ConstraintSet slice = constraints.slice(from, to);
                QuadraticModel model = createModel(
                        Arrays.copyOfRange(blockSizes, first, block + 1),
                        Arrays.copyOfRange(start, from, to),
                        slice.isBall() ? 3 : 2);
                solvers.add(new QuadraticModelSolver(
                        model,
                        slice.isBall() ? new BallMinimiser(slice, model) : new PolyhedralMinimiser(slice, model)));
                first = block + 1;
                from = to;
            }
        }
        return solvers.size() == 1 ? solvers.getFirst() : new BlockSeparableSolver(solvers);
    }

    private static IncrementalQuadraticSolver createGenericSolver(
            Capabilities domain, int[] blockSizes, double[] start) {
        Optional<QuadraticOracle> oracle = domain.find(QuadraticOracle.KEY);
        QuadraticModel model = createModel(blockSizes, start, oracle.isPresent() ? 2 : 1);
        return new QuadraticModelSolver(
                model, new GenericMinimiser(model, domain.require(Projection.KEY), oracle.orElse(null)));
    }

    private static QuadraticModel createModel(int[] blockSizes, double[] start, int matrixCount) {
        MemoryCheck.requireBytes(
                8.0 * matrixCount * start.length * start.length, "a matrix norm on " + start.length + " coordinates");
        return QuadraticModel.of(blockSizes, start);
    }
}
