package io.saddlery.learners.perturbed;

import io.saddlery.api.learner.Predictor;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The values of the {@code guess} parameter: how the next gradient is predicted. */
public enum GradientPrediction {
    NONE,
    /** The last gradient. */
    LAST,
    /** The mean of the gradients so far. */
    MEAN,
    /** The gradient where both players would play without a prediction: algorithm 3. */
    LEADER,
    /** A {@link Predictor} that the game or a deployed oracle offers. */
    PREDICTOR;

    /** For {@link #LEADER} this predicts the last gradient, the fallback when the game cannot be evaluated. */
    Predictor createPredictor(SeatContext player) {
        return switch (this) {
            case NONE -> (_, _, _, guess) -> Arrays.fill(guess, 0);
            case LAST, LEADER -> (_, _, gradient, guess) -> Vectors.copy(gradient, guess);
            case MEAN ->
                (_, age, gradient, guess) -> {
                    Vectors.scale(1 - 1.0 / age, guess);
                    Vectors.addScaled(1.0 / age, gradient, guess);
                };
            case PREDICTOR -> player.game().require(Predictor.key(player.seat()));
        };
    }
}
