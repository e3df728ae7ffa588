package io.saddlery.games.formula;

/** A mutable closed interval. An unknown value is represented by (−∞, ∞). */
final class Interval {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    double low;
    double high;

    void set(double point) {
        set(point, point);
    }

    void set(double lower, double upper) {
        boolean known = lower <= upper;
        low = known ? lower : -INFINITY;
        high = known ? upper : INFINITY;
    }

    private void setHull(double a, double b, double c, double d) {
        set(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    double getMagnitude() {
        return Math.max(-low, high);
    }

    void setProduct(Interval a, Interval b) {
        setHull(multiply(a.low, b.low), multiply(a.low, b.high), multiply(a.high, b.low), multiply(a.high, b.high));
    }

    private static double multiply(double a, double b) {
        return a == 0 || b == 0 ? 0 : a * b;
    }

    void setQuotient(Interval a, Interval b) {
        if (b.low <= 0 && b.high >= 0) {
            set(-INFINITY, INFINITY);
        } else {
            setHull(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high);
        }
    }

    void setPower(Interval a, double exponent) {
        boolean integerExponent = exponent == Math.rint(exponent);
        boolean straddles = a.low < 0 && a.high > 0;
        if ((integerExponent && straddles && exponent < 0) || (!integerExponent && a.high < 0)) {
            // An unbounded interval, whatever the pole's sign, prevents derivative bounds from being used across it.
            set(-INFINITY, INFINITY);
            return;
        }
        // The signs of zeros say from which side a pole is approached.
        double left = Operation.power(a.low == 0 || (!integerExponent && a.low < 0) ? 0.0 : a.low, exponent);
        double right = Operation.power(a.high == 0 && a.low < 0 ? -0.0 : a.high, exponent);
        double middle = straddles && integerExponent ? 0 : left;
        setHull(left, right, middle, middle);
    }

    void setVariablePower(Interval a, Interval b) {
        if (b.low == b.high) {
            setPower(a, b.low);
        } else if (a.low >= 0) {
            setHull(Math.pow(a.low, b.low), Math.pow(a.low, b.high), Math.pow(a.high, b.low), Math.pow(a.high, b.high));
        } else if (a.high < 0 || b.low >= 0) {
            double nearest = a.high == -1 ? 1 : Math.max(0, -a.high);
            double size = Math.max(computeMaxPower(nearest, b), computeMaxPower(a.getMagnitude(), b));
            set(-size, size);
        } else {
            set(-INFINITY, INFINITY);
        }
    }

    private static double computeMaxPower(double base, Interval exponent) {
        return base == 1 ? 1 : Math.max(Math.pow(base, exponent.low), Math.pow(base, exponent.high));
    }

    /** Encloses a sinusoid over {@code a}, given its values at the endpoints and the position of a maximum. */
    void setSinusoid(Interval a, double left, double right, double peakPosition) {
        double from = (a.low - peakPosition) / (2 * Math.PI);
        double to = (a.high - peakPosition) / (2 * Math.PI);
        boolean wide = a.low < a.high;
        set(
                wide && Math.ceil(from - 0.5) <= to - 0.5 ? -1 : Math.min(left, right),
                wide && Math.ceil(from) <= to ? 1 : Math.max(left, right));
    }
}
