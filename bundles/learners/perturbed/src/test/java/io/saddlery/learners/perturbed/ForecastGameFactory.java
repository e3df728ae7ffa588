package io.saddlery.learners.perturbed;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.learner.Predictor;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.perturbation.Noise;
import java.util.Map;

/** Ten experts with random losses, and a predictor that knows each coming loss up to a random error. */
final class ForecastGameFactory implements GameFactory<ForecastGameFactory.Parameters> {
    public record Parameters(
            @Param("The size of the predictor's error.") double error) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("forecast", "Random losses with a forecast.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return new RandomLossGame(
                context.domain("simplex", Map.of("dimension", 10)),
                context.domain("simplex", Map.of("dimension", 1)),
                context.random("losses"),
                parameters.error());
    }

    private record RandomLossGame(Domain x, Domain y, RandomStream random, double error) implements ZeroSumGame {
        @Override
        public double value(long round, double[] atX, double[] atY) {
            double[] loss = new double[10];
            gradient(round, atX, atY, loss, new double[1]);
            return Vectors.dot(loss, atX);
        }

        @Override
        public void gradient(long round, double[] atX, double[] atY, double[] gx, double[] gy) {
            Noise.GAUSSIAN.draw(random.origin(round, 0), gx);
            gy[0] = 0;
        }

        @Override
        public void offer(Offers offers) {
            ZeroSumGame.super.offer(offers);
            offers.share(Property.BILINEAR, Property.HOLDS);
            offers.share(Predictor.X, (round, age, gradient, guess) -> {
                double[] truth = new double[10];
                gradient(round + 1, truth, truth, truth, new double[1]);
                Noise.GAUSSIAN.perturb(random.origin(round, 1), error, truth, guess);
            });
        }
    }
}
