package io.saddlery.games.formula;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Proves convexity in one player's variables by the composition rules (Boyd and Vandenberghe, section 3.2), taking
 * signs and monotonicity from intervals. It does not require differentiability.
 */
final class CompositionRules {
    /** What is proven of an expression; an affine one is both. */
    private record Curvature(boolean convex, boolean concave) {
        static final Curvature AFFINE = new Curvature(true, true);
        static final Curvature CONVEX = new Curvature(true, false);
        static final Curvature UNKNOWN = new Curvature(false, false);

        Curvature and(Curvature other) {
            return new Curvature(convex && other.convex, concave && other.concave);
        }

        /**
         * The curvature after multiplying by a factor in [low, high], or applying a function whose derivative is in it.
         */
        Curvature times(double low, double high) {
            if (low >= 0 || (convex && concave)) {
                return this;
            }
            return high <= 0 ? new Curvature(/* convex= */ concave, /* concave= */ convex) : UNKNOWN;
        }
    }

    private final ExpressionGraph graph;
    private final int group;
    private final Map<ExpressionNode, Interval> ranges = new HashMap<>();
    private final Map<ExpressionNode, Curvature> curvatures = new HashMap<>();

    CompositionRules(Formula formula, int group) {
        this.group = group;
        graph = formula.graph;
        List<ExpressionNode> parts = formula.root.listSubexpressions();
        IntervalEvaluator all = formula.bounds.enclose(new IntervalEvaluator(formula.compileTape(parts)));
        for (int i = 0; i < parts.size(); i++) {
            ranges.put(parts.get(i), all.getOutput(i));
            curvatures.put(parts.get(i), deriveCurvature(parts.get(i)));
        }
    }

    /** Whether a multiple of some part of the formula is proven convex. */
    boolean isConvex(double weight, ExpressionNode part) {
        return getCurvature(part).times(weight, weight).convex;
    }

    private Curvature getCurvature(ExpressionNode node) {
        return curvatures.getOrDefault(node, Curvature.UNKNOWN);
    }

    private Interval getRange(ExpressionNode node) {
        return Objects.requireNonNull(ranges.get(node));
    }

    private Curvature deriveCurvature(ExpressionNode node) {
        if (node.getDegree(group) <= 1) {
            return Curvature.AFFINE;
        }
        if (isNorm(node) || isLogSumExp(node)) {
            return Curvature.CONVEX;
        }
        ExpressionNode a = node.getFirstOperand();
        ExpressionNode b = node.getSecondOperand();
        return switch (node.op) {
            case SUM ->
                IntStream.range(0, node.weights.length)
                        .mapToObj(i -> getCurvature(node.operands.get(i)).times(node.weights[i], node.weights[i]))
                        .reduce(Curvature.AFFINE, Curvature::and);
            case PRODUCT -> a.uses(group) ? deriveProductCurvature(a, b) : deriveProductCurvature(b, a);
            case MAX -> Curvature.CONVEX.and(getCurvature(a)).and(getCurvature(b));
            case ABS -> Curvature.CONVEX.and(getCurvature(a).times(getRange(a).low, getRange(a).high));
            case RAISE -> Curvature.UNKNOWN;
            default -> deriveUnaryCurvature(node);
        };
    }

    private Curvature deriveProductCurvature(ExpressionNode node, ExpressionNode factor) {
        return factor.uses(group)
                ? Curvature.UNKNOWN
                : getCurvature(node).times(getRange(factor).low, getRange(factor).high);
    }

    /** h(u), from the signs of h′ and h″ over the part of u's range where h is defined. */
    private Curvature deriveUnaryCurvature(ExpressionNode node) {
        ExpressionNode u = graph.variable(ExpressionNode.X, 0);
        ExpressionNode h = node.op == Operation.POWER ? graph.power(u, node.number) : graph.apply(node.op, u);
        ExpressionNode firstDerivative =
                graph.differentiate(h, List.of(u), ExpressionNode.X).get(0);
        ExpressionNode secondDerivative = graph.differentiate(firstDerivative, List.of(u), ExpressionNode.X)
                .get(0);
        boolean positive =
                node.op == Operation.LOG || node.op == Operation.ENTROPY || node.number != Math.rint(node.number);
        Interval inner = getRange(node.getFirstOperand());
        double[] lower = {positive ? Math.max(0, inner.low) : inner.low};
        IntervalEvaluator signs = new IntervalEvaluator(
                        new Tape(new Tape.Layout(0, 1, 0), List.of(firstDerivative, secondDerivative)))
                .setBounds(ExpressionNode.X, lower, new double[] {inner.high})
                .evaluate();
        return new Curvature(signs.getOutput(1).low >= 0, signs.getOutput(1).high <= 0)
                .and(getCurvature(node.getFirstOperand()).times(signs.getOutput(0).low, signs.getOutput(0).high));
    }

    private boolean isNorm(ExpressionNode node) {
        return node.op == Operation.POWER
                && node.number >= 0.5
                && isPositiveSum(
                        node.getFirstOperand(),
                        term -> term.op == Operation.POWER
                                && term.number == 2
                                && term.getFirstOperand().getDegree(group) <= 1);
    }

    private boolean isLogSumExp(ExpressionNode node) {
        return node.op == Operation.LOG
                && isPositiveSum(
                        node.getFirstOperand(),
                        term -> term.op == Operation.EXP && getCurvature(term.getFirstOperand()).convex);
    }

    private boolean isPositiveSum(ExpressionNode node, Predicate<ExpressionNode> kind) {
        if (node.op != Operation.SUM) {
            return node.uses(group) ? kind.test(node) : getRange(node).low >= 0;
        }
        return node.number >= 0
                && Arrays.stream(node.weights).allMatch(weight -> weight > 0)
                && node.operands.stream().allMatch(term -> isPositiveSum(term, kind));
    }
}
