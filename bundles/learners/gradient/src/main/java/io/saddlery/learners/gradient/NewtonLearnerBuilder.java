package io.saddlery.learners.gradient;

import io.saddlery.api.BadInput;
import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.numerics.learner.LearnerAdapters;
import java.util.Arrays;
import java.util.Optional;

/**
 * Builds ommns, vi-newton and lra: chooses γ and ε, reports the bound, and assigns the blocks to the players.
 *
 * @param split the sizes of the blocks, which cover x and then y
 * @param alpha the constant of the function class, if the game declares it
 * @param boundFactor 1, or 2 for one block over both players, which halves the theory's γ and doubles its bound
 */
record NewtonLearnerBuilder(
        int[] split, Key<?> functionClass, Optional<Double> alpha, int boundFactor, String metric, String theorem) {
    static final String GAMMA_DESCRIPTION = "γ: a step is A⁻¹F/γ. By default it is the preset's.";
    static final String EPSILON_DESCRIPTION =
            "ε: the matrix A starts at εI. By default it is the preset's, for the γ in use.";
    static final String PRESET_DESCRIPTION =
            "How γ and ε are chosen: from the gradients so far, or from the game's constants as in the proof.";

    Learner build(Optional<Double> gamma, Optional<Double> epsilon, Ommns.Preset preset, LearnerContext context) {
        context.assume(functionClass);
        UpdateDomain jointDomain = UpdateDomain.forBothPlayers(context);
        double diameter = jointDomain.domain().diameter();
        double lipschitz =
                context.game().find(Lipschitz.KEY).map(Lipschitz::constant).orElse(Double.POSITIVE_INFINITY);
        double classConstant = alpha.orElse(0.0);
        double provenGamma = 0.5 / boundFactor * Math.min(classConstant, 1 / (lipschitz * diameter));
        double dimension = jointDomain.domain().dimension();
        NewtonParameters parameters =
                new NewtonParameters(gamma, epsilon, classConstant, UpdateDomain.findLambda(context.game()));
        if (preset == Ommns.Preset.THEORY) {
            if (!jointDomain.isBounded() || (gamma.isEmpty() && !(provenGamma > 0))) {
                throw BadInput.at(
                        "preset",
                        "theory needs bounded domains, a bound on the gradients and " + functionClass
                                + ", but the diameter is " + diameter + ", the gradient bound " + lipschitz + " and α "
                                + classConstant + "; remove the preset, or give gamma and epsilon instead");
            }
            double theoryGamma = gamma.orElse(provenGamma);
            parameters = new NewtonParameters(
                    Optional.of(theoryGamma),
                    Optional.of(epsilon.orElse(1 / (theoryGamma * diameter * theoryGamma * diameter))),
                    0,
                    0);
        }
        if (preset == Ommns.Preset.THEORY && gamma.isEmpty() && epsilon.isEmpty()) {
            context.guarantee(
                    metric,
                    theorem,
                    rounds -> boundFactor
                            * (1 / classConstant + lipschitz * diameter)
                            * (dimension * Math.log((double) rounds) + 1));
        } else if (parameters.gamma().isPresent()
                && parameters.epsilon().isPresent()
                && parameters.gamma().get() <= provenGamma) {
            double fixedGamma = parameters.gamma().get();
            double fixedEpsilon = parameters.epsilon().get();
            context.guarantee(
                    metric,
                    theorem + ", for this gamma and epsilon",
                    rounds -> dimension
                                    / (2 * fixedGamma)
                                    * Math.log1p((double) rounds * lipschitz * lipschitz / fixedEpsilon)
                            + fixedGamma * fixedEpsilon * diameter * diameter / 2);
        }
        return createLearner(parameters, jointDomain, context);
    }

    /** Gives each player its own matrix and projection, unless a block spans both players. */
    private Learner createLearner(NewtonParameters parameters, UpdateDomain jointDomain, LearnerContext context) {
        UpdateDomain x = UpdateDomain.forPlayer(context.seat(Seat.X));
        int blockCountX = 0;
        int coveredDimension = 0;
        while (coveredDimension < x.domain().dimension()) {
            coveredDimension += split[blockCountX++];
        }
        if (coveredDimension > x.domain().dimension()) {
            return new JointLearner(createUpdate(jointDomain, split, parameters), context);
        }
        return LearnerAdapters.pair(
                createUpdate(x, Arrays.copyOf(split, blockCountX), parameters),
                createUpdate(
                        UpdateDomain.forPlayer(context.seat(Seat.Y)),
                        Arrays.copyOfRange(split, blockCountX, split.length),
                        parameters));
    }

    private static UpdateRule createUpdate(UpdateDomain region, int[] blocks, NewtonParameters parameters) {
        return region.domain().diameter() == 0
                ? new GradientUpdate(region, (_, _) -> 0)
                : new NewtonUpdate(region, blocks, parameters);
    }

    /** Returns the dimension of each player that has coordinates. */
    static int[] getPlayerDimensions(LearnerContext context) {
        return Arrays.stream(Seat.values())
                .mapToInt(seat -> context.seat(seat).domain().dimension())
                .filter(size -> size > 0)
                .toArray();
    }
}
