package io.saddlery.games.formula;

import io.saddlery.numerics.PointKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Creates expression nodes, with constant folding and sharing of common subexpressions. A node does not depend on which
 * were created before it, so neither do its values. Thread-safe.
 */
final class ExpressionGraph {
    private static final double[] NO_WEIGHTS = {};
    /** The maximum length of a sum that is flattened into another; longer ones remain shared subexpressions. */
    private static final int MAX_FLATTENED_TERMS = 32;
    /** A coefficient that is merged into one at most this much larger keeps seven digits. */
    private static final double MIN_MERGE_RATIO = 0x1p-30;

    private final Map<List<Object>, ExpressionNode> internedNodes = new ConcurrentHashMap<>();

    private ExpressionNode internNode(
            Operation op, List<ExpressionNode> operands, double[] weights, double number, int group) {
        List<Object> key = List.of(op, operands, new PointKey(weights), Double.toHexString(number), group);
        ExpressionNode created = new ExpressionNode(op, operands, weights, number, group);
        return Objects.requireNonNullElse(internedNodes.putIfAbsent(key, created), created);
    }

    ExpressionNode constant(double value) {
        return internNode(Operation.CONSTANT, List.of(), NO_WEIGHTS, value + 0.0, 0);
    }

    ExpressionNode variable(int group, int index) {
        return internNode(Operation.VARIABLE, List.of(), NO_WEIGHTS, index, group);
    }

    ExpressionNode apply(Operation op, ExpressionNode... operands) {
        ExpressionNode a = operands[0];
        ExpressionNode b = operands[operands.length - 1];
        if (a.isConstant() && b.isConstant()) {
            return constant(op.apply(a.number, b.number, 0));
        }
        return internNode(op, List.of(operands), NO_WEIGHTS, 0, 0);
    }

    ExpressionNode affine(double factor, ExpressionNode node, double shift) {
        return createSum().add(factor, node).add(shift).build();
    }

    ExpressionNode minus(ExpressionNode a, ExpressionNode b) {
        return createSum().add(1, a).add(-1, b).build();
    }

    ExpressionNode times(ExpressionNode a, ExpressionNode b) {
        if (a.isConstant() || b.isConstant()) {
            return a.isConstant() ? affine(a.number, b, 0) : affine(b.number, a, 0);
        }
        if (isMultiple(a) || isMultiple(b)) {
            return isMultiple(a)
                    ? affine(a.weights[0], times(a.getFirstOperand(), b), 0)
                    : affine(b.weights[0], times(a, b.getFirstOperand()), 0);
        }
        if (getBase(a) == getBase(b)) {
            return power(getBase(a), getExponent(a) + getExponent(b));
        }
        if (isLogOf(a, b) || isLogOf(b, a)) {
            return apply(Operation.ENTROPY, isLogOf(a, b) ? b : a);
        }
        return apply(Operation.PRODUCT, a, b);
    }

    private static boolean isMultiple(ExpressionNode node) {
        return node.op == Operation.SUM
                && node.weights.length == 1
                && node.number == 0
                && node.uses(ExpressionNode.PLAY);
    }

    private static boolean isLogOf(ExpressionNode log, ExpressionNode argument) {
        return log.op == Operation.LOG && log.getFirstOperand() == argument;
    }

    private static ExpressionNode getBase(ExpressionNode node) {
        return getExponent(node) == 1 ? node : node.getFirstOperand();
    }

    private static double getExponent(ExpressionNode node) {
        return node.op == Operation.POWER && node.number > 1 && node.number == Math.rint(node.number) ? node.number : 1;
    }

    ExpressionNode chain(ExpressionNode a, ExpressionNode b) {
        return (a.mayBeInfinite || b.mayBeInfinite) && !a.isConstant() && !b.isConstant()
                ? apply(Operation.CHAIN, a, b)
                : times(a, b);
    }

    ExpressionNode divide(ExpressionNode a, ExpressionNode b) {
        return a.uses(ExpressionNode.PLAY) || b.uses(ExpressionNode.PLAY)
                ? times(a, power(b, -1))
                : apply(Operation.QUOTIENT, a, b);
    }

    ExpressionNode power(ExpressionNode base, double exponent) {
        if (base.isConstant() || exponent == 0) {
            return constant(Operation.power(base.number, exponent));
        }
        return exponent == 1 ? base : internNode(Operation.POWER, List.of(base), NO_WEIGHTS, exponent, 0);
    }

    ExpressionNode raise(ExpressionNode base, ExpressionNode exponent) {
        if (exponent.isConstant()) {
            return power(base, exponent.number);
        }
        if (base.isConstant() && base.number > 0 && exponent.uses(ExpressionNode.PLAY)) {
            return apply(Operation.EXP, affine(Math.log(base.number), exponent, 0));
        }
        return apply(Operation.RAISE, base, exponent);
    }

    SumBuilder createSum() {
        return new SumBuilder();
    }

    /**
     * Builds a linear combination. Nested sums are flattened and like terms merged, unless that would absorb a
     * coefficient into a far larger one: the small one is all that remains where the nested sum is 0.
     */
    final class SumBuilder {
        private record Term(double weight, ExpressionNode node) {}

        private final List<Term> added = new ArrayList<>();
        private final Map<ExpressionNode, Double> terms = new LinkedHashMap<>();
        private double shift;
        private boolean absorbed;

        SumBuilder add(double constant) {
            return add(1, constant(constant));
        }

        SumBuilder add(double weight, ExpressionNode node) {
            added.add(new Term(weight, node));
            return this;
        }

        private void mergeTerms(boolean flatten) {
            terms.clear();
            shift = 0;
            absorbed = false;
            for (Term term : added) {
                ExpressionNode node = term.node;
                // Arithmetic on t alone is left as typed, since a floor would show any change in its rounding.
                if (flatten
                        && node.op == Operation.SUM
                        && node.weights.length <= MAX_FLATTENED_TERMS
                        && node.uses(ExpressionNode.PLAY)) {
                    for (int i = 0; i < node.weights.length; i++) {
                        terms.merge(node.operands.get(i), term.weight * node.weights[i], this::addCoefficients);
                    }
                    shift = addCoefficients(shift, node.number == 0 ? 0 : term.weight * node.number);
                } else if (node.isConstant()) {
                    shift = addCoefficients(shift, term.weight * node.number);
                } else {
                    terms.merge(node, term.weight, this::addCoefficients);
                }
            }
        }

        private double addCoefficients(double a, double b) {
            double smaller = Math.min(Math.abs(a), Math.abs(b));
            absorbed |= smaller > 0 && smaller < MIN_MERGE_RATIO * Math.abs(a + b);
            return a + b;
        }

        ExpressionNode build() {
            mergeTerms(true);
            if (absorbed) {
                mergeTerms(false);
            }
            terms.values().removeIf(weight -> weight == 0);
            List<ExpressionNode> operands = List.copyOf(terms.keySet());
            double[] weights = new double[operands.size()];
            int next = 0;
            for (double weight : terms.values()) {
                weights[next++] = weight;
            }
            if (weights.length == 0) {
                return constant(shift);
            }
            boolean singleOperand = weights.length == 1 && weights[0] == 1 && shift == 0;
            return singleOperand ? operands.get(0) : internNode(Operation.SUM, operands, weights, shift, 0);
        }
    }

    /** The partial derivatives with respect to {@code variables}, by symbolic reverse-mode differentiation. */
    List<ExpressionNode> differentiate(ExpressionNode function, List<ExpressionNode> variables, int groups) {
        List<ExpressionNode> parts = ExpressionNode.sortTopologically(
                List.of(function), node -> node.uses(groups) ? node.operands : List.of());
        Map<ExpressionNode, SumBuilder> adjoints =
                new HashMap<>(Map.of(function, createSum().add(1)));
        for (int k = parts.size() - 1; k >= 0; k--) {
            ExpressionNode node = parts.get(k);
            if (node.op == Operation.VARIABLE || !node.uses(groups)) {
                continue;
            }
            ExpressionNode adjoint = adjoints.getOrDefault(node, createSum()).build();
            for (int i = 0; i < node.operands.size(); i++) {
                if (node.operands.get(i).uses(groups)) {
                    adjoints.computeIfAbsent(node.operands.get(i), _ -> createSum())
                            .add(1, chain(adjoint, node.op.createPartialDerivative(this, node, i)));
                }
            }
        }
        ExpressionNode zero = constant(0);
        return variables.stream()
                .map(variable ->
                        adjoints.containsKey(variable) ? adjoints.get(variable).build() : zero)
                .toList();
    }
}
