package io.saddlery.numerics;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;

/** A running sum whose error does not grow with the number of terms (Knuth's two-sum). */
public final class CompensatedSum implements Stateful {
    private double sum;
    private double compensation;

    public void add(double term) {
        double next = sum + term;
        compensation += computeRoundingError(sum, term, next);
        sum = next;
    }

    /** Adds the first {@code count} terms, with the same result as one call of {@link #add} for each. */
    public void addAll(double[] terms, int count) {
        double total = sum;
        double error = compensation;
        for (int i = 0; i < count; i++) {
            double next = total + terms[i];
            error += computeRoundingError(total, terms[i], next);
            total = next;
        }
        sum = total;
        compensation = error;
    }

    /** Adds 1 {@code count} times. */
    public void addOnes(int count) {
        if (sum == Math.rint(sum) && Math.abs(sum) < 0x1p52) {
            sum += count;
            return;
        }
        for (int i = 0; i < count; i++) {
            add(1);
        }
    }

    static double computeRoundingError(double a, double b, double sum) {
        double roundedB = sum - a;
        return (a - (sum - roundedB)) + (b - roundedB);
    }

    public double getValue() {
        return Double.isFinite(sum) ? sum + compensation : sum;
    }

    public void clear() {
        sum = 0;
        compensation = 0;
    }

    @Override
    public void persist(State state) {
        sum = state.number("sum", sum);
        compensation = state.number("lost", compensation);
    }
}
