package io.saddlery.games.portfolio;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.GameContext;
import io.saddlery.numerics.LabelledDomain;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Map;

/**
 * The two strategy sets: the simplex, and {|yᵢ − 1| ≤ δ, Σ yᵢ = n}. On a plain box y would always play a vertex.
 *
 * @param spread δ
 * @param yCapabilities the capabilities of y's set
 */
record PortfolioDomains(Domain x, Domain y, double spread, Capabilities yCapabilities) {
    static PortfolioDomains of(GameContext context, List<String> assets, double manipulation) {
        int n = assets.size();
        double spread = n == 1 || 1 - manipulation == 1 ? 0 : manipulation;
        Domain simplex = context.domain("simplex", Map.of("dimension", n));
        Domain box = context.domain("box", Map.of("dimension", n, "lower", 1 - spread, "upper", 1 + spread, "sum", n));
        return new PortfolioDomains(
                new LabelledDomain(simplex, assets), new LabelledDomain(box, assets), spread, context.of(box));
    }

    int countAssets() {
        return x.dimension();
    }

    /** Returns the minimum of ⟨cost, v − y⟩ over y's set. */
    double computeDescentOfY(LinearOracle oracle, double[] cost, double[] point, double[] vertex) {
        oracle.minimise(cost, vertex);
        Vectors.addScaled(-1, point, vertex);
        return Math.min(0, Vectors.dot(cost, vertex));
    }

    static double[] invert(double[] y, double[] out) {
        for (int i = 0; i < y.length; i++) {
            out[i] = 1 / y[i];
        }
        return out;
    }
}
