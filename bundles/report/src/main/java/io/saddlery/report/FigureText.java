package io.saddlery.report;

import io.saddlery.api.Figure;
import io.saddlery.engine.text.Json;
import java.math.RoundingMode;

/** Formats a value and its bounds with only the digits that the bounds support. */
public final class FigureText {
    private static final int MAX_VALUE_DIGITS = 15;

    private FigureText() {}

    /** Rounds the value so that every number between the bounds is within one unit of its last digit. */
    public static String formatValue(Figure value) {
        return Statistic.formatDigits(round(value.value(), value, 0, RoundingMode.HALF_EVEN), MAX_VALUE_DIGITS);
    }

    /** Rounds the bounds outwards, to two more decimals than the value. */
    public static String formatBounds(Figure value) {
        return Json.formatNumber(round(value.lower(), value, 2, RoundingMode.FLOOR)) + " to "
                + Json.formatNumber(round(value.upper(), value, 2, RoundingMode.CEILING));
    }

    private static double round(double number, Figure bounds, int extraDecimals, RoundingMode mode) {
        double gap = bounds.upper() - bounds.lower();
        if (!(gap > 0 && Double.isFinite(gap) && Double.isFinite(number))) {
            return number;
        }
        int decimals = extraDecimals - (int) Math.ceil(Math.log10(gap) + Math.log10(2));
        return Decimal.of(number).round(-decimals, mode).toDouble();
    }
}
