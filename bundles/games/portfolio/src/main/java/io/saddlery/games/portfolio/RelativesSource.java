package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.OptionalLong;

/** Where a game's price relatives and dates come from: files, or live input. */
interface RelativesSource extends Stateful {
    double[] getRelatives(long round);

    String getDate(long round);

    /** Returns the years from the start of the first round to the end of this one. */
    double getYears(long round);

    /** Returns the assets that cannot be held in a round. The array must not be changed. */
    int[] getUnlistedAssets(long round);

    /** Creates an empty sum of rounds that copies as little as possible. */
    WeightedRelatives createUnscaledSum();

    /** Offers the capabilities that depend on the source. */
    void offer(Offers offers, PortfolioDomains domains);

    OptionalLong countRounds();
}
