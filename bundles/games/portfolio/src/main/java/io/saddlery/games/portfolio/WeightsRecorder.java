package io.saddlery.games.portfolio;

import io.saddlery.api.ResultTable;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.market.Market;
import io.saddlery.api.metric.RunRecorder;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.WealthTracker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records a backtest's weights and wealth, by the day on which each was decided and the day until which it was held. */
final class WeightsRecorder implements RunRecorder {
    private final Market market;
    private final WealthTracker tracker;
    private final List<String> assets;
    private final int horizon;
    private final double[] mean;

    /** For each round, the wealth after it and then the weights. All are allocated in the first round. */
    private double[][] rows = {};

    private int playedCount;

    WeightsRecorder(Market market, WealthTracker tracker, int horizon) {
        this.market = market;
        this.tracker = tracker;
        this.horizon = horizon;
        assets = market.terms().assets();
        mean = new double[assets.size()];
    }

    static Map<String, Object> mapByAsset(List<String> assets, double[] weights) {
        Map<String, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < weights.length; i++) {
            named.put(assets.get(i), weights[i]);
        }
        return named;
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        tracker.observe(round, x, y);
        if (!x.isPure()) {
            x.mean(mean);
        }
        double wealth = getWealth(playedCount) * tracker.getGrowth();
        double[] row = appendRow();
        row[0] = wealth;
        System.arraycopy(x.isPure() ? x.atom(0) : mean, 0, row, 1, mean.length);
    }

    private double[] appendRow() {
        if (playedCount == 0) {
            // Much faster than one expression with two dimensions, which calls into the JVM for each row.
            rows = new double[horizon][];
            Arrays.setAll(rows, _ -> new double[1 + mean.length]);
        }
        return rows[playedCount++];
    }

    private double getWealth(int round) {
        return round == 0 ? 1 : rows[round - 1][0];
    }

    @Override
    public Map<String, Object> buildDetails(Strategy nextX, Strategy nextY) {
        double[] next = Vectors.concatenate(new double[] {0}, nextX.mean());
        next = market.unlistedAssets(playedCount + 1L).length > 0 ? moveUnlistedToCash(next, playedCount + 1) : next;
        Map<String, Object> details = new LinkedHashMap<>();
        details.put("next-weights", mapByAsset(listPositions(), Arrays.copyOfRange(next, 1, next.length)));
        details.put("decided", market.date(playedCount));
        details.put(
                "rounds-per-year",
                playedCount == 0 ? market.terms().roundsPerYear() : market.roundsPerYear(playedCount));
        addWorstDrawdown(details);
        return details;
    }

    /** Adds nothing if wealth never falls. */
    private void addWorstDrawdown(Map<String, Object> details) {
        int peak = 0;
        double worstRatio = 1;
        for (int round = 1; round <= playedCount; round++) {
            peak = getWealth(round) >= getWealth(peak) ? round : peak;
            if (getWealth(round) / getWealth(peak) < worstRatio) {
                worstRatio = getWealth(round) / getWealth(peak);
                details.put("drawdown-peak", market.date(peak));
                details.put("drawdown-trough", market.date(round));
            }
        }
    }

    /** Returns the assets, and then a name for cash that none of them has. */
    private List<String> listPositions() {
        String cash = "cash";
        while (assets.contains(cash)) {
            cash = "(" + cash + ")";
        }
        List<String> positions = new ArrayList<>(assets);
        positions.add(cash);
        return positions;
    }

    /** Returns a row with one more entry, which holds the weights of the round's unlisted assets. */
    private double[] moveUnlistedToCash(double[] row, int round) {
        double[] withCash = Arrays.copyOf(row, row.length + 1);
        for (int asset : market.unlistedAssets(round)) {
            withCash[row.length] += row[1 + asset];
            withCash[1 + asset] = 0;
        }
        return withCash;
    }

    @Override
    public List<ResultTable> buildTables(Strategy nextX, Strategy nextY) {
        List<List<String>> days = new ArrayList<>(playedCount + 1);
        double[][] numbers = Arrays.copyOf(rows, playedCount + 1);
        numbers[playedCount] = Vectors.concatenate(new double[] {getWealth(playedCount)}, nextX.mean());
        boolean holdsCash = false;
        for (int round = 1; round <= playedCount + 1; round++) {
            days.add(List.of(market.date(round - 1), round <= playedCount ? market.date(round) : "next"));
            holdsCash |= market.unlistedAssets(round).length > 0;
        }
        for (int t = 0; holdsCash && t < numbers.length; t++) {
            numbers[t] = moveUnlistedToCash(numbers[t], t + 1);
        }
        List<String> columns = new ArrayList<>(List.of("decided", "held", "wealth"));
        columns.addAll(holdsCash ? listPositions() : assets);
        return List.of(new ResultTable("weights", columns, days, numbers));
    }

    @Override
    public void persist(State state) {
        state.part("account", tracker);
        int count = state.count("played", playedCount);
        int width = 1 + mean.length;
        double[] flat = new double[count * width];
        for (int t = 0; t < playedCount; t++) {
            System.arraycopy(rows[t], 0, flat, t * width, width);
        }
        state.array("rows", flat);
        while (playedCount < count) {
            System.arraycopy(flat, playedCount * width, appendRow(), 0, width);
        }
    }
}
