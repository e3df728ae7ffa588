package io.saddlery.games.formula;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Decides convexity where the minimum eigenvalue is within rounding error of 0. The quadratic terms with constant
 * coefficients are expanded in exact arithmetic, and the Hessian of the other terms is bounded by Gershgorin's theorem.
 */
final class ExactHessian {
    /**
     * The relative increase of each square's coefficient, which covers the rounding of literals such as 0.1. It is
     * within the error of evaluating that same square, so it cannot hide a term of another direction.
     */
    private static final BigDecimal LITERAL_ERROR = new BigDecimal(Math.scalb(1.0, -51));
    /** The limit on the work of one elimination, in multiplications of 64-bit words. */
    private static final double MAX_WORK = 5e8;

    private final int groups;
    private final int size;
    private final Map<ExpressionNode, Integer> indices = new HashMap<>();
    private final BigDecimal[][] constantPart;
    private final IntervalEvaluator remainder;

    ExactHessian(Formula formula, int groups) {
        this.groups = groups;
        formula.getVariables(groups).forEach(variable -> indices.put(variable, indices.size()));
        size = indices.size();
        constantPart = new BigDecimal[size][size];
        for (BigDecimal[] row : constantPart) {
            Arrays.fill(row, BigDecimal.ZERO);
        }
        ExpressionGraph.SumBuilder otherTerms = formula.graph.createSum();
        addTerm(BigDecimal.ONE, formula.root, otherTerms);
        remainder = new IntervalEvaluator(formula.withRoot(otherTerms.build()).getHessianTape(groups));
    }

    private void addTerm(BigDecimal weight, ExpressionNode node, ExpressionGraph.SumBuilder otherTerms) {
        if (node.getDegree(groups) <= 1) {
            return;
        }
        if (node.op == Operation.SUM && Arrays.stream(node.weights).allMatch(Double::isFinite)) {
            for (int i = 0; i < node.weights.length; i++) {
                addTerm(weight.multiply(new BigDecimal(node.weights[i])), node.operands.get(i), otherTerms);
            }
            return;
        }
        Map<Integer, BigDecimal> left = new HashMap<>();
        Map<Integer, BigDecimal> right = new HashMap<>();
        if (node.getDegree(groups) != 2
                || node.getFirstOperand().getDegree(groups) != 1
                || !addGradient(BigDecimal.ONE, node.getFirstOperand(), left)
                || !addGradient(BigDecimal.ONE, node.getSecondOperand(), right)) {
            otherTerms.add(weight.doubleValue(), node);
            return;
        }
        BigDecimal factor = node.op == Operation.POWER ? weight.add(weight.abs().multiply(LITERAL_ERROR)) : weight;
        left.forEach((i, a) -> right.forEach((j, b) -> {
            BigDecimal product = factor.multiply(a).multiply(b);
            constantPart[i][j] = constantPart[i][j].add(product);
            constantPart[j][i] = constantPart[j][i].add(product);
        }));
    }

    /** Adds {@code weight} times the gradient of an affine node, and returns false if that is not constant. */
    private boolean addGradient(BigDecimal weight, ExpressionNode node, Map<Integer, BigDecimal> gradient) {
        Integer index = indices.get(node);
        if (index != null) {
            gradient.merge(index, weight, BigDecimal::add);
        }
        if (index != null || !node.uses(groups)) {
            return true;
        }
        boolean constant = node.op == Operation.SUM;
        for (int i = 0; constant && i < node.weights.length; i++) {
            constant = Double.isFinite(node.weights[i])
                    && addGradient(weight.multiply(new BigDecimal(node.weights[i])), node.operands.get(i), gradient);
        }
        return constant;
    }

    /** Returns whether the Hessian is proven positive semidefinite everywhere in {@code cell}. */
    boolean isPositiveSemidefinite(VariableBounds cell) {
        cell.enclose(remainder);
        BigDecimal[][] matrix = new BigDecimal[size][];
        int scale = 0;
        for (int i = 0; i < size; i++) {
            double shift = HessianBounds.computeGershgorinBound(remainder, size, i);
            if (!Double.isFinite(shift)) {
                return false;
            }
            matrix[i] = constantPart[i].clone();
            matrix[i][i] = matrix[i][i].add(new BigDecimal(shift));
            scale = Arrays.stream(matrix[i]).mapToInt(BigDecimal::scale).reduce(scale, Math::max);
        }
        BigInteger[][] integers = toCoprimeIntegers(matrix, scale);
        return isDiagonallyDominant(integers) || hasNonNegativePivots(integers);
    }

    private BigInteger[][] toCoprimeIntegers(BigDecimal[][] matrix, int scale) {
        BigInteger[][] integers = new BigInteger[size][size];
        BigInteger divisor = BigInteger.ZERO;
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                integers[i][j] = matrix[i][j].setScale(scale).unscaledValue();
                divisor = divisor.gcd(integers[i][j]);
            }
        }
        for (BigInteger[] row : integers) {
            for (int j = 0; j < size; j++) {
                row[j] = row[j].divide(divisor.max(BigInteger.ONE));
            }
        }
        return integers;
    }

    private boolean isDiagonallyDominant(BigInteger[][] matrix) {
        for (int i = 0; i < size; i++) {
            BigInteger rowSum = Arrays.stream(matrix[i]).map(BigInteger::abs).reduce(BigInteger.ZERO, BigInteger::add);
            if (matrix[i][i].shiftLeft(1).compareTo(rowSum) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Fraction-free elimination (Bareiss, 1968) on the upper triangle. Returns false if it exceeds the work limit. */
    private boolean hasNonNegativePivots(BigInteger[][] matrix) {
        BigInteger previousPivot = BigInteger.ONE;
        double work = 0;
        for (int k = 0; k < size; k++) {
            BigInteger pivot = matrix[k][k];
            if (Arrays.stream(matrix[k], k, size).allMatch(entry -> entry.signum() == 0)) {
                continue;
            }
            if (pivot.signum() <= 0 || work > MAX_WORK) {
                return false;
            }
            for (int i = k + 1; i < size; i++) {
                for (int j = i; j < size; j++) {
                    matrix[i][j] = pivot.multiply(matrix[i][j])
                            .subtract(matrix[k][i].multiply(matrix[k][j]))
                            .divide(previousPivot);
                    double words = matrix[i][j].bitLength() / 64.0;
                    work += 3 * words * words;
                }
            }
            previousPivot = pivot;
        }
        return true;
    }
}
