package io.saddlery.oracles.convex;

import io.saddlery.api.Key;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.geometry.TangentSpace;
import io.saddlery.numerics.BudgetProjection;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The constraints of a product of boxes, simplices, balls and free spaces: bounds, and a partition into parts. */
record ConstraintSet(double[] lower, double[] upper, List<Part> parts) {
    static final Key<ConstraintSet> KEY = Key.of(ConstraintSet.class, "bounds, sums and balls as constraints");

    /** A range of coordinates with its sum, or NaN, and its radius, or infinity. */
    record Part(int from, int to, double sum, double radius) {
        boolean hasSum() {
            return !Double.isNaN(sum);
        }

        boolean hasRadius() {
            return Double.isFinite(radius);
        }
    }

    static ConstraintSet ofBox(double[] lower, double[] upper, double sum) {
        return new ConstraintSet(lower, upper, List.of(new Part(0, lower.length, sum, Double.POSITIVE_INFINITY)));
    }

    static ConstraintSet ofSimplex(int dimension) {
        return ofBox(new double[dimension], Vectors.filled(dimension, Double.POSITIVE_INFINITY), 1);
    }

    static ConstraintSet ofBall(int dimension, double radius) {
        if (radius == 0) {
            return ofBox(new double[dimension], new double[dimension], Double.NaN);
        }
        return new ConstraintSet(
                Vectors.filled(dimension, Double.NEGATIVE_INFINITY),
                Vectors.filled(dimension, Double.POSITIVE_INFINITY),
                List.of(new Part(0, dimension, Double.NaN, radius)));
    }

    static ConstraintSet join(List<ConstraintSet> factors) {
        List<Part> parts = new ArrayList<>();
        int offset = 0;
        for (ConstraintSet constraints : factors) {
            for (Part part : constraints.parts) {
                parts.add(new Part(offset + part.from, offset + part.to, part.sum, part.radius));
            }
            offset += constraints.dimension();
        }
        return new ConstraintSet(
                Vectors.concatenate(factors.stream().map(ConstraintSet::lower).toArray(double[][]::new)),
                Vectors.concatenate(factors.stream().map(ConstraintSet::upper).toArray(double[][]::new)),
                parts);
    }

    int dimension() {
        return lower.length;
    }

    List<Part> getBalls() {
        return parts.stream().filter(Part::hasRadius).toList();
    }

    boolean isBall() {
        return parts.size() == 1 && parts.getFirst().hasRadius();
    }

    /** Whether no constraint couples the coordinates before {@code index} with the rest. */
    boolean isSeparableAt(int index) {
        return parts.stream()
                .noneMatch(part -> (part.hasSum() || part.hasRadius()) && part.from < index && index < part.to);
    }

    /** The constraints on the coordinates [from, to); {@link #isSeparableAt} must hold at both ends. */
    ConstraintSet slice(int from, int to) {
        return new ConstraintSet(
                Arrays.copyOfRange(lower, from, to),
                Arrays.copyOfRange(upper, from, to),
                parts.stream()
                        .filter(part -> part.from < to && part.to > from)
                        .map(part -> new Part(
                                Math.max(0, part.from - from), Math.min(to, part.to) - from, part.sum, part.radius))
                        .toList());
    }

    double clip(int i, double value) {
        return value < lower[i] ? lower[i] : value > upper[i] ? upper[i] : value;
    }

    boolean isInterior(int i, double value) {
        return value > lower[i] && value < upper[i];
    }

    /** The projection onto the bounds and sums. */
    Projection createProjection() {
        Projection[] steps = parts.stream().map(this::createProjection).toArray(Projection[]::new);
        return point -> {
            for (Projection step : steps) {
                step.project(point);
            }
        };
    }

    private Projection createProjection(Part part) {
        if (part.hasSum()) {
            return new BudgetProjection(lower, upper, part.sum, part.from, part.to);
        }
        return point -> {
            for (int i = part.from; i < part.to; i++) {
                point[i] = clip(i, point[i]);
            }
        };
    }

    /**
     * Corrects rounding error in the bounds and sums of {@code point}, if it can without moving a coordinate off a
     * bound.
     */
    void restoreFeasibility(double[] point) {
        for (int p = 0; p < parts.size(); p++) {
            Part part = parts.get(p);
            double deficit = part.sum;
            for (int i = part.from; i < part.to; i++) {
                point[i] = clip(i, point[i]);
                deficit -= point[i];
            }
            for (int i = part.from; i < part.to && part.hasSum(); i++) {
                if (isInterior(i, point[i]) && isInterior(i, point[i] + deficit)) {
                    point[i] += deficit;
                    break;
                }
            }
        }
    }

    TangentSpace createTangent() {
        int[] fixedCoordinates = IntStream.range(0, dimension())
                .filter(i -> lower[i] == upper[i])
                .toArray();
        Part[] summed = parts.stream().filter(Part::hasSum).toArray(Part[]::new);
        double[] inverseCounts = Arrays.stream(summed)
                .mapToDouble(part -> 1.0
                        / (double) Math.max(
                                1,
                                IntStream.range(part.from, part.to)
                                        .filter(i -> lower[i] < upper[i])
                                        .count()))
                .toArray();
        return vector -> {
            zeroCoordinates(fixedCoordinates, vector);
            for (int p = 0; p < summed.length; p++) {
                int from = summed[p].from;
                int to = summed[p].to;
                double mean = Vectors.sum(vector, from, to) * inverseCounts[p];
                for (int i = from; i < to; i++) {
                    vector[i] -= mean;
                }
            }
            zeroCoordinates(fixedCoordinates, vector);
        };
    }

    private static void zeroCoordinates(int[] coordinates, double[] vector) {
        for (int i : coordinates) {
            vector[i] = 0;
        }
    }
}
