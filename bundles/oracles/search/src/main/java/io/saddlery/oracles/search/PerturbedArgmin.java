package io.saddlery.oracles.search;

/**
 * Finds, for each perturbation σ, the first point that minimises value − ⟨σ, point⟩. The perturbations are bisected
 * recursively, and each half discards the points that are optimal for none of its members, as in the filtering
 * algorithm of Kanungo and others (2002).
 */
final class PerturbedArgmin {
    private static final int LEAF_SIZE = 4;

    private final double[][] points;
    private final double[] values;
    private final double[][] perturbations;
    private final int[] candidates;
    private final int[] order;
    private final int[] minimisers;
    private final double[] centre;
    private final double[] radius;

    private PerturbedArgmin(double[][] points, double[] values, double[][] perturbations) {
        this.points = points;
        this.values = values;
        this.perturbations = perturbations;
        candidates = createIndices(points.length);
        order = createIndices(perturbations.length);
        minimisers = new int[perturbations.length];
        centre = new double[points[0].length];
        radius = new double[centre.length];
    }

    static int[] of(double[][] points, double[] values, double[][] perturbations) {
        PerturbedArgmin search = new PerturbedArgmin(points, values, perturbations);
        search.solveRange(0, perturbations.length, points.length);
        return search.minimisers;
    }

    private static int[] createIndices(int count) {
        int[] indices = new int[count];
        for (int i = 0; i < count; i++) {
            indices[i] = i;
        }
        return indices;
    }

    /** Solves the perturbations in [from, to), whose minimisers are among the first {@code count} candidates. */
    private void solveRange(int from, int to, int count) {
        if (to - from > LEAF_SIZE && count > LEAF_SIZE) {
            int axis = computeBoundingBox(from, to);
            int kept = pruneCandidates(count);
            int middle = partition(from, to, axis);
            if (from < middle && middle < to) {
                solveRange(from, middle, kept);
                solveRange(middle, to, kept);
                return;
            }
        }
        for (int j = from; j < to; j++) {
            minimisers[order[j]] = findMinimiser(perturbations[order[j]], count);
        }
    }

    /** Computes the bounding box of the perturbations, and returns its longest axis. */
    private int computeBoundingBox(int from, int to) {
        int longest = 0;
        for (int k = 0; k < centre.length; k++) {
            double minimum = Double.POSITIVE_INFINITY;
            double maximum = Double.NEGATIVE_INFINITY;
            for (int j = from; j < to; j++) {
                minimum = Math.min(minimum, perturbations[order[j]][k]);
                maximum = Math.max(maximum, perturbations[order[j]][k]);
            }
            centre[k] = (minimum + maximum) / 2;
            radius[k] = (maximum - minimum) / 2;
            longest = radius[k] > radius[longest] ? k : longest;
        }
        return longest;
    }

    /**
     * Moves to the front the candidates that match the centre's minimiser somewhere in the box, and returns their
     * count.
     */
    private int pruneCandidates(int count) {
        int reference = findMinimiser(centre, count);
        double[] referencePoint = points[reference];
        int kept = 0;
        for (int c = 0; c < count; c++) {
            double[] point = points[candidates[c]];
            double gain = 0;
            for (int k = 0; k < point.length; k++) {
                double offset = point[k] - referencePoint[k];
                gain += centre[k] * offset + radius[k] * Math.abs(offset);
            }
            if (values[candidates[c]] <= values[reference] + gain) {
                swap(candidates, c, kept++);
            }
        }
        return kept;
    }

    private int partition(int from, int to, int axis) {
        int middle = from;
        for (int j = from; j < to; j++) {
            if (perturbations[order[j]][axis] < centre[axis]) {
                swap(order, j, middle++);
            }
        }
        return middle;
    }

    private int findMinimiser(double[] perturbation, int count) {
        int best = candidates[0];
        double minimum = Double.POSITIVE_INFINITY;
        for (int c = 0; c < count; c++) {
            int index = candidates[c];
            double value = values[index];
            double[] point = points[index];
            for (int k = 0; k < point.length; k++) {
                value -= perturbation[k] * point[k];
            }
            if (value < minimum || (value == minimum && index < best)) {
                minimum = value;
                best = index;
            }
        }
        return best;
    }

    private static void swap(int[] array, int i, int j) {
        int kept = array[i];
        array[i] = array[j];
        array[j] = kept;
    }
}
