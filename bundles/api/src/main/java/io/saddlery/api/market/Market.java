package io.saddlery.api.market;

import io.saddlery.api.Key;
import io.saddlery.api.game.Game;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Offered by a game in which x holds a portfolio. A round multiplies wealth by Σᵢ xᵢ rᵢ / yᵢ, where r holds that
 * round's price relatives, and the payoff is minus the logarithm of that factor.
 */
public interface Market {
    /** Offered by a {@link Game}. */
    Key<Market> KEY = Key.guarded(Market.class, "a market of assets", Market::guard);

    /** {@return the properties of the market that are the same in every round} */
    Terms terms();

    /**
     * Returns each asset's price at the end of a round divided by its price at the start.
     *
     * @param round the round number, from 1
     * @return the price relatives; read-only, and valid until the next call
     */
    double[] priceRelatives(long round);

    /**
     * Returns the date on which a round ends.
     *
     * @param round the round number, or 0 for the start of round 1
     * @return the date, or the round number if the data have no dates
     */
    String date(long round);

    /**
     * Returns the rate by which figures of the first rounds are annualised.
     *
     * @param round the last round of the period, from 1
     * @return that round's number divided by the years from the start to its end
     */
    default double roundsPerYear(long round) {
        return terms().roundsPerYear();
    }

    /**
     * Returns the assets that cannot be held in a round, because they are not listed yet or are delisted. Their relatives
     * are 1, and their weights are cash.
     *
     * @param round the round, from 1
     * @return the assets' indices, in an array that the caller must not change
     */
    default int[] unlistedAssets(long round) {
        return new int[0];
    }

    /**
     * The assets and the costs of trading them.
     *
     * @param assets the assets' names, in the order of the coordinates
     * @param fee the fraction of each traded amount that is lost
     * @param holdings the weights before the first trade, all 0 for cash; shared and read-only
     * @param roundsPerYear the number of rounds in a year, by which statistics are annualised
     */
    record Terms(List<String> assets, double fee, double[] holdings, double roundsPerYear) {}

    private static Market guard(Market market, LongConsumer roundCheck) {
        return new Market() {
            @Override
            public Terms terms() {
                return market.terms();
            }

            @Override
            public double[] priceRelatives(long round) {
                roundCheck.accept(round);
                return market.priceRelatives(round);
            }

            @Override
            public double roundsPerYear(long round) {
                roundCheck.accept(round);
                return market.roundsPerYear(round);
            }

            @Override
            public int[] unlistedAssets(long round) {
                roundCheck.accept(round);
                return market.unlistedAssets(round);
            }

            @Override
            public String date(long round) {
                return market.date(round);
            }
        };
    }
}
