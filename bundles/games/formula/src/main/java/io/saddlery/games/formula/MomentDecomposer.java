package io.saddlery.games.formula;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decomposes a formula as Σ aₖ · bₖ, where the aₖ use only some groups of variables and the bₖ only the others. It
 * expands products, integer powers, and the exponential, sine and cosine of a sum.
 */
final class MomentDecomposer {
    private static final int MAX_TERMS = 2_000;
    private static final int MAX_PRODUCTS = 50_000;
    /** Beyond these, an expansion would lose too many digits to cancellation, or overflow. */
    private static final int MAX_POWER = 12;

    private static final double MAX_EXPONENT = 30;

    /** The factor b of each a, which is a product of powers. */
    private static final class Expansion {
        final Map<Map<ExpressionNode, Integer>, ExpressionNode> factors = new LinkedHashMap<>();
    }

    /** Some of a sum's terms, less a constant. */
    private record CentredTerms(ExpressionNode terms, double removed) {}

    private final Formula formula;
    private final ExpressionGraph graph;
    private final int groups;
    private final Map<ExpressionNode, Optional<Expansion>> cache = new HashMap<>();
    private long productCount;

    MomentDecomposer(Formula formula, int groups) {
        this.formula = formula;
        this.groups = groups;
        graph = formula.graph;
    }

    Optional<Moments> decompose() {
        return decompose(formula.root).map(terms -> {
            ExpressionGraph.SumBuilder total = graph.createSum();
            int next = 0;
            for (Map<ExpressionNode, Integer> monomial : terms.factors.keySet()) {
                total.add(1, graph.times(graph.variable(ExpressionNode.PARAMETERS, next++), createMonomial(monomial)));
            }
            return new Moments(
                    formula.compileTape(List.copyOf(terms.factors.values())),
                    new Formula(graph, total.build(), next, formula.bounds));
        });
    }

    private ExpressionNode createMonomial(Map<ExpressionNode, Integer> monomial) {
        return monomial.entrySet().stream()
                .map(factor -> graph.power(factor.getKey(), factor.getValue()))
                .reduce(graph.constant(1), graph::times);
    }

    private boolean usesOnlyGroups(ExpressionNode node) {
        return node.uses(groups) && !node.uses(~groups);
    }

    private Optional<Expansion> decompose(ExpressionNode node) {
        if (!cache.containsKey(node)) {
            cache.put(node, expand(node).filter(terms -> terms.factors.size() <= MAX_TERMS));
        }
        return cache.getOrDefault(node, Optional.empty());
    }

    private Optional<Expansion> expand(ExpressionNode node) {
        if (usesOnlyGroups(node) || !node.uses(groups)) {
            Expansion single = new Expansion();
            single.factors.put(
                    usesOnlyGroups(node) ? Map.of(node, 1) : Map.of(), usesOnlyGroups(node) ? graph.constant(1) : node);
            return Optional.of(single);
        }
        return switch (node.op) {
            case SUM -> expandSum(node);
            case PRODUCT ->
                decompose(node.getFirstOperand())
                        .flatMap(a -> decompose(node.getSecondOperand()).flatMap(b -> multiply(a, b)));
            case POWER -> expandPower(node);
            case EXP, SIN, COS -> expandFunctionOfSum(node.op, node.getFirstOperand());
            default -> Optional.empty();
        };
    }

    private Optional<Expansion> expandSum(ExpressionNode sum) {
        CentredTerms part = extractGroupTerms(sum);
        ExpressionNode own = part.terms;
        Map<Map<ExpressionNode, Integer>, ExpressionGraph.SumBuilder> collected = new LinkedHashMap<>();
        if (!own.isConstant()) {
            collected.put(Map.of(own, 1), graph.createSum().add(1));
        }
        collected.put(Map.of(), graph.createSum().add(sum.number + part.removed));
        for (int i = 0; i < sum.weights.length; i++) {
            if (!usesOnlyGroups(sum.operands.get(i))) {
                Optional<Expansion> terms = decompose(sum.operands.get(i));
                if (terms.isEmpty()) {
                    return terms;
                }
                double weight = sum.weights[i];
                terms.get()
                        .factors
                        .forEach((a, b) -> collected
                                .computeIfAbsent(a, _ -> graph.createSum())
                                .add(weight, b));
            }
        }
        return Optional.of(buildTerms(collected));
    }

    /** A sum's terms in the chosen variables. If affine they vanish at the centre, or (x − y)² would cancel far out. */
    private CentredTerms extractGroupTerms(ExpressionNode sum) {
        ExpressionGraph.SumBuilder own = graph.createSum();
        for (int i = 0; i < sum.weights.length; i++) {
            if (usesOnlyGroups(sum.operands.get(i))) {
                own.add(sum.weights[i], sum.operands.get(i));
            }
        }
        ExpressionNode plain = own.build();
        if (plain.isConstant() || plain.getDegree(groups) > 1) {
            return new CentredTerms(plain, 0);
        }
        TapeEvaluator evaluator = new TapeEvaluator(formula.withRoot(plain).getValueTape(), ParameterSource.ROUND)
                .setVariables(ExpressionNode.X, formula.bounds.getCentre(ExpressionNode.X))
                .setVariables(ExpressionNode.Y, formula.bounds.getCentre(ExpressionNode.Y));
        double central = evaluator.evaluate(1).getOutput(0);
        return new CentredTerms(own.add(-central).build(), central);
    }

    private Expansion buildTerms(Map<Map<ExpressionNode, Integer>, ExpressionGraph.SumBuilder> collected) {
        Expansion terms = new Expansion();
        collected.forEach((a, sum) -> terms.factors.put(a, sum.build()));
        terms.factors.entrySet().removeIf(term -> !term.getKey().isEmpty() && term.getValue() == graph.constant(0));
        return terms;
    }

    private Optional<Expansion> multiply(Expansion left, Expansion right) {
        productCount += (long) left.factors.size() * right.factors.size();
        if (productCount > MAX_PRODUCTS) {
            return Optional.empty();
        }
        Map<Map<ExpressionNode, Integer>, ExpressionGraph.SumBuilder> collected =
                new LinkedHashMap<>(Map.of(Map.of(), graph.createSum()));
        left.factors.forEach((a, b) -> right.factors.forEach((c, d) -> {
            Map<ExpressionNode, Integer> monomial = new LinkedHashMap<>(a);
            c.forEach((factor, exponent) -> monomial.merge(factor, exponent, Integer::sum));
            collected.computeIfAbsent(monomial, _ -> graph.createSum()).add(1, graph.times(b, d));
        }));
        return Optional.of(buildTerms(collected));
    }

    private Optional<Expansion> expandPower(ExpressionNode node) {
        if (node.number != Math.rint(node.number) || node.number < 2 || node.number > MAX_POWER) {
            return Optional.empty();
        }
        return decompose(node.getFirstOperand()).flatMap(base -> {
            Optional<Expansion> result = Optional.of(base);
            for (int k = 1; k < node.number; k++) {
                result = result.flatMap(partial -> multiply(partial, base));
            }
            return result;
        });
    }

    private Optional<Expansion> expandFunctionOfSum(Operation op, ExpressionNode argument) {
        if (argument.op != Operation.SUM) {
            return Optional.empty();
        }
        CentredTerms part = extractGroupTerms(argument);
        ExpressionNode u = part.terms;
        ExpressionGraph.SumBuilder rest = graph.createSum().add(argument.number + part.removed);
        for (int i = 0; i < argument.weights.length; i++) {
            if (!usesOnlyGroups(argument.operands.get(i))) {
                rest.add(argument.weights[i], argument.operands.get(i));
            }
        }
        ExpressionNode v = rest.build();
        if (v.uses(groups)) {
            return Optional.empty();
        }
        Expansion terms = new Expansion();
        if (op == Operation.EXP) {
            terms.factors.put(Map.of(graph.apply(Operation.EXP, u), 1), graph.apply(Operation.EXP, v));
            IntervalEvaluator range = formula.bounds.enclose(
                    new IntervalEvaluator(formula.withRoot(u).getValueTape()));
            return Optional.of(terms).filter(_ -> range.getOutput(0).getMagnitude() <= MAX_EXPONENT);
        }
        ExpressionNode sine = graph.apply(Operation.SIN, v);
        terms.factors.put(Map.of(graph.apply(Operation.COS, u), 1), graph.apply(op, v));
        terms.factors.put(
                Map.of(graph.apply(Operation.SIN, u), 1),
                op == Operation.SIN ? graph.apply(Operation.COS, v) : graph.affine(-1, sine, 0));
        return Optional.of(terms);
    }
}
