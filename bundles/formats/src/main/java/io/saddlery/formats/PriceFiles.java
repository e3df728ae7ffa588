package io.saddlery.formats;

import io.saddlery.formats.price.AssetSeries;
import io.saddlery.formats.price.HistoryBuilder;
import io.saddlery.formats.price.PriceGrid;
import io.saddlery.formats.price.PriceTableReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads tables of prices, price relatives or returns, as data providers and spreadsheets save them. */
public final class PriceFiles {
    private PriceFiles() {}

    /** What a table's numbers are. Each is also the name of the portfolio game's parameter. */
    public enum Quantity {
        PRICES,
        /** Each price divided by the previous one. */
        RELATIVES,
        /** Relatives minus 1. */
        RETURNS
    }

    /** What happens on days before an asset is listed, and on days for which it has no price. */
    public enum MissingPolicy {
        /** Those days are left out. */
        DROP,
        /** Every day is played. An unlisted asset is cash, and a missing price is the previous one. */
        HOLD
    }

    /**
     * Options that decide which columns are used. A column is given by name, or by number from 1.
     *
     * @param price which of a day's prices to use; by default the adjusted close, or else the close
     * @param asset the column that names each row's asset in a long table
     * @param sheet a workbook's sheet
     */
    public record Columns(
            Optional<String> price, Optional<String> date, Optional<String> asset, Optional<String> sheet) {
        public static final Columns DEFAULT =
                new Columns(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /**
     * Options that decide what a file leaves ambiguous.
     *
     * @param assets the assets to keep, or nothing for all
     * @param asIs whether to accept numbers that look like another quantity
     * @param percent whether returns are in percent
     */
    public record Options(
            Columns columns,
            List<String> assets,
            DateOrder dates,
            DecimalMark decimal,
            boolean asIs,
            Optional<Boolean> percent,
            PriceJumps.Policy jumps,
            MissingPolicy missing) {
        public static final Options DEFAULT = new Options(
                Columns.DEFAULT,
                List.of(),
                DateOrder.AUTO,
                DecimalMark.AUTO,
                false,
                Optional.empty(),
                PriceJumps.Policy.REJECT,
                MissingPolicy.DROP);
    }

    /** Reads the files, and joins their assets by date. */
    public static PriceHistory read(List<Path> paths, Quantity quantity, Options options) {
        List<String> notes = new ArrayList<>();
        List<AssetSeries> series = PriceTableReader.read(paths, quantity, options, notes);
        return HistoryBuilder.build(PriceGrid.join(series, quantity, options, notes), options, notes);
    }
}
