package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;
import java.util.List;

/** The product of the players' constraint sets, with their coordinates concatenated. */
final class ProductSet {
    private final ConstraintSet[] regions;
    private final int[] starts;
    private final double[][] points;
    private final double[][] gradients;

    ProductSet(List<ConstraintSet> regions) {
        this.regions = regions.toArray(ConstraintSet[]::new);
        starts = new int[regions.size() + 1];
        points = new double[regions.size()][];
        gradients = new double[regions.size()][];
        for (int player = 0; player < regions.size(); player++) {
            int dimension = regions.get(player).getDimension();
            starts[player + 1] = starts[player] + dimension;
            points[player] = new double[dimension];
            gradients[player] = new double[dimension];
        }
    }

    List<ConstraintSet> getRegions() {
        return List.of(regions);
    }

    int getDimension() {
        return starts[regions.length];
    }

    int getPlayerCount() {
        return regions.length;
    }

    /** The index of a player's first coordinate; the dimension if {@code player} is the player count. */
    int getOffset(int player) {
        return starts[player];
    }

    boolean isBounded(int player) {
        return regions[player].isBounded();
    }

    boolean isBounded() {
        for (ConstraintSet region : regions) {
            if (!region.isBounded()) {
                return false;
            }
        }
        return true;
    }

    void clearWarmStart() {
        for (ConstraintSet region : regions) {
            region.clearWarmStart();
        }
    }

    void project(double[] point) {
        for (int player = 0; player < regions.length; player++) {
            project(player, point);
        }
    }

    void project(int player, double[] point) {
        double[] block = copyBlock(player, point, points);
        regions[player].project(block);
        System.arraycopy(block, 0, point, starts[player], block.length);
    }

    double getLengthScale(int player, double[] point) {
        return regions[player].getLengthScale(copyBlock(player, point, points));
    }

    double boundSuboptimality(int player, double[] point, double[] field, double lambda) {
        return regions[player].boundSuboptimality(
                copyBlock(player, point, points), copyBlock(player, field, gradients), lambda);
    }

    double computeProjectedGradientNorm(int player, double[] point, double[] field) {
        return regions[player].computeProjectedGradientNorm(
                copyBlock(player, point, points), copyBlock(player, field, gradients));
    }

    /** The Euclidean norm of a player's block. */
    double computeNorm(int player, double[] vector) {
        return Vectors.norm(copyBlock(player, vector, gradients));
    }

    private double[] copyBlock(int player, double[] whole, double[][] buffers) {
        System.arraycopy(whole, starts[player], buffers[player], 0, buffers[player].length);
        return buffers[player];
    }
}
