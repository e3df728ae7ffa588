package io.saddlery.api.curvature;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.theory.StronglyConvex;
import java.util.function.DoubleSupplier;

/** The current modulus of strong convexity of a game or a loss. That of a sum grows with its total weight. */
@FunctionalInterface
public interface ConvexityModulus {
    /** Offered by a game or a loss whose modulus changes. */
    Key<ConvexityModulus> KEY = Key.of(ConvexityModulus.class, "a modulus of convexity");

    /** {@return a proven lower bound on the modulus λ, or 0 if none is known} */
    double get();

    /**
     * Finds a modulus.
     *
     * @param capabilities the capabilities of a game or a loss
     * @return the modulus that it offers; otherwise that of its {@link StronglyConvex} declaration, or 0
     */
    static ConvexityModulus of(Capabilities capabilities) {
        return capabilities.find(KEY).orElseGet(() -> {
            double lambda = capabilities
                    .find(StronglyConvex.KEY)
                    .map(StronglyConvex::lambda)
                    .orElse(0.0);
            return () -> lambda;
        });
    }

    /**
     * Derives the modulus of a weighted sum of rounds.
     *
     * @param game the capabilities of the game
     * @param totalWeight supplies the current sum of the weights
     * @return the game's modulus times the total weight
     */
    static ConvexityModulus ofSum(Capabilities game, DoubleSupplier totalWeight) {
        ConvexityModulus each = of(game);
        return () -> each.get() * totalWeight.getAsDouble();
    }
}
