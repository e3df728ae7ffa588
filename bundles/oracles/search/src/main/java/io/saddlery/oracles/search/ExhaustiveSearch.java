package io.saddlery.oracles.search;

import io.saddlery.api.domain.FiniteSet;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Loss;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.PerturbedLoss;
import org.jspecify.annotations.Nullable;

/** The exact best response on a finite set. */
final class ExhaustiveSearch implements BestResponse {
    private final PerturbedLoss objective;
    private final double[][] points;
    private double minimum;

    ExhaustiveSearch(Loss loss, FiniteSet set) {
        objective = new PerturbedLoss(loss);
        points = set.points();
    }

    @Override
    public double minimise(double @Nullable [] linear, double[] point) {
        objective.setLinearTerm(1, linear);
        int best = 0;
        minimum = Double.POSITIVE_INFINITY;
        for (int i = 0; i < points.length; i++) {
            double value = objective.evaluate(points[i]);
            if (value < minimum) {
                minimum = value;
                best = i;
            }
        }
        Vectors.copy(points[best], point);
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
