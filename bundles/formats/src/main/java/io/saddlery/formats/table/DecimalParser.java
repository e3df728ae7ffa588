package io.saddlery.formats.table;

import java.math.BigInteger;

/**
 * Converts decimal text to the nearest double with one 64-bit product, as in Lemire, "Number parsing at a gigabyte per
 * second" (2021). Only a product near a rounding boundary goes to the JDK. Jackson's parser also sends it those near a
 * double, which are most of the 19-digit numbers that numpy.savetxt writes.
 */
final class DecimalParser {
    /** A significand below this can take another digit without overflowing 64 unsigned bits. */
    private static final long SIGNIFICAND_LIMIT = 1_000_000_000_000_000_000L;

    /** Within these powers of ten, every result is a normal double. */
    private static final int MIN_POWER = -300;

    private static final int MAX_POWER = 280;

    private static final int EXPONENT_LIMIT = 100_000;

    /** A bound, in the product's last place, on the error from truncating the digits, the power and the product. */
    private static final int PRODUCT_ERROR = 18;

    private static final double[] EXACT_POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18
    };

    private DecimalParser() {}

    /** Parses digits with an optional sign, point and exponent in [from, to). Any other text gives NaN. */
    static double parse(char[] chars, int from, int to) {
        if (from == to) {
            return Double.NaN;
        }
        // Arithmetic on the sign, because a branch would be mispredicted half the time.
        int minusCount = ((chars[from] ^ '-') - 1) >>> 31;
        int start = from + minusCount + (chars[from] == '+' ? 1 : 0);
        int pointIndex = -1;
        long significand = 0;
        int power = 0;
        int i = start;
        for (; i < to; i++) {
            char digit = (char) (chars[i] - '0');
            if (digit > 9) {
                if (chars[i] != '.' || pointIndex >= 0) {
                    break;
                }
                pointIndex = i;
            } else if (Long.compareUnsigned(significand, SIGNIFICAND_LIMIT) < 0) {
                significand = 10 * significand + digit;
            } else {
                power++;
            }
        }
        int exponent = i == to ? 0 : parseExponent(chars, i, to);
        if (i - start == (pointIndex < 0 ? 0 : 1) || exponent == Integer.MIN_VALUE) {
            return Double.NaN;
        }
        double magnitude = multiplyByPower(significand, power + exponent - (pointIndex < 0 ? 0 : i - 1 - pointIndex));
        return Double.isNaN(magnitude)
                ? Double.parseDouble(new String(chars, from, to - from))
                : (1 - 2 * minusCount) * magnitude;
    }

    /** Parses e or E, an optional sign and digits. Any other text gives {@link Integer#MIN_VALUE}. */
    private static int parseExponent(char[] chars, int from, int to) {
        boolean hasSign = from + 1 < to && (chars[from + 1] == '-' || chars[from + 1] == '+');
        int start = from + (hasSign ? 2 : 1);
        if ((chars[from] != 'e' && chars[from] != 'E') || start == to) {
            return Integer.MIN_VALUE;
        }
        int exponent = 0;
        for (int i = start; i < to; i++) {
            char digit = (char) (chars[i] - '0');
            if (digit > 9) {
                return Integer.MIN_VALUE;
            }
            exponent = Math.min(10 * exponent + digit, EXPONENT_LIMIT);
        }
        return chars[from + 1] == '-' ? -exponent : exponent;
    }

    /** Rounds the unsigned {@code significand} times 10^{@code power}, or gives NaN if the rounding is in doubt. */
    private static double multiplyByPower(long significand, int power) {
        if (significand >>> 53 == 0 && Math.abs(power) < EXACT_POWERS.length) {
            return power < 0 ? significand / EXACT_POWERS[-power] : significand * EXACT_POWERS[power];
        }
        if (significand == 0 || power < MIN_POWER || power > MAX_POWER) {
            return significand == 0 ? 0 : Double.NaN;
        }
        int zeroCount = Long.numberOfLeadingZeros(significand);
        long product = Math.unsignedMultiplyHigh(significand << zeroCount, Powers.SIGNIFICANDS[power - MIN_POWER]);
        int shift = 10 + (int) (product >>> 63);
        long half = 1L << (shift - 1);
        if (((half - product) & (2 * half - 1)) < PRODUCT_ERROR) {
            return Double.NaN;
        }
        long exponent = (long) Powers.EXPONENTS[power - MIN_POWER] + Long.SIZE - zeroCount + shift;
        // The leading bit of the rounded product, and any carry from it, add to the biased exponent.
        return Double.longBitsToDouble(((exponent + 1074) << 52) + (((product >>> (shift - 1)) + 1) >>> 1));
    }

    /** Each power of ten as its leading 64 bits times a power of two. Computed only for files that need them. */
    private static final class Powers {
        static final long[] SIGNIFICANDS = new long[MAX_POWER - MIN_POWER + 1];
        static final int[] EXPONENTS = new int[SIGNIFICANDS.length];

        static {
            int fractionBits = 4 * -MIN_POWER;
            BigInteger value = BigInteger.TEN.pow(MAX_POWER).shiftLeft(fractionBits);
            for (int index = SIGNIFICANDS.length - 1; index >= 0; index--) {
                int shift = value.bitLength() - Long.SIZE;
                SIGNIFICANDS[index] = value.shiftRight(shift).longValue();
                EXPONENTS[index] = shift - fractionBits;
                value = value.divide(BigInteger.TEN);
            }
        }
    }
}
