package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.formats.PriceHistory;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Rounds that were read from files. It is immutable, so runs share it. */
final class StoredRelatives implements RelativesSource {
    private final PriceHistory history;

    /** The relatives again with one array for each asset, along which sums of rounds are solved. */
    private final double[][] byAsset;

    /** The maximum of ‖r‖ / min r over the rounds. */
    private final double maxGradientNorm;

    /** Indexed by round − 1, including the round after the last. */
    private final int[][] unlistedAssets;

    StoredRelatives(PriceHistory history) {
        this.history = history;
        double[][] rows = history.relatives();
        byAsset = new double[rows[0].length][rows.length];
        double maximum = 0;
        for (int t = 0; t < rows.length; t++) {
            storeByAsset(rows[t], t);
            maximum = Math.max(maximum, Vectors.norm(rows[t]) / rows[t][Vectors.argMin(rows[t])]);
        }
        maxGradientNorm = maximum;
        unlistedAssets = listUnlistedAssets(history.listings(), rows.length + 1);
    }

    private void storeByAsset(double[] row, int t) {
        for (int i = 0; i < row.length; i++) {
            byAsset[i][t] = row[i];
        }
    }

    /** Rounds between two changes of listing share one array. */
    private static int[][] listUnlistedAssets(List<PriceHistory.Listing> listings, int roundCount) {
        BitSet changes = new BitSet();
        for (PriceHistory.Listing listing : listings) {
            changes.set((int) listing.firstRound());
            changes.set((int) Math.min(listing.lastRound(), roundCount) + 1);
        }
        int[][] unlisted = new int[roundCount][];
        for (int t = 0; t < roundCount; t++) {
            long round = t + 1L;
            unlisted[t] = t == 0 || changes.get(t + 1)
                    ? IntStream.range(0, listings.size())
                            .filter(asset -> !listings.get(asset).contains(round))
                            .toArray()
                    : unlisted[t - 1];
        }
        return unlisted;
    }

    PriceHistory getHistory() {
        return history;
    }

    @Override
    public double[] getRelatives(long round) {
        return history.relatives()[(int) round - 1];
    }

    @Override
    public String getDate(long round) {
        return history.dates().get((int) round);
    }

    @Override
    public double getYears(long round) {
        return history.years()[(int) round];
    }

    @Override
    public int[] getUnlistedAssets(long round) {
        return unlistedAssets[(int) round - 1];
    }

    @Override
    public WeightedRelatives createUnscaledSum() {
        return WeightedRelatives.viewOf(byAsset);
    }

    /** With a = r/y, ‖∇ₓf‖ is at most ‖a‖ / min a, and ∇ᵧf is a probability vector divided by y. */
    @Override
    public void offer(Offers offers, PortfolioDomains domains) {
        offers.share(
                Lipschitz.KEY,
                new Lipschitz(Math.hypot(maxGradientNorm * (1 + domains.spread()), 1) / (1 - domains.spread())));
    }

    @Override
    public OptionalLong countRounds() {
        return OptionalLong.of(history.relatives().length);
    }

    @Override
    public void persist(State state) {}
}
