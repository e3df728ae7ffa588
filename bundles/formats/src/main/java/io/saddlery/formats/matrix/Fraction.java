package io.saddlery.formats.matrix;

import io.saddlery.formats.table.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** A payoff exactly as it is written: a decimal, or one over another. */
record Fraction(BigDecimal numerator, BigDecimal denominator) {
    static final Fraction ZERO = new Fraction(BigDecimal.ZERO, BigDecimal.ONE);

    /** Past this an exponent is outside float64, and would make exact sums enormous. */
    private static final int MAX_SCALE = 800;

    /** Parses a number that float64 can hold. */
    static Optional<Fraction> parse(String text) {
        int slash = text.indexOf('/');
        try {
            Fraction fraction = slash < 0
                    ? new Fraction(parseDecimal(text), BigDecimal.ONE)
                    : new Fraction(parseDecimal(text.substring(0, slash)), parseDecimal(text.substring(slash + 1)));
            boolean isValid = slash < 0 || (fraction.denominator.signum() > 0 && Double.isFinite(fraction.toDouble()));
            return isValid ? Optional.of(fraction) : Optional.empty();
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }

    private static BigDecimal parseDecimal(String text) {
        BigDecimal decimal = Double.isNaN(Numbers.parsePlain(text)) ? null : new BigDecimal(text);
        if (decimal == null || Math.abs((long) decimal.scale()) > MAX_SCALE) {
            throw new NumberFormatException(text);
        }
        return decimal;
    }

    Fraction plus(Fraction other) {
        return new Fraction(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    boolean isEqualTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator)) == 0;
    }

    double toDouble() {
        return Double.parseDouble(toString());
    }

    /** Formats with enough digits for float64 and for distinguishing nearly equal sums. */
    @Override
    public String toString() {
        boolean isDecimal = denominator.compareTo(BigDecimal.ONE) == 0;
        return (isDecimal ? numerator : numerator.divide(denominator, MathContext.DECIMAL128)).toString();
    }
}
