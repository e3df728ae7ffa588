package io.saddlery.games.quadratic;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Component;

/** Creates convex-concave quadratic games, given phase by phase or generated. */
@Component
public final class QuadraticFactory implements GameFactory<QuadraticFactory.Parameters> {
    static final String DEFAULT_DOMAIN = "{type: box, dimension: 5, lower: -1, upper: 1}";

    public record Phase(
            @Param(
                    value = "The number of rounds in the phase.",
                    fallback = "1",
                    min = 1,
                    max = PhaseCycle.MAX_PHASE_ROUNDS)
            long rounds,

            @Param(value = "The positive semidefinite P of ½xᵀPx. Without it, 0.", name = "P")
            Optional<double[][]> p,

            @Param(value = "The A of xᵀAy, a row for each coordinate of x. Without it, 0.", name = "A")
            Optional<double[][]> coupling,

            @Param(value = "The positive semidefinite Q of −½yᵀQy. Without it, 0.", name = "Q")
            Optional<double[][]> q,

            @Param("The a of aᵀx. Without it, 0.") Optional<double[]> a,
            @Param("The b of bᵀy. Without it, 0.") Optional<double[]> b) {}

    public record Parameters(
            @Param(value = "The minimiser's domain.", fallback = DEFAULT_DOMAIN)
            Domain x,

            @Param(value = "The maximiser's domain.", fallback = DEFAULT_DOMAIN)
            Domain y,

            @Param("The payoffs, played in a cycle. Without them, the game is generated from the seed.")
            Optional<List<Phase>> phases,

            @Param.Inline GeneratorParameters generator) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "quadratic",
                "f = ½xᵀPx + xᵀAy − ½yᵀQy + aᵀx + bᵀy, in given phases or generated with drift, noise or switches.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        Domain x = parameters.x();
        Domain y = parameters.y();
        if (parameters.phases().isEmpty()) {
            DriftingSequence sequence = new DriftingSequence(
                    generateMatrix(parameters, context), List.of(x, y), parameters.generator(), context);
            return new GameWithConstants(GameStructure.ofGame(x, y, sequence), sequence, context, OptionalLong.empty());
        }
        parameters.generator().requireUnused();
        PhaseCycle cycle = createCycle(parameters.phases().get(), x, y);
        return new GameWithConstants(GameStructure.ofGame(x, y, cycle), cycle, context, cycle.findRoundLimit(context));
    }

    private static double[][] generateMatrix(Parameters parameters, GameContext context) {
        GeneratorParameters generator = parameters.generator();
        int n = parameters.x().dimension();
        int m = parameters.y().dimension();
        GameStructure.requireMemory((long) n + m, 1);
        RandomMatrices random = new RandomMatrices(generator.createInstanceStream(context, "matrices"));
        return Coefficients.assembleOperator(
                random.createSymmetric(n, generator.minEigenvalue(), generator.maxEigenvalue()),
                random.createRectangular(n, m, generator.couplingNorm()),
                random.createSymmetric(m, generator.minEigenvalue(), generator.maxEigenvalue()));
    }

    static PhaseCycle createCycle(List<Phase> phases, Domain x, Domain y) {
        Coefficients.PlayerDimension rows = new Coefficients.PlayerDimension("x", x.dimension());
        Coefficients.PlayerDimension columns = new Coefficients.PlayerDimension("y", y.dimension());
        return PhaseCycle.of(
                phases, rows.size() + columns.size(), (phase, name) -> convertPhase(phase, name, rows, columns));
    }

    private static PhaseCycle.PhaseOperator convertPhase(
            Phase phase, String name, Coefficients.PlayerDimension x, Coefficients.PlayerDimension y) {
        double[][] p = Coefficients.symmetrise(Coefficients.validateMatrix("P", phase.p(), x, x));
        double[][] coupling = Coefficients.validateMatrix("A", phase.coupling(), x, y);
        double[][] q = Coefficients.symmetrise(Coefficients.validateMatrix("Q", phase.q(), y, y));
        double[] a = Coefficients.validateVector("a", phase.a(), x);
        double[] minusB = Coefficients.validateVector("b", phase.b(), y).clone();
        Vectors.scale(-1, minusB);
        AffineSequence.Curvature inX = new AffineSequence.Curvature(
                Coefficients.boundMinEigenvalue("P", p, "the payoff is not convex in x"), "P is singular in " + name);
        AffineSequence.Curvature inY = new AffineSequence.Curvature(
                Coefficients.boundMinEigenvalue("Q", q, "the payoff is not concave in y"), "Q is singular in " + name);
        return new PhaseCycle.PhaseOperator(
                phase.rounds(),
                Coefficients.assembleOperator(p, coupling, q),
                Vectors.concatenate(a, minusB),
                inX.min(inY));
    }
}
