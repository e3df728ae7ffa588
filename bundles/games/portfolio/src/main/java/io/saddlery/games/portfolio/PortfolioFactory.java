package io.saddlery.games.portfolio;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.market.Market;
import io.saddlery.formats.DateOrder;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.PriceFiles;
import io.saddlery.formats.PriceHistory;
import io.saddlery.formats.PriceJumps;
import io.saddlery.numerics.Vectors;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** The portfolio game of Online Min-Max Optimization: an investor against a manipulator of prices. */
@Component
public final class PortfolioFactory implements GameFactory<PortfolioFactory.Parameters> {
    private static final int MAX_ASSETS = 100_000;

    public record Parameters(
            @Param(value = "A table of prices, or a list of them to be joined by date.", fallback = "[]")
            List<Path> prices,

            @Param("A table of price relatives, in place of prices: each a price over the one before.")
            Optional<Path> relatives,

            @Param("A table of simple returns, in place of prices; 0.01 is a gain of 1%.")
            Optional<Path> returns,

            @Param("Whether the returns are percentages, if the numbers do not show it.")
            Optional<Boolean> percent,

            @Param(
                    value =
                            "The names of the assets to use; by default all. In live play with no file, their names or their number.",
                    fallback = "[]")
            List<String> assets,

            @Param(
                    value = "δ: how far y may move each price relative. At 0 this is classical portfolio selection.",
                    fallback = "0",
                    min = 0,
                    max = 0.99)
            double manipulation,

            @Param(
                    value = "The fraction of each purchase and sale that is lost; 0.001 is ten basis points.",
                    fallback = "0",
                    min = 0,
                    max = 0.49)
            double fee,

            @Param("The value held of each asset before the first trade; by default only cash.")
            Optional<double[]> holdings,

            @Param(
                    "Which of a day's prices to use, by name or by number from 1; by default the adjusted close, or else the close.")
            Optional<String> column,

            @Param("The column of dates, by name or by number from 1, if the file does not show it.")
            Optional<String> dateColumn,

            @Param("The column that names each row's asset in a long table, if the file does not show it.")
            Optional<String> assetColumn,

            @Param("The sheet of an .xlsx file, if several hold tables.")
            Optional<String> sheet,

            @Param("What to do with a move that matches an unadjusted split or a change of unit; by default reject.")
            Optional<PriceJumps.Policy> jumps,

            @Param(
                    "Whether days on which an asset has no price are dropped (the default), or are played with an unlisted asset held as cash.")
            Optional<PriceFiles.MissingPolicy> missing,

            @Param(
                    value = "How to read a date such as 01/02/2024, if the other dates do not show it.",
                    fallback = "auto")
            DateOrder dates,

            @Param(value = "The decimal mark, if the numbers do not show it.", fallback = "auto")
            DecimalMark decimal,

            @Param(
                    value = "Accepts numbers that look like another quantity, such as prices that look like relatives.",
                    fallback = "false")
            boolean asIs,

            @Param(
                    value =
                            "The number of rounds in a year; by default it follows from the dates, and is 252 without them.",
                    positive = true)
            Optional<Double> roundsPerYear) {
        PriceJumps.Policy getJumpPolicy() {
            return jumps.orElse(PriceJumps.Policy.REJECT);
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "portfolio",
                "x holds a portfolio to grow its wealth, and y manipulates prices against it.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        Optional<StoredRelatives> stored = readFiles(parameters, context);
        List<String> assets =
                stored.isPresent() ? stored.get().getHistory().assets() : listLiveAssets(parameters, context);
        if (assets.size() > MAX_ASSETS) {
            throw new BadInput(
                    "there are " + assets.size() + " assets, and the limit is " + MAX_ASSETS + "; choose fewer");
        }
        long roundCount = stored.isPresent() ? stored.get().countRounds().orElseThrow() : 0;
        double roundsPerYear = parameters
                .roundsPerYear()
                .orElse(
                        stored.isPresent()
                                ? PortfolioGame.computeRoundsPerYear(stored.get(), roundCount)
                                : PriceHistory.TRADING_DAYS);
        Market.Terms terms =
                new Market.Terms(assets, parameters.fee(), normaliseHoldings(parameters, assets.size()), roundsPerYear);
        PortfolioDomains domains = PortfolioDomains.of(context, assets, parameters.manipulation());
        if (context.isLive()) {
            stored.ifPresent(_ -> context.note("in live play the file only names the assets; send each round's data"));
            return new PortfolioGame(
                    domains, terms, new LiveRelatives(assets, parameters.getJumpPolicy(), parameters.asIs()), true, 0);
        }
        stored.orElseThrow().getHistory().notes().forEach(context::note);
        int horizon = (int) Math.min(roundCount, context.horizon().orElse(roundCount));
        return new PortfolioGame(
                domains, terms, stored.orElseThrow(), parameters.roundsPerYear().isPresent(), horizon);
    }

    private static Optional<StoredRelatives> readFiles(Parameters parameters, GameContext context) {
        Map<PriceFiles.Quantity, List<Path>> files = new TreeMap<>(Map.of(
                PriceFiles.Quantity.PRICES, parameters.prices(),
                PriceFiles.Quantity.RELATIVES,
                        parameters.relatives().map(List::of).orElse(List.of()),
                PriceFiles.Quantity.RETURNS, parameters.returns().map(List::of).orElse(List.of())));
        files.values().removeIf(List::isEmpty);
        if (files.size() > 1) {
            throw new BadInput("only one of 'prices', 'relatives' and 'returns' may be set");
        }
        if (parameters.percent().isPresent() && parameters.returns().isEmpty()) {
            throw BadInput.at("percent", "it applies only to 'returns', which is not set");
        }
        if (files.isEmpty()) {
            return Optional.empty();
        }
        Map.Entry<PriceFiles.Quantity, List<Path>> given =
                files.entrySet().iterator().next();
        PriceFiles.Options options = new PriceFiles.Options(
                new PriceFiles.Columns(
                        parameters.column(), parameters.dateColumn(), parameters.assetColumn(), parameters.sheet()),
                parameters.assets(),
                parameters.dates(),
                parameters.decimal(),
                parameters.asIs(),
                parameters.percent(),
                parameters.getJumpPolicy(),
                parameters.missing().orElse(PriceFiles.MissingPolicy.DROP));
        try {
            return Optional.of(context.shared(
                    List.of("portfolio", files, options),
                    StoredRelatives.class,
                    () -> new StoredRelatives(PriceFiles.read(given.getValue(), given.getKey(), options))));
        } catch (BadInput failure) {
            throw failure.within(given.getKey().name().toLowerCase(Locale.ROOT));
        }
    }

    private static List<String> listLiveAssets(Parameters parameters, GameContext context) {
        List<String> names = parameters.assets();
        if (!context.isLive() || names.isEmpty()) {
            throw new BadInput("the game has no data; give it a file as prices, relatives or returns"
                    + (context.isLive() ? ", or name its assets" : ""));
        }
        if (names.size() > 1 || !names.getFirst().matches("-?\\d+")) {
            if (Set.copyOf(names).size() < names.size()) {
                throw BadInput.at("assets", "a name is given twice; give each once");
            }
            return names;
        }
        double count = Double.parseDouble(names.getFirst());
        if (count < 1 || count > MAX_ASSETS) {
            throw BadInput.at("assets", "the count must be from 1 to " + MAX_ASSETS + ", but is " + names.getFirst());
        }
        return IntStream.rangeClosed(1, (int) count).mapToObj(i -> "asset " + i).toList();
    }

    private static double[] normaliseHoldings(Parameters parameters, int assets) {
        double[] holdings = parameters.holdings().map(double[]::clone).orElse(new double[assets]);
        double total = Vectors.sum(holdings);
        if (holdings.length != assets || holdings[Vectors.argMin(holdings)] < 0 || !Double.isFinite(total)) {
            throw BadInput.at(
                    "holdings",
                    "give " + assets + " amounts, one for each asset and none negative, not "
                            + (holdings.length == assets
                                    ? "a minimum of " + holdings[Vectors.argMin(holdings)]
                                    : holdings.length));
        }
        Arrays.setAll(holdings, i -> total > 0 ? holdings[i] / total : 0);
        return holdings;
    }
}
