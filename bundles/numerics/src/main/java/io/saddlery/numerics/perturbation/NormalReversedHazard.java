package io.saddlery.numerics.perturbation;

/** The logarithm of the reversed hazard rate φ/Φ of the standard normal. It is concave, with curvature at most 1. */
final class NormalReversedHazard {
    private static final double LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);
    private static final int TABLE_RANGE = 8;
    private static final int STEPS_PER_UNIT = 32;
    private static final double CHORD_ERROR = 1.0 / (8 * STEPS_PER_UNIT * STEPS_PER_UNIT);
    private static final double[] TABLE = new double[2 * TABLE_RANGE * STEPS_PER_UNIT + 2];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            TABLE[i] = computeLog((double) i / STEPS_PER_UNIT - TABLE_RANGE);
        }
    }

    private NormalReversedHazard() {}

    /** By Laplace's continued fraction in the lower tail, and by Φ = ½ + φ·(x + x³/3 + x⁵/15 + …) elsewhere. */
    static double computeLog(double x) {
        if (x < -2) {
            double rate = -x;
            for (int k = 120; k > 0; k--) {
                rate = k / rate - x;
            }
            return Math.log(rate);
        }
        double logDensity = -0.5 * x * x - LOG_ROOT_TWO_PI;
        if (x > TABLE_RANGE) {
            return logDensity;
        }
        double series = 0;
        double term = x;
        for (int k = 3; series + term != series; k += 2) {
            series += term;
            term *= x * x / k;
        }
        return logDensity - Math.log(0.5 + Math.exp(logDensity) * series);
    }

    /** A lower bound by linear interpolation in the table, for |x| below {@link #TABLE_RANGE}. */
    static double interpolateLog(double x) {
        double position = (x + TABLE_RANGE) * STEPS_PER_UNIT;
        int cell = (int) position;
        return TABLE[cell] + (position - cell) * (TABLE[cell + 1] - TABLE[cell]);
    }

    /**
     * Whether the logarithm at {@code x} exceeds {@code level}. The result is exact; the table almost always suffices.
     */
    static boolean isLogAbove(double x, double level) {
        if (Math.abs(x) < TABLE_RANGE) {
            double margin = interpolateLog(x) - level;
            if (Math.abs(margin) > CHORD_ERROR) {
                return margin > 0;
            }
        }
        return computeLog(x) > level;
    }
}
