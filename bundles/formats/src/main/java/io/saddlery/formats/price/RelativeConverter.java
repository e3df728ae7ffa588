package io.saddlery.formats.price;

import io.saddlery.formats.PriceFiles.Quantity;
import java.util.Set;

/** Validates one asset's numbers, and converts them in place to price relatives. */
final class RelativeConverter {
    /** Kenneth French's data library marks a missing percentage with these. */
    private static final Set<Double> MISSING_PERCENTAGES = Set.of(-99.99, -999.0);

    private RelativeConverter() {}

    /** Replaces each price by its ratio to the previous one, and the first by 1. */
    static void convertPrices(AssetSeries series, double[] values) {
        double previous = Double.NaN;
        for (int t = 0; t < values.length; t++) {
            double price = values[t];
            if (price <= 0) {
                throw series.createValueError(
                        t,
                        "price",
                        "it must be above 0; correct it, empty the cell to leave the day out, or give returns as 'returns'");
            }
            if (!Double.isNaN(price)) {
                values[t] = Double.isNaN(previous) ? 1 : price / previous;
                previous = price;
            }
        }
    }

    /** Converts relatives or returns. They may start late or end early, but a gap would lose a return. */
    static void convertChanges(AssetSeries series, double[] values, Quantity quantity, boolean isPercent) {
        String noun = quantity == Quantity.RETURNS ? "return" : "relative";
        int previous = -1;
        for (int t = 0; t < values.length; t++) {
            if (quantity == Quantity.RETURNS) {
                values[t] = isPercent && MISSING_PERCENTAGES.contains(values[t])
                        ? Double.NaN
                        : 1 + (isPercent ? values[t] / 100 : values[t]);
            }
            if (values[t] <= 0) {
                throw series.createValueError(
                        t,
                        noun,
                        quantity == Quantity.RETURNS
                                ? "it must be above -100%; correct it, or set 'percent' to true"
                                : "it must be above 0; correct it, or give the file as returns");
            }
            if (!Double.isNaN(values[t])) {
                if (previous >= 0 && previous < t - 1) {
                    throw series.createValueError(
                            previous + 1, noun, "a gap would lose that round's change; fill it in, or give prices");
                }
                previous = t;
            }
        }
    }
}
