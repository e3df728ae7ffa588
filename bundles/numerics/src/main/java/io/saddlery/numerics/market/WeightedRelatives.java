package io.saddlery.numerics.market;

import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import java.util.Arrays;

/**
 * Weighted days of price relatives, with one array for each asset. Log wealth has no more compact sum. The active
 * days have indices from {@link #from} up to {@link #to}.
 */
public final class WeightedRelatives implements Stateful {
    /** The relative remainder of a subtracted weight that is treated as rounding error. */
    private static final double CANCELLATION_TOLERANCE = 1e-12;

    /** Whether the arrays are a shared history, for which this stores only weights. */
    private final boolean isView;

    private final double[][] byAsset;
    private final double[] row;
    private final ReturnMoments moments;
    private double[] weights = {};
    private int from;
    private int to;

    private WeightedRelatives(double[][] byAsset, boolean isView) {
        this.byAsset = byAsset;
        this.isView = isView;
        row = new double[byAsset.length];
        moments = new ReturnMoments(row.length);
    }

    public static WeightedRelatives viewOf(double[][] history) {
        return new WeightedRelatives(history, true);
    }

    public static WeightedRelatives createEmpty(int assets) {
        return new WeightedRelatives(new double[assets][0], false);
    }

    public WeightedRelatives createEmptyLike() {
        return isView ? viewOf(byAsset) : createEmpty(countAssets());
    }

    public int countAssets() {
        return byAsset.length;
    }

    public double[] getRelatives(int asset) {
        return byAsset[asset];
    }

    public double[] getWeights() {
        return weights;
    }

    ReturnMoments getMoments() {
        return moments;
    }

    public int getFrom() {
        return from;
    }

    public int getTo() {
        return to;
    }

    /** Adds a round; a negative weight removes one that was added. */
    public void add(long round, double[] relatives, double[] scale, double weight) {
        if (isView) {
            addWeight((int) round - 1, weight);
            moments.add(relatives, weight);
            return;
        }
        for (int i = 0; i < row.length; i++) {
            row[i] = relatives[i] * scale[i];
        }
        if (weight > 0) {
            append(weight);
        } else if (weight < 0) {
            addWeight(findRow(), weight);
        }
        moments.add(row, weight);
    }

    public void addAll(WeightedRelatives other, double[] scale, double weight) {
        for (int t = other.from; t < other.to; t++) {
            for (int i = 0; i < row.length; i++) {
                row[i] = other.byAsset[i][t];
            }
            add(t + 1L, row, scale, weight * other.weights[t]);
        }
    }

    /** Replaces the days of an instance from {@link #createEmpty} by some days of a history, each with weight 1. */
    public void selectDays(double[][] history, int[] days, int count) {
        clear();
        if (count > weights.length) {
            compact(2 * count);
        }
        to = count;
        Arrays.fill(weights, 0, count, 1);
        for (int i = 0; i < byAsset.length; i++) {
            double[] source = history[i];
            double[] target = byAsset[i];
            double sum = 0;
            double squares = 0;
            for (int k = 0; k < count; k++) {
                double relative = source[days[k]];
                target[k] = relative;
                sum += relative - 1;
                squares += (relative - 1) * (relative - 1);
            }
            moments.set(i, sum, squares);
        }
    }

    private void append(double weight) {
        if (to == weights.length) {
            compact(2 * (to - from) + 8);
        }
        for (int i = 0; i < row.length; i++) {
            byAsset[i][to] = row[i];
        }
        weights[to++] = weight;
    }

    private void compact(int capacity) {
        boolean fits = capacity <= weights.length;
        weights = copyToStart(weights, fits ? weights : new double[capacity]);
        for (int i = 0; i < byAsset.length; i++) {
            byAsset[i] = copyToStart(byAsset[i], fits ? byAsset[i] : new double[capacity]);
        }
        to -= from;
        from = 0;
    }

    private double[] copyToStart(double[] source, double[] target) {
        System.arraycopy(source, from, target, 0, to - from);
        return target;
    }

    /** A sliding window removes its oldest day, so the search starts there. */
    private int findRow() {
        for (int t = from; t < to; t++) {
            int matchCount = 0;
            while (weights[t] > 0 && matchCount < row.length && byAsset[matchCount][t] == row[matchCount]) {
                matchCount++;
            }
            if (matchCount == row.length) {
                return t;
            }
        }
        throw new RunFailure("a round was subtracted from a sum that does not contain it");
    }

    private void addWeight(int day, double weight) {
        if (isView) {
            extendRange(day);
        }
        double sum = weights[day] + weight;
        weights[day] = sum > -CANCELLATION_TOLERANCE * weight ? sum : 0;
        while (from < to && weights[from] == 0) {
            from++;
        }
        while (from < to && weights[to - 1] == 0) {
            to--;
        }
    }

    private void extendRange(int day) {
        if (weights.length == 0) {
            weights = new double[byAsset[0].length];
        }
        boolean empty = from == to;
        from = empty ? day : Math.min(from, day);
        to = empty ? day + 1 : Math.max(to, day + 1);
    }

    public void clear() {
        Arrays.fill(weights, from, to, 0);
        moments.clear();
        from = 0;
        to = 0;
    }

    @Override
    public void persist(State state) {
        int first = state.count("from", isView ? from : 0);
        int count = state.count("days", to - from);
        if (state.isRestoring()) {
            weights = new double[isView ? byAsset[0].length : count];
            from = first;
            to = first + count;
        }
        state.part("moments", moments);
        persistDays(state, "weights", weights);
        for (int i = 0; !isView && i < byAsset.length; i++) {
            byAsset[i] = state.isRestoring() ? new double[count] : byAsset[i];
            persistDays(state, "asset/" + i, byAsset[i]);
        }
    }

    private void persistDays(State state, String name, double[] values) {
        double[] active = Arrays.copyOfRange(values, from, to);
        state.array(name, active);
        System.arraycopy(active, 0, values, from, active.length);
    }
}
