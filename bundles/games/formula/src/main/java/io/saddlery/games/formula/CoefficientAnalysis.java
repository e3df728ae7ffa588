package io.saddlery.games.formula;

import java.util.HashMap;
import java.util.Map;

/**
 * Detects terms of a quadratic formula that are lost when it is expanded in float64, such as the last term of
 * {@code (x1 + x2 - 1)^2 + 1e-17*x1}. On an unbounded domain such a term decides whether a minimum exists.
 */
final class CoefficientAnalysis {
    /** A contribution below this fraction of another to the same coefficient cannot be told from rounding error. */
    private static final double MIN_RATIO = 0x1p-43;

    /** A monomial is one variable's number, or two such numbers as digits in this base. */
    private static final long RADIX = 1_000_003;
    /** The monomial with no variable. */
    private static final long CONSTANT = 0;

    /** The minimum and maximum magnitude of the contributions to one coefficient. */
    private record Magnitudes(double min, double max) {
        static final Magnitudes ONE = new Magnitudes(1, 1);

        Magnitudes multiply(Magnitudes other) {
            return new Magnitudes(min * other.min, max * other.max);
        }

        Magnitudes merge(Magnitudes other) {
            return new Magnitudes(Math.min(min, other.min), Math.max(max, other.max));
        }
    }

    private CoefficientAnalysis() {}

    /** @param root of degree at most 2 in {@code groups}; factors in other variables are taken to be of magnitude 1 */
    static boolean hasAbsorbedTerm(ExpressionNode root, int groups) {
        return expand(root, groups).entrySet().stream()
                .anyMatch(term -> term.getKey() != CONSTANT && term.getValue().min < MIN_RATIO * term.getValue().max);
    }

    private static Map<Long, Magnitudes> expand(ExpressionNode node, int groups) {
        Map<Long, Magnitudes> terms = new HashMap<>();
        if (node.op == Operation.SUM) {
            addProduct(expandConstant(node.number), expandConstant(1), terms);
            for (int i = 0; i < node.weights.length; i++) {
                addProduct(expandConstant(node.weights[i]), expand(node.operands.get(i), groups), terms);
            }
        } else if (!node.uses(groups)) {
            terms.put(CONSTANT, Magnitudes.ONE);
        } else if (node.op == Operation.VARIABLE) {
            terms.put(2 * (long) node.number + node.groups, Magnitudes.ONE);
        } else {
            addProduct(expand(node.getFirstOperand(), groups), expand(node.getSecondOperand(), groups), terms);
        }
        return terms;
    }

    private static Map<Long, Magnitudes> expandConstant(double value) {
        return value == 0 ? Map.of() : Map.of(CONSTANT, new Magnitudes(Math.abs(value), Math.abs(value)));
    }

    private static void addProduct(Map<Long, Magnitudes> left, Map<Long, Magnitudes> right, Map<Long, Magnitudes> out) {
        left.forEach((a, first) -> right.forEach((b, second) ->
                out.merge(Math.min(a, b) * RADIX + Math.max(a, b), first.multiply(second), Magnitudes::merge)));
    }
}
