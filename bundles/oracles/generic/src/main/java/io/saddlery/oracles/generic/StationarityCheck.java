package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;
import io.saddlery.oracles.generic.RankRevealingLu.Consistency;
import java.util.Arrays;
import java.util.List;

/**
 * Decides whether an affine operator F(z) = Mz + q can be made 0 in the unbounded coordinates, with the others fixed.
 * A small residual does not show that: along an unbounded direction, any nonzero slope gives an infinite gain.
 */
final class StationarityCheck {
    private final List<ConstraintSet> regions;
    private final boolean approximate;
    /** The coordinates that are solved for, of which the first {@code lu.getSize()} are in use. */
    private final int[] unknowns;

    private final double[] fixedValues;
    private final double[] fixedMagnitudes;
    private final double[] rightSide;
    private final double[] termSums;
    private final double[] solution;
    private RankRevealingLu lu = new RankRevealingLu(0);

    /**
     * @param regions the sets whose coordinates are concatenated in z
     * @param approximate whether interior bounded coordinates have an absolute rounding error, as a solver's output has
     */
    StationarityCheck(List<ConstraintSet> regions, boolean approximate) {
        this.regions = regions;
        this.approximate = approximate;
        int dimension = regions.stream().mapToInt(ConstraintSet::getDimension).sum();
        unknowns = new int[dimension];
        fixedValues = new double[dimension];
        fixedMagnitudes = new double[dimension];
        rightSide = new double[dimension];
        termSums = new double[dimension];
        solution = new double[dimension];
    }

    /** Checks the equations of the coordinates that are unbounded and, at {@code point}, not on a bound. */
    Consistency check(double[][] matrix, double[] offset, double[] point) {
        boolean allFree = selectUnknowns(point);
        lu.factor(matrix, unknowns);
        if (lu.hasFullRank()) {
            return Consistency.CONSISTENT;
        }
        for (int k = 0; k < lu.getSize(); k++) {
            double[] row = matrix[unknowns[k]];
            rightSide[k] = offset[unknowns[k]] + Vectors.dot(row, fixedValues);
            termSums[k] = Math.abs(offset[unknowns[k]]);
            for (int j = 0; j < row.length; j++) {
                termSums[k] += Math.abs(row[j]) * fixedMagnitudes[j];
            }
        }
        Consistency result = lu.checkConsistency(rightSide, termSums, solution);
        // A one-sided bound may block the direction of descent.
        return allFree || result == Consistency.CONSISTENT ? result : Consistency.UNDECIDED;
    }

    /** Returns whether every unknown is free in both directions. */
    private boolean selectUnknowns(double[] point) {
        boolean allFree = true;
        int count = 0;
        int index = 0;
        for (int r = 0; r < regions.size(); r++) {
            ConstraintSet region = regions.get(r);
            for (int i = 0; i < region.getDimension(); i++, index++) {
                double value = point[index];
                boolean unknown = region.isFree(i) || region.isInsideHalfLine(i, value);
                if (unknown) {
                    unknowns[count++] = index;
                    allFree &= region.isFree(i);
                }
                double error = approximate ? Math.min(1, region.getInteriorWidth(i, value)) : 0;
                fixedValues[index] = unknown ? 0 : value;
                fixedMagnitudes[index] = unknown ? 0 : Math.abs(value) + error;
            }
        }
        if (count != lu.getSize()) {
            lu = new RankRevealingLu(count);
        }
        return allFree;
    }

    /**
     * Computes the Newton step in the unbounded coordinates, after {@link #check} has found them consistent.
     *
     * @param operator F at the point, overwritten with F after the step, which is exactly 0 in those coordinates
     */
    void computeNewtonStep(double[][] matrix, double[] operator, double[] step) {
        for (int k = 0; k < lu.getSize(); k++) {
            rightSide[k] = -operator[unknowns[k]];
        }
        lu.solve(rightSide, solution);
        Arrays.fill(step, 0);
        for (int k = 0; k < lu.getSize(); k++) {
            step[unknowns[k]] = solution[k];
        }
        for (int i = 0; lu.getSize() < operator.length && i < operator.length; i++) {
            operator[i] += Vectors.dot(matrix[i], step);
        }
        for (int k = 0; k < lu.getSize(); k++) {
            operator[unknowns[k]] = 0;
        }
    }
}
