package io.saddlery.games.portfolio;

import io.saddlery.api.BadInput;
import io.saddlery.api.Offers;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.game.LiveInput;
import io.saddlery.formats.PriceHistory;
import io.saddlery.formats.PriceJumps;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.List;
import java.util.OptionalLong;

/** Rounds that arrive live. Only the last two are kept, since a sum of rounds copies what it needs. */
final class LiveRelatives implements RelativesSource, LiveInput {
    private static final int[] NO_ASSETS = {};

    /** Most of a line's relatives are above this only if they are prices. */
    private static final double MIN_PRICE_LIKE = Math.exp(2);

    private final List<String> assets;
    private final PriceJumps.Policy policy;
    private final boolean acceptsAsIs;
    private final LiveJumpChecker jumps;
    private final double[][] recent;
    private final double[] recentRounds = new double[2];
    private final double[] incoming;

    /** The latest prices, or all 0 before the first. */
    private final double[] prices;

    LiveRelatives(List<String> assets, PriceJumps.Policy policy, boolean acceptsAsIs) {
        this.assets = assets;
        this.policy = policy;
        this.acceptsAsIs = acceptsAsIs;
        jumps = new LiveJumpChecker(assets);
        recent = new double[2][assets.size()];
        incoming = new double[assets.size()];
        prices = new double[assets.size()];
    }

    /** A suffix sets the jump policy of one line, since a saved stream's experiment cannot change. */
    @Override
    public List<String> inputKeys() {
        return List.of("prices", "relatives", "prices-adjust", "prices-keep", "relatives-adjust", "relatives-keep");
    }

    @Override
    public boolean accept(long round, String kind, double[][] rows) {
        double[] values = validateRow(rows);
        boolean arePrices = kind.startsWith("prices");
        if (arePrices && prices[0] == 0) {
            Vectors.copy(values, prices);
            return false;
        }
        for (int i = 0; i < values.length; i++) {
            incoming[i] = arePrices ? values[i] / prices[i] : values[i];
            if (!PriceHistory.isRelative(incoming[i])) {
                throw new BadInput(assets.get(i) + " changes by a factor of " + incoming[i] + ", and the limit is "
                        + PriceHistory.MAX_RELATIVE + " either way");
            }
        }
        if (kind.equals("relatives") && !acceptsAsIs) {
            requireUnlikePrices(values);
        }
        jumps.apply(incoming, selectPolicy(kind), arePrices ? "prices" : "relatives");
        jumps.record(incoming);
        for (int i = 0; i < values.length; i++) {
            prices[i] = arePrices ? values[i] : prices[i] * values[i];
        }
        Vectors.copy(incoming, recent[(int) (round & 1)]);
        recentRounds[(int) (round & 1)] = (double) round;
        return true;
    }

    private PriceJumps.Policy selectPolicy(String kind) {
        if (kind.endsWith("-adjust")) {
            return PriceJumps.Policy.ADJUST;
        }
        return kind.endsWith("-keep") ? PriceJumps.Policy.KEEP : policy;
    }

    private double[] validateRow(double[][] rows) {
        if (rows.length != 1 || rows[0].length != assets.size()) {
            throw new BadInput("send a list of " + assets.size() + " numbers, one for each asset"
                    + (rows.length == 1 ? ", not " + rows[0].length : ""));
        }
        for (int i = 0; i < assets.size(); i++) {
            if (!(rows[0][i] > 0 && Double.isFinite(rows[0][i]))) {
                throw new BadInput(assets.get(i) + " has " + rows[0][i] + "; send a finite number above 0");
            }
        }
        return rows[0];
    }

    private static void requireUnlikePrices(double[] relatives) {
        int priceLikeCount = 0;
        for (double relative : relatives) {
            priceLikeCount += relative > MIN_PRICE_LIKE ? 1 : 0;
        }
        if (2 * priceLikeCount > relatives.length) {
            throw new BadInput(
                    "these relatives look like prices; send them as \"prices\", or as \"relatives-keep\" if they are relatives");
        }
    }

    @Override
    public double[] getRelatives(long round) {
        if (recentRounds[(int) (round & 1)] != (double) round) {
            throw new RunFailure(
                    "round " + round + " was requested, but live play keeps only the relatives of the last two rounds");
        }
        return recent[(int) (round & 1)];
    }

    @Override
    public String getDate(long round) {
        return Long.toString(round);
    }

    @Override
    public double getYears(long round) {
        return (double) round / PriceHistory.TRADING_DAYS;
    }

    @Override
    public int[] getUnlistedAssets(long round) {
        return NO_ASSETS;
    }

    @Override
    public WeightedRelatives createUnscaledSum() {
        return WeightedRelatives.createEmpty(assets.size());
    }

    @Override
    public void offer(Offers offers, PortfolioDomains domains) {
        offers.share(LiveInput.KEY, this);
    }

    @Override
    public OptionalLong countRounds() {
        return OptionalLong.empty();
    }

    @Override
    public void persist(State state) {
        state.array("prices", prices);
        state.array("rounds", recentRounds);
        state.array("relatives", recent);
        state.part("jumps", jumps);
    }
}
