package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.StrategyFormatter;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.market.Market;
import io.saddlery.api.metric.RunRecorder;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.ExactVariation;
import io.saddlery.numerics.gap.StaticGaps;
import io.saddlery.numerics.market.WealthTracker;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;

/** The portfolio game: f_t(x, y) = −ln Σᵢ r_ti xᵢ / yᵢ. */
final class PortfolioGame implements ZeroSumGame, Market, WeightedDaysGame {
    private final PortfolioDomains domains;
    private final Terms terms;
    private final RelativesSource source;
    private final boolean hasFixedRate;
    private final int horizon;
    private final WealthTracker tracker;
    private final double[] ones;

    /**
     * Creates the game.
     *
     * @param hasFixedRate whether the terms' rounds per year apply in place of the dates
     * @param horizon the number of rounds to record, or 0 in live play
     */
    PortfolioGame(PortfolioDomains domains, Terms terms, RelativesSource source, boolean hasFixedRate, int horizon) {
        this.hasFixedRate = hasFixedRate;
        this.domains = domains;
        this.terms = terms;
        this.source = source;
        this.horizon = horizon;
        tracker = new WealthTracker(this);
        ones = Vectors.filled(domains.countAssets(), 1);
    }

    @Override
    public PortfolioDomains getDomains() {
        return domains;
    }

    @Override
    public OptionalLong rounds() {
        return source.countRounds();
    }

    @Override
    public double value(long round, double[] x, double[] y) {
        double[] r = source.getRelatives(round);
        if (Arrays.equals(y, ones)) {
            return -Math.log(Vectors.dot(r, x));
        }
        double objective = 0;
        for (int i = 0; i < r.length; i++) {
            objective += r[i] / y[i] * x[i];
        }
        return -Math.log(objective);
    }

    @Override
    public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
        double[] r = source.getRelatives(round);
        if (Arrays.equals(y, ones)) {
            computeUnmanipulatedGradients(r, x, gx, gy);
        } else {
            divide(r, y, gx);
            computeUnmanipulatedGradients(gx, x, gx, gy);
            divide(gy, y, gy);
        }
    }

    /** Computes the gradients at y = 1. */
    private static void computeUnmanipulatedGradients(double[] r, double[] x, double[] gx, double[] gy) {
        double factor = 1 / Vectors.dot(r, x);
        for (int i = 0; i < r.length; i++) {
            double marginal = factor * r[i];
            gy[i] = marginal * x[i];
            gx[i] = -marginal;
        }
    }

    private static void divide(double[] a, double[] b, double[] out) {
        for (int i = 0; i < a.length; i++) {
            out[i] = a[i] / b[i];
        }
    }

    @Override
    public Terms terms() {
        return terms;
    }

    @Override
    public double[] priceRelatives(long round) {
        return source.getRelatives(round);
    }

    @Override
    public String date(long round) {
        return source.getDate(round);
    }

    @Override
    public double roundsPerYear(long round) {
        return hasFixedRate ? terms.roundsPerYear() : computeRoundsPerYear(source, round);
    }

    /** Rounds to 12 digits, so that a table without dates has exactly 252. */
    static double computeRoundsPerYear(RelativesSource source, long round) {
        return Double.parseDouble(String.format(Locale.ROOT, "%.11e", (double) round / source.getYears(round)));
    }

    @Override
    public int[] unlistedAssets(long round) {
        return source.getUnlistedAssets(round);
    }

    @Override
    public WeightedRelatives createUnscaledSum() {
        return source.createUnscaledSum();
    }

    @Override
    public void addRound(WeightedRelatives days, long round, double[] scale, double weight) {
        days.add(round, source.getRelatives(round), scale, weight);
    }

    @Override
    public void offer(Offers offers) {
        offers.share(Payoff.KEY, this);
        offers.share(Market.KEY, this);
        offers.share(ExpConcave.KEY, new ExpConcave(1));
        offers.deny(StronglyConvex.KEY, "a round's payoff curves in x along one direction only");
        offerSums(offers);
        source.offer(offers, domains);
        if (horizon > 0) {
            offers.share(WealthTracker.KEY, tracker);
            offers.share(ExactVariation.KEY, new PortfolioVariation(source, domains.spread()));
            offers.share(StaticGaps.KEY, (x, y) -> new PortfolioStaticGaps(source, domains, x, y));
            offers.supply(RunRecorder.KEY, () -> new WeightsRecorder(this, tracker, horizon));
            offers.share(StrategyFormatter.KEY, this::describeStrategies);
        }
    }

    /** Returns the weights by name, and what rebalancing to them in every round would have earned. */
    private Map<String, Object> describeStrategies(Strategy x, Strategy y) {
        WealthTracker rebalanced = new WealthTracker(this);
        double wealth = 1;
        for (int round = 1; round <= horizon; round++) {
            rebalanced.observe(round, x, y);
            wealth *= rebalanced.getGrowth();
        }
        Map<String, Object> details = new LinkedHashMap<>();
        details.put("rebalanced-weights", WeightsRecorder.mapByAsset(terms.assets(), x.mean()));
        details.put("rebalanced-wealth", wealth);
        return details;
    }

    @Override
    public void persist(State state) {
        source.persist(state);
    }
}
