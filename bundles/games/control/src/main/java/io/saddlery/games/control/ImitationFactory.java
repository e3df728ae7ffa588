package io.saddlery.games.control;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.RunFailure;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.numerics.Vectors;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates the imitation learning game for a linear-quadratic regulator (Cai, Hong, Chen and Wang, 2019). */
@Component
public final class ImitationFactory implements GameFactory<ImitationFactory.Parameters> {
    public record Parameters(
            @Param(value = "The dynamics, in s⁺ = As + Bu.", name = "A", fallback = Plant.A)
            double[][] a,

            @Param(value = "The input matrix of u = −Ks.", name = "B", fallback = Plant.B)
            double[][] b,

            @Param("The expert's gain. Without it, the best gain for the cost 4‖s‖² + ‖u‖².")
            Optional<double[][]> expert,

            @Param(
                    value = "γ, the strength of the penalty on the weights' distance from 1.",
                    fallback = "1",
                    positive = true)
            double regularisation,

            @Param(value = "The weights lie between 1/range and range.", fallback = "10", min = 1, max = 1e6)
            double range,

            @Param.Inline Plant.Oscillation oscillation) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "lqr-imitation",
                "A policy's cost minus an expert's, minus (γ/2)‖y − 1‖²; x is the gain K, row by row, and y holds the"
                        + " cost's weights on each state and then each input.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        Plant plant = parameters.oscillation().createPlant(parameters.a());
        double[][] b = plant.validateInputMatrix("B", parameters.b());
        int states = plant.stateCount();
        int inputs = b[0].length;
        double[] expert = parameters
                .expert()
                .map(gain -> Vectors.concatenate(Plant.validateShape("expert", gain, inputs, states)))
                .orElseGet(() -> plant.computeRegulatorGain(
                        b, DenseMatrices.identity(states, 4), DenseMatrices.identity(inputs, 1)));
        ClosedLoop loop = new ClosedLoop(plant, b);
        loop.setGain(0, expert);
        try {
            loop.computeCovariance(1);
        } catch (RunFailure unstable) {
            throw BadInput.at("expert", "the expert's policy is unstable; give a gain that stabilises A");
        }
        double range = parameters.range();
        Domain weights =
                context.domain("box", Map.of("dimension", states + inputs, "lower", 1 / range, "upper", range));
        return new ImitationGame(plant, b, expert, parameters.regularisation(), weights, context);
    }
}
