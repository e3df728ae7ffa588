package io.saddlery.games.formula;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An expression with its derived tapes and decompositions, each computed lazily and cached. */
final class Formula {
    final ExpressionGraph graph;
    final ExpressionNode root;
    final Tape.Layout layout;
    final VariableBounds bounds;

    private final Map<Integer, List<ExpressionNode>> gradients = new ConcurrentHashMap<>();
    private final Map<String, Tape> tapes = new ConcurrentHashMap<>();
    private final Map<Integer, Optional<Moments>> moments = new ConcurrentHashMap<>();

    Formula(ExpressionGraph graph, ExpressionNode root, int parameters, VariableBounds bounds) {
        this.graph = graph;
        this.root = root;
        this.bounds = bounds;
        layout = new Tape.Layout(
                parameters, bounds.x().lower().length, bounds.y().lower().length);
    }

    /** Another expression in the same variables. */
    Formula withRoot(ExpressionNode other) {
        return new Formula(graph, other, layout.parameters(), bounds);
    }

    List<ExpressionNode> getVariables(int groups) {
        return IntStream.of(ExpressionNode.X, ExpressionNode.Y)
                .filter(group -> (group & groups) != 0)
                .boxed()
                .flatMap(group -> IntStream.range(0, layout.size(group)).mapToObj(i -> graph.variable(group, i)))
                .toList();
    }

    List<ExpressionNode> getDerivatives(int groups) {
        return gradients.computeIfAbsent(groups, _ -> graph.differentiate(root, getVariables(groups), groups));
    }

    Tape compileTape(List<ExpressionNode> outputs) {
        return new Tape(layout, outputs);
    }

    Tape getValueTape() {
        return tapes.computeIfAbsent("value", _ -> compileTape(List.of(root)));
    }

    Tape getGradientTape(int groups) {
        return tapes.computeIfAbsent("gradient" + groups, _ -> compileTape(getDerivatives(groups)));
    }

    Tape getValueAndGradientTape(int groups) {
        return tapes.computeIfAbsent(
                "both" + groups,
                _ -> compileTape(Stream.concat(Stream.of(root), getDerivatives(groups).stream())
                        .toList()));
    }

    /** The second derivatives, row after row. */
    Tape getHessianTape(int groups) {
        return tapes.computeIfAbsent("hessian" + groups, _ -> {
            List<ExpressionNode> variables = getVariables(groups);
            return compileTape(getDerivatives(groups).stream()
                    .flatMap(derivative -> graph.differentiate(derivative, variables, groups).stream())
                    .toList());
        });
    }

    /** Whether the second derivatives exist, apart from poles, and are within the size limit. */
    boolean hasHessian(int groups) {
        long size = getVariables(groups).size();
        if (root.getDegree(groups) <= 2) {
            return size <= 500;
        }
        List<ExpressionNode> parts = root.listSubexpressions();
        return size * (size + parts.size()) <= 50_000
                && parts.stream()
                        .noneMatch(part -> part.uses(groups) && (part.op == Operation.ABS || part.op == Operation.MAX));
    }

    /** The formula as Σ aₖ · bₖ, where only the aₖ use these variables and they use no others, if it has that form. */
    Optional<Moments> findMoments(int groups) {
        return moments.computeIfAbsent(groups, _ -> new MomentDecomposer(this, groups).decompose());
    }
}
