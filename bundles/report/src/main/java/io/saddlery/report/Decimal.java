package io.saddlery.report;

import java.math.RoundingMode;

/**
 * The number {@code digits} × 10^{@code exponent}, without trailing zeros in {@code digits}. It replaces {@code BigDecimal}
 * for printing, as initialising that class costs a small command a tenth of its time.
 */
record Decimal(long digits, int exponent) {
    /** More than a double's 17 digits, and few enough that the power of ten fits in a long. */
    private static final int MAX_DROPPED_DIGITS = 18;

    Decimal {
        while (digits != 0 && digits % 10 == 0) {
            digits /= 10;
            exponent++;
        }
        exponent = digits == 0 ? 0 : exponent;
    }

    /** Returns the shortest decimal that parses as the finite {@code value}. */
    static Decimal of(double value) {
        String[] parts = Double.toString(value).split("E", -1);
        int pointIndex = parts[0].indexOf('.');
        String fraction = parts[0].substring(pointIndex + 1);
        return new Decimal(
                Long.parseLong(parts[0].substring(0, pointIndex) + fraction),
                (parts.length > 1 ? Integer.parseInt(parts[1]) : 0) - fraction.length());
    }

    /** Rounds to a multiple of 10^{@code unitExponent}, by FLOOR, CEILING or HALF_EVEN. */
    Decimal round(int unitExponent, RoundingMode mode) {
        if (unitExponent <= exponent) {
            return this;
        }
        long unit = Math.powExact(10L, Math.min(unitExponent - exponent, MAX_DROPPED_DIGITS));
        long floor = Math.floorDiv(digits, unit);
        long remainder = Math.floorMod(digits, unit);
        boolean roundsUp = mode == RoundingMode.HALF_EVEN
                ? 2 * remainder + (floor & 1) > unit
                : mode == RoundingMode.CEILING && remainder > 0;
        return new Decimal(roundsUp ? floor + 1 : floor, unitExponent);
    }

    /** Returns the power of ten of the first digit. */
    int getLeadingExponent() {
        return exponent + Long.toString(Math.abs(digits)).length() - 1;
    }

    double toDouble() {
        return Double.parseDouble(digits + "e" + exponent);
    }

    /** Formats the number without an exponent. */
    String toPlainString() {
        if (exponent >= 0) {
            return digits + "0".repeat(exponent);
        }
        String padded = "0".repeat(Math.max(0, -getLeadingExponent())) + Math.abs(digits);
        int pointIndex = padded.length() + exponent;
        return (digits < 0 ? "-" : "") + padded.substring(0, pointIndex) + "." + padded.substring(pointIndex);
    }
}
