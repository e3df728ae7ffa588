package io.saddlery.conformance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.engine.text.Yaml;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The game that learners, metrics and oracles are tested on: f = s(c(‖x‖² − ‖y‖²)/2 + Σ xᵢyᵢ + aᵀx + bᵀy), where a and
 * b cycle through three phases.
 */
final class ReferenceGame implements GameFactory<ReferenceGame.Parameters> {
    static final String NAME = "conformance-game";
    private static final String SIMPLICES = "x: {type: simplex, dimension: 3}, y: {type: simplex, dimension: 4}";
    private static final String BOX_AND_BALL =
            "x: {type: box, dimension: 2, lower: -1, upper: 2}, y: {type: ball, dimension: 2, radius: 1}";

    /** Bilinear and strongly convex games, on the domains that most learners accept. */
    static final List<Map<String, Object>> VARIANTS = parseConfigs(
            SIMPLICES + ", curvature: 0",
            BOX_AND_BALL + ", curvature: 1",
            "x: {type: free, dimension: 2}, y: {type: free, dimension: 3}, curvature: 2");

    /** Games with ties and with extreme scales, for oracles. */
    static final List<Map<String, Object>> DEGENERATE_VARIANTS = parseConfigs(
            SIMPLICES + ", curvature: 0, linear: false, scale: 1e20", BOX_AND_BALL + ", curvature: 1, scale: 1e-20");

    private static final int PHASE_COUNT = 3;
    private static final int ROUNDS_PER_PHASE = 5;

    record Parameters(
            @Param("x's domain") Domain x,
            @Param("y's domain") Domain y,
            @Param("c") double curvature,
            @Param(value = "s", fallback = "1") double scale,

            @Param(value = "false to set a and b to 0", fallback = "true")
            boolean linear,

            @Param(value = "the round after which a and b follow another cycle", fallback = "1e15")
            long switchRound) {}

    /** Configures a bilinear game in which both players have the given domain. */
    static Map<String, Object> onDomain(Object domain) {
        return Map.of("type", NAME, "x", domain, "y", domain, "curvature", 0);
    }

    private static List<Map<String, Object>> parseConfigs(String... parameters) {
        return Stream.of(parameters)
                .map(yaml -> TreeValues.asMap(Yaml.parseValue("{type: " + NAME + ", " + yaml + "}")))
                .toList();
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(NAME, "The quadratic game of the conformance suite.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return new Instance(parameters.x(), parameters.y(), parameters);
    }

    private record Instance(Domain x, Domain y, Parameters parameters) implements ZeroSumGame {
        @Override
        public long label(long round) {
            return (round - 1) / ROUNDS_PER_PHASE % PHASE_COUNT + (round > parameters.switchRound() ? PHASE_COUNT : 0);
        }

        /** Returns an entry of (a, −b). The entries of a are negative, as a portfolio's gradients are. */
        private double linearCoefficient(long round, int index) {
            return parameters.linear() ? Math.sin((double) (1 + index) * (2 + label(round))) - 2.5 : 0;
        }

        @Override
        public double value(long round, double[] x, double[] y) {
            double value = parameters.curvature() * (Vectors.dot(x, x) - Vectors.dot(y, y)) / 2
                    + Vectors.dot(x, y, Math.min(x.length, y.length));
            for (int i = 0; i < x.length; i++) {
                value += linearCoefficient(round, i) * x[i];
            }
            for (int i = 0; i < y.length; i++) {
                value -= linearCoefficient(round, x.length + i) * y[i];
            }
            return parameters.scale() * value;
        }

        @Override
        public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
            double curvature = parameters.curvature();
            for (int i = 0; i < x.length; i++) {
                gx[i] = curvature * x[i] + (i < y.length ? y[i] : 0) + linearCoefficient(round, i);
            }
            for (int i = 0; i < y.length; i++) {
                gy[i] = -curvature * y[i] + (i < x.length ? x[i] : 0) - linearCoefficient(round, x.length + i);
            }
            Vectors.scale(parameters.scale(), gx);
            Vectors.scale(parameters.scale(), gy);
        }

        @Override
        public void offer(Offers offers) {
            offers.share(Payoff.KEY, this);
            offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
            offers.share(Smooth.KEY, new Smooth(parameters.scale() * Math.hypot(parameters.curvature(), 1), 1));
            if (parameters.curvature() > 0) {
                offers.share(StronglyConvex.KEY, new StronglyConvex(parameters.scale() * parameters.curvature()));
            } else {
                offers.share(Property.BILINEAR, Property.HOLDS);
            }
        }
    }
}
