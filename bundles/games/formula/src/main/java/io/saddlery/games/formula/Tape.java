package io.saddlery.games.formula;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Expressions compiled to an immutable list of steps over registers: the parameters, x, y, the constant 1, then one for
 * each step. Steps that depend only on the parameters come first, and are evaluated only when those change.
 */
final class Tape {
    /** How many variables there are of each group. */
    record Layout(int parameters, int x, int y) {
        int size(int group) {
            return group == ExpressionNode.X ? x : y;
        }

        int offset(int group) {
            return group == ExpressionNode.PARAMETERS ? 0 : parameters + (group == ExpressionNode.X ? 0 : x);
        }
    }

    /**
     * Either an operation on two registers, or, if it has weights, number + Σ weights[i] · left[i] · right[i]. Doing a
     * sum's products within it saves most of the steps of a polynomial.
     */
    record Step(Operation op, int a, int b, double number, double[] weights, int[] left, int[] right) {}

    final Layout layout;
    final int oneRegister;
    final Step[] steps;
    final int parameterStepCount;
    final int[] outputs;
    private final BitSet usedRegisters = new BitSet();

    Tape(Layout layout, List<ExpressionNode> results) {
        this.layout = layout;
        oneRegister = layout.parameters + layout.x + layout.y;
        Map<Boolean, List<ExpressionNode>> byPlay = ExpressionNode.sortTopologically(results, Tape::getInputs).stream()
                .filter(node -> node.op != Operation.VARIABLE)
                .collect(Collectors.partitioningBy(node -> node.uses(ExpressionNode.PLAY)));
        List<ExpressionNode> nodes = new ArrayList<>(byPlay.getOrDefault(false, List.of()));
        parameterStepCount = nodes.size();
        nodes.addAll(byPlay.getOrDefault(true, List.of()));
        Map<ExpressionNode, Integer> registers = new HashMap<>();
        steps = new Step[nodes.size()];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = compileStep(nodes.get(i), registers);
            registers.put(nodes.get(i), oneRegister + 1 + i);
        }
        outputs =
                results.stream().mapToInt(node -> getRegister(node, registers)).toArray();
    }

    int getRegisterCount() {
        return oneRegister + 1 + steps.length;
    }

    boolean readsVariable(int group, int coordinate) {
        return usedRegisters.get(layout.offset(group) + coordinate);
    }

    private static boolean isFusable(ExpressionNode term) {
        return term.op == Operation.PRODUCT || (term.op == Operation.POWER && term.number == 2);
    }

    private static List<ExpressionNode> getInputs(ExpressionNode node) {
        List<ExpressionNode> inputs = new ArrayList<>();
        for (ExpressionNode operand : node.operands) {
            inputs.addAll(node.op == Operation.SUM && isFusable(operand) ? operand.operands : List.of(operand));
        }
        return inputs;
    }

    private int getRegister(ExpressionNode node, Map<ExpressionNode, Integer> registers) {
        if (node.op != Operation.VARIABLE) {
            return Objects.requireNonNull(registers.get(node));
        }
        int register = layout.offset(node.groups) + (int) node.number;
        usedRegisters.set(register);
        return register;
    }

    private Step compileStep(ExpressionNode node, Map<ExpressionNode, Integer> registers) {
        int[] left = new int[node.weights.length];
        int[] right = new int[node.weights.length];
        if (node.op != Operation.SUM && node.op != Operation.CONSTANT) {
            int a = getRegister(node.getFirstOperand(), registers);
            return new Step(
                    node.op,
                    a,
                    getRegister(node.getSecondOperand(), registers),
                    node.number,
                    node.weights,
                    left,
                    right);
        }
        for (int i = 0; i < left.length; i++) {
            ExpressionNode term = node.operands.get(i);
            left[i] = getRegister(isFusable(term) ? term.getFirstOperand() : term, registers);
            right[i] = isFusable(term) ? getRegister(term.getSecondOperand(), registers) : oneRegister;
        }
        return new Step(Operation.SUM, oneRegister, oneRegister, node.number, node.weights, left, right);
    }
}
