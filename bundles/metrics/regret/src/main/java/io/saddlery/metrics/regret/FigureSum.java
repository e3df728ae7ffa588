package io.saddlery.metrics.regret;

import io.saddlery.api.Figure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.CompensatedSum;

/** A compensated sum of metric values and their bounds. */
final class FigureSum implements Stateful {
    private final CompensatedSum value = new CompensatedSum();
    private final CompensatedSum lower = new CompensatedSum();
    private final CompensatedSum upper = new CompensatedSum();
    private boolean certified = true;

    void add(double term, double lowerBound, double upperBound, boolean termCertified) {
        value.add(term);
        lower.add(lowerBound);
        upper.add(upperBound);
        certified &= termCertified;
    }

    /** Adds a distance with a bound on its error. An infinite {@code error} makes the sum an estimate. */
    void addDistance(double distance, double error) {
        boolean bounded = Double.isFinite(error);
        add(distance, bounded ? distance - error : 0, distance + error, bounded);
    }

    Figure getTotal() {
        return new Figure(value.getValue(), lower.getValue(), upper.getValue(), certified);
    }

    @Override
    public void persist(State state) {
        state.part("value", value);
        state.part("lower", lower);
        state.part("upper", upper);
        certified = state.flag("certified", certified);
    }
}
