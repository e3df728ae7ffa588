package io.saddlery.engine.run;

/** Which values of a metric are better. */
public enum Direction {
    LOWER,
    HIGHER,
    NONE;

    /** Returns whether {@code value} is strictly better than {@code other}. */
    public boolean isBetter(double value, double other) {
        return switch (this) {
            case LOWER -> value < other;
            case HIGHER -> value > other;
            case NONE -> false;
        };
    }
}
