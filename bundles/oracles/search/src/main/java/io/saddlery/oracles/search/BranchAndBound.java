package io.saddlery.oracles.search;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Box;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.Loss;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.LocalSearch;
import io.saddlery.numerics.loss.PerturbedLoss;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Global minimisation by branch and bound (Horst and Tuy). The cell with the minimum lower bound is bisected until that
 * bound meets the best value found, so the bound is valid whenever the search stops.
 */
final class BranchAndBound implements GlobalSearch {
    /** Gaps relative to the loss's range: the initial target, the relaxed target, and the maximum that is certified. */
    private static final double INITIAL_TOLERANCE = 1e-13;

    private static final double RELAXED_TOLERANCE = 2e-8;
    private static final double MAX_CERTIFIED_GAP = 1e-3;
    /** The number of enclosure evaluations after which the relaxed target applies. */
    private static final int RELAXATION_WORK = 3_000;

    /**
     * Sets the cell limit, which decreases faster than the cost per cell: a solver's short sums need the most digits.
     */
    private static final double WORK_BUDGET = 3e6;

    private static final int MIN_CELLS = 600;
    private static final int MAX_CELLS = 200_000;

    private record BoundedCell(double[] lower, double[] upper, double bound, int axis) {}

    private final PerturbedLoss objective;
    private final Enclosure enclosure;
    private final CellBound cells;
    private final LocalSearch localSearch;
    private final MultiStartSearch fallback;
    private final Box box;
    private final PriorityQueue<BoundedCell> open = new PriorityQueue<>((a, b) -> Double.compare(a.bound, b.bound));
    private double minValue;
    private double maxValue;
    private double lowerBound;
    private boolean certified;

    BranchAndBound(Loss loss, Enclosure enclosure, Capabilities domain) {
        DomainSampler region = new DomainSampler(domain);
        this.enclosure = enclosure;
        objective = new PerturbedLoss(loss);
        cells = new CellBound(objective, enclosure, domain);
        localSearch = new LocalSearch(region.getSearchDomain());
        fallback = new MultiStartSearch(loss, region);
        box = domain.require(Box.BOUNDS);
    }

    @Override
    public double minimise(double @Nullable [] linear, double[] point) {
        objective.setLinearTerm(1, linear);
        minValue = objective.evaluate(point);
        maxValue = Double.NEGATIVE_INFINITY;
        processCell(box.lower().clone(), box.upper().clone(), Double.NEGATIVE_INFINITY, point);
        double firstGap = getGap();
        // Cells cost more, and there are more of them, in higher dimensions.
        long terms = (long) Math.max(1, enclosure.terms()) * point.length * point.length;
        long limit = Math.clamp((long) (WORK_BUDGET / Math.pow((double) terms + 2, 1.5)), MIN_CELLS, MAX_CELLS);
        for (long bisectionCount = 0;
                bisectionCount < limit && getGap() > computeTolerance(bisectionCount * terms);
                bisectionCount++) {
            bisectCell(open.remove(), point);
        }
        lowerBound = open.isEmpty() ? minValue : Math.min(minValue, open.element().bound);
        // A constant loss has a range of 0, so the initial gap also serves as a scale.
        double scale = Math.max(maxValue - minValue, Double.isFinite(firstGap) ? MAX_CERTIFIED_GAP * firstGap : 0);
        certified = Double.isFinite(minValue) && getGap() <= Math.max(MAX_CERTIFIED_GAP * scale, computeTolerance(0));
        open.clear();
        return certified ? localSearch.minimise(objective, point, 0) : fallback.minimise(linear, point);
    }

    private double getGap() {
        return open.isEmpty() ? 0 : minValue - open.element().bound;
    }

    private double computeTolerance(long work) {
        if (!Double.isFinite(minValue)) {
            return 0;
        }
        double range = maxValue - minValue;
        // A large term inflates the range, and must not hide a small term that determines the minimum.
        double initial = Math.min(
                INITIAL_TOLERANCE * range,
                Math.max(RELAXED_TOLERANCE * Math.abs(minValue), INITIAL_TOLERANCE * INITIAL_TOLERANCE * range));
        return Math.max(4 * Math.ulp(minValue), work < RELAXATION_WORK ? initial : RELAXED_TOLERANCE * range);
    }

    private void bisectCell(BoundedCell part, double[] point) {
        double middle = (part.lower[part.axis] + part.upper[part.axis]) / 2;
        double[] lower = part.lower.clone();
        double[] upper = part.upper.clone();
        lower[part.axis] = middle;
        upper[part.axis] = middle;
        processCell(part.lower, upper, part.bound, point);
        processCell(lower, part.upper, part.bound, point);
    }

    private void processCell(double[] lower, double[] upper, double inherited, double[] point) {
        double bound = inherited;
        do {
            if (!cells.selectCell(lower, upper)) {
                return;
            }
            if (cells.getValue() < minValue) {
                minValue = cells.getValue();
                Vectors.copy(cells.getAnchor(), point);
            }
            if (Double.isFinite(cells.getValue())) {
                maxValue = Math.max(maxValue, cells.getValue());
            }
            bound = Math.max(bound, cells.computeLowerBound());
            if (bound >= minValue) {
                return;
            }
        } while (cells.shrinkMonotoneAxes(lower, upper));
        open.add(new BoundedCell(lower, upper, bound, cells.findWidestAxis(lower, upper)));
    }

    @Override
    public double lowerBound() {
        return lowerBound;
    }

    @Override
    public boolean isCertified() {
        return certified;
    }
}
