package io.saddlery.games.formula;

import io.saddlery.api.Seat;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proves the function classes that a formula belongs to in every round. Each result is computed lazily. */
final class FunctionClassProver {
    private final Formula formula;
    private final Map<String, Double> constants = new ConcurrentHashMap<>();
    private final Map<Integer, Boolean> reliableGroups = new ConcurrentHashMap<>();

    FunctionClassProver(Formula formula) {
        this.formula = formula;
    }

    /** A proven lower bound on the curvature of the player's loss, which is convex if the bound is non-negative. */
    double getModulus(Seat seat) {
        return constants.computeIfAbsent(
                "modulus " + seat, _ -> proveModulus(ExpressionNode.getGroup(seat), seat.sign()));
    }

    /** Bounds the Hessian of the whole formula, and of the terms that are not convex by composition. */
    private double proveModulus(int group, double sign) {
        if (formula.root.getDegree(group) <= 1) {
            return 0;
        }
        CompositionRules rules = new CompositionRules(formula, group);
        ExpressionGraph.SumBuilder rest = formula.graph.createSum();
        collectUnprovenTerms(sign, formula.root, group, rules, rest);
        ExpressionNode whole = formula.graph.affine(sign, formula.root, 0);
        return Stream.of(rest.build(), whole)
                .distinct()
                .map(formula::withRoot)
                .filter(part -> part.hasHessian(group))
                .mapToDouble(part -> new HessianBounds(part, group).computeMinEigenvalueBound())
                .reduce(rules.isConvex(sign, formula.root) ? 0 : Double.NEGATIVE_INFINITY, Math::max);
    }

    private static void collectUnprovenTerms(
            double weight, ExpressionNode node, int group, CompositionRules rules, ExpressionGraph.SumBuilder rest) {
        if (node.op == Operation.SUM) {
            for (int i = 0; i < node.weights.length; i++) {
                collectUnprovenTerms(weight * node.weights[i], node.operands.get(i), group, rules, rest);
            }
        } else if (node.getDegree(group) <= 2 || !rules.isConvex(weight, node)) {
            rest.add(weight, node);
        }
    }

    boolean isConvexConcave() {
        return getModulus(Seat.X) >= 0 && getModulus(Seat.Y) >= 0;
    }

    /**
     * Returns whether the exact solvers may use a quadratic formula's expanded coefficients in {@code groups}. They may
     * not if rounding loses a term on which the existence of a solution could depend.
     */
    boolean hasReliableCoefficients(int groups) {
        boolean solutionExists = Stream.of(Seat.values())
                .filter(seat -> (ExpressionNode.getGroup(seat) & groups) != 0)
                .allMatch(seat -> formula.bounds.isBounded(ExpressionNode.getGroup(seat)) || getModulus(seat) > 0);
        return solutionExists
                || formula.root.getDegree(groups) > 2
                || reliableGroups.computeIfAbsent(
                        groups, _ -> !CoefficientAnalysis.hasAbsorbedTerm(formula.root, groups));
    }

    boolean isBilinear() {
        return formula.root.getDegree(ExpressionNode.X) <= 1 && formula.root.getDegree(ExpressionNode.Y) <= 1;
    }

    boolean isSeparable() {
        return isSeparable(formula.root);
    }

    private static boolean isSeparable(ExpressionNode node) {
        if (!node.uses(ExpressionNode.X) || !node.uses(ExpressionNode.Y)) {
            return true;
        }
        boolean scaled = node.op == Operation.PRODUCT
                && !(node.getFirstOperand().uses(ExpressionNode.PLAY)
                        && node.getSecondOperand().uses(ExpressionNode.PLAY));
        return (node.op == Operation.SUM || scaled)
                && node.operands.stream().allMatch(FunctionClassProver::isSeparable);
    }

    Optional<StronglyConvex> findStrongConvexity() {
        double lambda = Math.min(getModulus(Seat.X), getModulus(Seat.Y));
        return lambda > 0 ? Optional.of(new StronglyConvex(lambda)) : Optional.empty();
    }

    Optional<Lipschitz> findLipschitzConstant() {
        double constant = constants.computeIfAbsent("lipschitz", _ -> {
            Tape gradient = formula.getGradientTape(ExpressionNode.PLAY);
            IntervalEvaluator slopes = formula.bounds.enclose(new IntervalEvaluator(gradient));
            return IntStream.range(0, gradient.outputs.length)
                    .mapToDouble(i -> slopes.getOutput(i).getMagnitude())
                    .reduce(0, Math::hypot);
        });
        return Double.isFinite(constant) ? Optional.of(new Lipschitz(constant)) : Optional.empty();
    }

    Optional<Smooth> findSmoothness() {
        double constant = constants.computeIfAbsent(
                "smooth",
                _ -> formula.hasHessian(ExpressionNode.PLAY)
                        ? new HessianBounds(formula, ExpressionNode.PLAY).computeNormBound()
                        : Double.POSITIVE_INFINITY);
        return Double.isFinite(constant) ? Optional.of(new Smooth(constant, 1)) : Optional.empty();
    }
}
