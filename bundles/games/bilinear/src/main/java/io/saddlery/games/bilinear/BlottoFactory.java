package io.saddlery.games.bilinear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.numerics.Vectors;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Creates Colonel Blotto games, played on the flow polytope of each player's allocations (Behnezhad and others, 2017).
 */
@Component
public final class BlottoFactory implements GameFactory<BlottoFactory.Parameters> {

    public record Parameters(
            @Param(
                    value = "The number of troops: one value for both players, or x's and then y's.",
                    min = 0,
                    max = 1000)
            int[] troops,

            @Param(value = "The number of fields; by default, as many as there are values.", min = 1, max = 200)
            Optional<Integer> fields,

            @Param(value = "The value of each field; by default 1.", min = 0)
            Optional<double[]> values) {
        public Parameters {
            if (troops.length < 1 || troops.length > 2) {
                throw BadInput.at(
                        "troops",
                        "there are " + troops.length + " numbers; give one for both players, or one for each");
            }
            if (fields.isEmpty() && values.isEmpty()) {
                throw new BadInput("the number of fields is unknown; give fields or values");
            }
            if (fields.isPresent() && values.isPresent() && values.get().length != fields.get()) {
                throw BadInput.at(
                        "values",
                        "there are " + values.get().length + " values for " + fields.get()
                                + " fields; give one for each");
            }
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "blotto",
                "Both players allocate troops to fields; the payoff is the value of those where y has more, minus those where x has more.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        double[] values = parameters
                .values()
                .orElseGet(() -> Vectors.filled(parameters.fields().orElseThrow(), 1));
        int troopsX = parameters.troops()[0];
        int troopsY = parameters.troops()[parameters.troops().length - 1];
        return new BilinearGame(
                context.domain("allocations", Map.of("units", troopsX, "fields", values.length)),
                context.domain("allocations", Map.of("units", troopsY, "fields", values.length)),
                new BlottoPayoff(values, troopsX, troopsY));
    }
}
