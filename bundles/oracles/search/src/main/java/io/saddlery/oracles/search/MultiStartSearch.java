package io.saddlery.oracles.search;

import io.saddlery.api.game.Loss;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.PerturbedLoss;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Local search from many starts. Nothing is proven, so the minimum is an estimate. */
final class MultiStartSearch implements GlobalSearch {
    private static final int POINT_COUNT = 512;
    private static final int OCTAVES = 10;

    private final PerturbedLoss objective;
    private final DomainSampler region;
    private @Nullable BasinHopping basinHopping;

    MultiStartSearch(Loss loss, DomainSampler region) {
        this.region = region;
        objective = new PerturbedLoss(loss);
    }

    @Override
    public double minimise(double @Nullable [] linear, double[] point) {
        if (basinHopping == null) {
            double[][] points = region.isCoverable(2)
                    ? region.createGrid(POINT_COUNT)
                    : region.createRandomPoints(POINT_COUNT, OCTAVES);
            basinHopping = new BasinHopping(objective, region, points, 0);
        }
        objective.setLinearTerm(1, linear);
        BasinHopping.LocalMinimum warm = basinHopping.minimiseFrom(point);
        BasinHopping.LocalMinimum found = basinHopping
                .findLocalMinima(Arrays.stream(basinHopping.getStartPoints())
                        .mapToDouble(objective::evaluate)
                        .toArray())
                .getFirst();
        BasinHopping.LocalMinimum best = found.value() < warm.value() ? found : warm;
        // The point is the next call's warm start, so a diverged iterate is not stored.
        if (best.value() > Double.NEGATIVE_INFINITY || region.isBounded()) {
            Vectors.copy(best.point(), point);
        }
        return best.value();
    }

    @Override
    public double lowerBound() {
        return Double.NEGATIVE_INFINITY;
    }

    @Override
    public boolean isCertified() {
        return false;
    }
}
