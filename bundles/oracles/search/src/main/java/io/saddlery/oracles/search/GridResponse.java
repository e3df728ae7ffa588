package io.saddlery.oracles.search;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.LocalSearch;
import io.saddlery.numerics.loss.PerturbedLoss;
import io.saddlery.numerics.loss.SearchDomain;
import java.util.Arrays;

/**
 * Perturbed best responses that are exact over a finite set, or over a grid that is refined around frequent actions.
 */
final class GridResponse implements PerturbedResponse {
    private static final int MAX_INSERTED = 1024;
    private static final int MAX_ATOMS = 2048;
    private static final double MIN_REFINED_WEIGHT = 0.04;
    /** The factor by which the round count grows between refinements, so that their amortised cost vanishes. */
    private static final double REFINEMENT_GROWTH = 1.1;

    private final LossSumFactory sums;
    private final LossTable table;
    private final OpponentHistory history;
    private boolean refinable;
    private long rounds;
    private long refinedAt = 4;

    GridResponse(LossSumFactory sums, double[][] points, boolean refinable) {
        this.sums = sums;
        this.refinable = refinable;
        table = new LossTable(sums, points);
        history = new OpponentHistory(sums, MAX_ATOMS);
    }

    @Override
    public void setPrediction(long round, Strategy opponent) {
        table.setPrediction(round, opponent);
    }

    @Override
    public double addRound(long round, Strategy opponent) {
        rounds++;
        if (refinable) {
            history.add(round, opponent);
        }
        // Evaluating a new point in a time-varying game would require storing all its rounds.
        if (history.getRoundCount() > 1 || table.getInsertedCount() >= MAX_INSERTED) {
            refinable = false;
            history.clear();
        }
        return table.add(round, opponent);
    }

    @Override
    public void computeResponses(double[][] perturbations, double[][] out, int worker) {
        int[] minimisers = PerturbedArgmin.of(table.getPoints(), table.getValues(), perturbations);
        for (int j = 0; j < out.length; j++) {
            Vectors.copy(table.getPoints()[minimisers[j]], out[j]);
        }
    }

    @Override
    public void refineGrid(Strategy played, double tolerance) {
        if (!refinable || (double) rounds < REFINEMENT_GROWTH * (double) refinedAt) {
            return;
        }
        refinedAt = rounds;
        LossSum sum = sums.createSum();
        history.copyTo(sum);
        PerturbedLoss objective = new PerturbedLoss(sum.total());
        LocalSearch localSearch = new LocalSearch(SearchDomain.of(sums.getDomain(sums.seat())));
        for (int j = 0; j < played.size(); j++) {
            if (played.weight(j) >= MIN_REFINED_WEIGHT) {
                double[] point = played.atom(j).clone();
                double value = localSearch.minimise(objective, point, 1e-3);
                int near = findNearestPoint(point);
                // Only the difference is taken from the merged atoms, so that their error cancels.
                double gain = objective.evaluate(table.getPoints()[near]) - value;
                if (gain > tolerance && Double.isFinite(gain)) {
                    table.insert(point, table.getValues()[near] - gain);
                }
            }
        }
    }

    private int findNearestPoint(double[] point) {
        double[] distances = new double[table.getPoints().length];
        Arrays.setAll(distances, i -> Vectors.distance(table.getPoints()[i], point));
        return Vectors.argMin(distances);
    }

    @Override
    public double[][] referencePoints() {
        return table.getPoints();
    }

    @Override
    public double[] referenceValues() {
        return table.getValues();
    }

    @Override
    public boolean isTabulated() {
        return true;
    }

    @Override
    public void persist(State state) {
        state.part("table", table);
        state.part("history", history);
        refinable = state.flag("refinable", refinable);
        rounds = state.count("rounds", rounds);
        refinedAt = state.count("refined-at", refinedAt);
    }
}
