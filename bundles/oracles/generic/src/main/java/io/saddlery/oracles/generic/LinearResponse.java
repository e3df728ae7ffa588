package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.Loss;
import io.saddlery.numerics.Vectors;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The best response to a linear loss on a bounded set. */
final class LinearResponse implements BestResponse {
    private final LinearLoss loss;
    private final LinearOracle oracle;
    private final double[] cost;
    private double minimum;

    private LinearResponse(LinearLoss loss, LinearOracle oracle, int dimension) {
        this.loss = loss;
        this.oracle = oracle;
        cost = new double[dimension];
    }

    static Optional<BestResponse> of(Capabilities loss) {
        return loss.find(LinearLoss.KEY).flatMap(form -> {
            Domain domain = loss.require(Loss.KEY).domain();
            return loss.of(domain)
                    .find(LinearOracle.KEY)
                    .map(oracle -> new LinearResponse(form, oracle, domain.dimension()));
        });
    }

    @Override
    public double minimise(double @Nullable [] linear, double[] point) {
        double constant = loss.readCoefficients(cost);
        if (linear != null) {
            Vectors.addScaled(1, linear, cost);
        }
        oracle.minimise(cost, point);
        minimum = constant + Vectors.dot(cost, point);
        return minimum;
    }

    @Override
    public double lowerBound() {
        return minimum;
    }

    @Override
    public boolean isCertified() {
        return true;
    }
}
