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

/** Creates variational inequalities with an affine monotone operator, given phase by phase or generated. */
@Component
public final class AffineViFactory implements GameFactory<AffineViFactory.Parameters> {
    public record Phase(
            @Param(
                    value = "The number of rounds in the phase.",
                    fallback = "1",
                    min = 1,
                    max = PhaseCycle.MAX_PHASE_ROUNDS)
            long rounds,

            @Param(value = "The matrix, whose symmetric part is positive semidefinite. Without it, 0.", name = "M")
            Optional<double[][]> matrix,

            @Param("The operator's value at the origin. Without it, 0.")
            Optional<double[]> q) {}

    public record Parameters(
            @Param(value = "The domain.", fallback = QuadraticFactory.DEFAULT_DOMAIN)
            Domain x,

            @Param("The operators, played in a cycle. Without them, they are generated from the seed.")
            Optional<List<Phase>> phases,

            @Param.Inline GeneratorParameters generator) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "affine-vi",
                "The variational inequality of a monotone F(x) = Mx + q, in given phases or generated with drift,"
                        + " noise or switches.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        Domain x = parameters.x();
        if (parameters.phases().isEmpty()) {
            DriftingSequence sequence = new DriftingSequence(
                    generateMatrix(parameters, context), List.of(x), parameters.generator(), context);
            return new GameWithConstants(GameStructure.ofInequality(x), sequence, context, OptionalLong.empty());
        }
        parameters.generator().requireUnused();
        Coefficients.PlayerDimension side = new Coefficients.PlayerDimension("x", x.dimension());
        PhaseCycle cycle =
                PhaseCycle.of(parameters.phases().get(), side.size(), (phase, name) -> convertPhase(phase, name, side));
        return new GameWithConstants(GameStructure.ofInequality(x), cycle, context, cycle.findRoundLimit(context));
    }

    private static double[][] generateMatrix(Parameters parameters, GameContext context) {
        GeneratorParameters generator = parameters.generator();
        int size = parameters.x().dimension();
        GameStructure.requireMemory(size, 2);
        RandomMatrices random = new RandomMatrices(generator.createInstanceStream(context, "matrices"));
        double[][] matrix = random.createSymmetric(size, generator.minEigenvalue(), generator.maxEigenvalue());
        double[][] skew = random.createSkewSymmetric(size, generator.couplingNorm());
        for (int i = 0; i < size; i++) {
            Vectors.addScaled(1, skew[i], matrix[i]);
        }
        return matrix;
    }

    private static PhaseCycle.PhaseOperator convertPhase(Phase phase, String name, Coefficients.PlayerDimension x) {
        double[][] matrix = Coefficients.validateMatrix("M", phase.matrix(), x, x);
        double minEigenvalue = Coefficients.boundMinEigenvalue("M", matrix, "the operator is not monotone");
        return new PhaseCycle.PhaseOperator(
                phase.rounds(),
                matrix,
                Coefficients.validateVector("q", phase.q(), x),
                new AffineSequence.Curvature(minEigenvalue, "the symmetric part of M is singular in " + name));
    }
}
