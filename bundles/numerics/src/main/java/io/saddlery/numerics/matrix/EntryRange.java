package io.saddlery.numerics.matrix;

/** The minimum and the maximum entry of a matrix. Both are NaN if any entry is. */
public record EntryRange(double min, double max) {
    public double getWidth() {
        return max - min;
    }
}
