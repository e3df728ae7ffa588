package io.saddlery.games.control;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates the zero-sum linear-quadratic game of appendix C.2 in <i>Online Min-Max Optimization</i>. */
@Component
public final class LinearQuadraticFactory implements GameFactory<LinearQuadraticFactory.Parameters> {
    public record Parameters(
            @Param(value = "The dynamics, in s⁺ = As + Bu + Cv.", name = "A", fallback = Plant.A)
            double[][] a,

            @Param(value = "The input matrix of the controller's u = −Ks.", name = "B", fallback = Plant.B)
            double[][] b,

            @Param(value = "The input matrix of the disturbance v = −Ls.", name = "C", fallback = Plant.C)
            double[][] c,

            @Param(value = "The cost of the state. Without it, the identity.", name = "Q")
            Optional<double[][]> q,

            @Param(value = "The cost of u. Without it, the identity.", name = "Ru")
            Optional<double[][]> ru,

            @Param(value = "The cost of v. Without it, the identity.", name = "Rv")
            Optional<double[][]> rv,

            @Param.Inline Plant.Oscillation oscillation) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "linear-quadratic",
                "The expected sum of sᵀQs + uᵀRu u − vᵀRv v from a state of unit covariance; x and y are the gains K"
                        + " and L, row by row.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        Plant plant = parameters.oscillation().createPlant(parameters.a());
        double[][] b = plant.validateInputMatrix("B", parameters.b());
        double[][] c = plant.validateInputMatrix("C", parameters.c());
        return new LinearQuadraticGame(
                plant,
                Plant.validateCostMatrix("Q", parameters.q(), plant.stateCount()),
                new LinearQuadraticGame.Input(b, Plant.validateCostMatrix("Ru", parameters.ru(), b[0].length)),
                new LinearQuadraticGame.Input(c, Plant.validateCostMatrix("Rv", parameters.rv(), c[0].length)),
                context);
    }
}
