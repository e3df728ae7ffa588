package io.saddlery.games.formula;

import io.saddlery.api.Seat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** An immutable expression node. {@link ExpressionGraph} interns nodes, so equal expressions are the same object. */
final class ExpressionNode {
    /** Groups of variables, as bits: the players' coordinates, and parameters such as t. */
    static final int X = 1;

    static final int Y = 2;
    static final int PLAY = X | Y;
    static final int PARAMETERS = 4;
    /** Represents any degree above 2, and expressions that are not polynomials. */
    private static final int HIGHER_DEGREE = 3;

    final Operation op;
    final List<ExpressionNode> operands;
    /** A sum's coefficients. */
    final double[] weights;
    /** A constant's value, a sum's constant term, a power's exponent, or a variable's index. */
    final double number;
    /** The groups of variables that it depends on. */
    final int groups;

    final int depth;
    /** Whether it divides or takes a logarithm, and so may be infinite. */
    final boolean mayBeInfinite;

    private final int[] degrees = new int[PLAY + 1];

    ExpressionNode(Operation op, List<ExpressionNode> operands, double[] weights, double number, int ownGroup) {
        this.op = op;
        this.operands = operands;
        this.weights = weights;
        this.number = number;
        int used = ownGroup;
        int maxDepth = 0;
        boolean infinite = op == Operation.LOG || (op == Operation.POWER && number < 0);
        for (ExpressionNode operand : operands) {
            used |= operand.groups;
            maxDepth = Math.max(maxDepth, operand.depth);
            infinite |= operand.mayBeInfinite;
        }
        groups = used;
        depth = maxDepth + 1;
        mayBeInfinite = infinite;
        for (int group = X; group <= PLAY; group++) {
            degrees[group] = uses(group) ? Math.min(HIGHER_DEGREE, findDegree(group)) : 0;
        }
    }

    static int getGroup(Seat seat) {
        return seat == Seat.X ? X : Y;
    }

    private int findDegree(int group) {
        int maxDegree = 0;
        for (ExpressionNode operand : operands) {
            maxDegree = Math.max(maxDegree, operand.getDegree(group));
        }
        return switch (op) {
            case VARIABLE -> 1;
            case SUM -> maxDegree;
            case PRODUCT, CHAIN ->
                getFirstOperand().getDegree(group) + getSecondOperand().getDegree(group);
            case POWER -> number == 2 ? 2 * maxDegree : HIGHER_DEGREE;
            default -> HIGHER_DEGREE;
        };
    }

    /** Its degree as a polynomial in x, y or both, if that is at most 2; otherwise more. */
    int getDegree(int group) {
        return degrees[group];
    }

    boolean uses(int group) {
        return (groups & group) != 0;
    }

    boolean isConstant() {
        return op == Operation.CONSTANT;
    }

    ExpressionNode getFirstOperand() {
        return operands.getFirst();
    }

    /** The second operand, or the only one. */
    ExpressionNode getSecondOperand() {
        return operands.getLast();
    }

    /** The roots and their descendants in topological order, operands first. */
    static List<ExpressionNode> sortTopologically(
            List<ExpressionNode> roots, Function<ExpressionNode, List<ExpressionNode>> operandsOf) {
        Set<ExpressionNode> done = new LinkedHashSet<>();
        Deque<ExpressionNode> path = new ArrayDeque<>();
        Deque<Iterator<ExpressionNode>> pending = new ArrayDeque<>(List.of(roots.iterator()));
        while (!pending.isEmpty()) {
            if (pending.element().hasNext()) {
                ExpressionNode next = pending.element().next();
                if (!done.contains(next)) {
                    path.push(next);
                    pending.push(operandsOf.apply(next).iterator());
                }
            } else {
                pending.pop();
                if (!path.isEmpty()) {
                    done.add(path.pop());
                }
            }
        }
        return new ArrayList<>(done);
    }

    List<ExpressionNode> listSubexpressions() {
        return sortTopologically(List.of(this), node -> node.operands);
    }
}
