package io.saddlery.formats;

import java.util.List;

/**
 * A market's rounds, oldest first.
 *
 * @param dates when the first round starts, then when each round ends; numbers if the files have no dates
 * @param years for each date, the years since the first; without dates, a year has {@link #TRADING_DAYS} rounds
 * @param relatives for each round, each asset's price after it over its price before; 1 while the asset is unlisted
 * @param listings for each asset, the rounds in which it can be held
 * @param notes which columns and days were used, and warnings
 */
public record PriceHistory(
        List<String> assets,
        List<String> dates,
        double[] years,
        double[][] relatives,
        List<Listing> listings,
        List<String> notes) {
    /** No price changes by this factor in a round, and products of relatives stay well within float64. */
    public static final double MAX_RELATIVE = 1e15;

    public static final int TRADING_DAYS = 252;

    /** A range of rounds, from 1 and inclusive. An asset that is still listed has the last round {@link Long#MAX_VALUE}. */
    public record Listing(long firstRound, long lastRound) {
        public boolean contains(long round) {
            return firstRound <= round && round <= lastRound;
        }
    }

    public static boolean isRelative(double ratio) {
        return ratio >= 1 / MAX_RELATIVE && ratio <= MAX_RELATIVE;
    }
}
