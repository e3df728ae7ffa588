package io.saddlery.games.formula;

import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Sums expressions over many terms, one operation at a time on a block of terms. A subexpression that depends only on
 * the term is computed once and stored, and one that depends only on the argument is computed once for each call. Not
 * thread-safe.
 */
final class ColumnEvaluator {
    private static final int BLOCK_SIZE = 256;
    private static final int MAX_STORED_INPUTS = 1 << 22;

    private final int groups;

    /** The columns are those of the term inputs, of the argument inputs, and then of the steps. */
    private final double[][] columns;

    private final int termInputCount;
    private final int firstStepColumn;
    private final ExpressionNode[] steps;
    private final int[][] operandColumns;
    private final int[] outputColumns;
    private final TapeEvaluator termInputs;
    private final TapeEvaluator argumentInputs;
    private final double[] x;
    private final double[] y;
    private final double[] blockWeights = new double[BLOCK_SIZE];
    private final double[] blockSums;
    private final CompensatedVector sums;

    /** The term inputs, by block, input and term. */
    private final List<double[][]> blocks = new ArrayList<>();

    private double[] weights = {};
    private int termCount;

    /** @param groups the argument's variables; a term fixes the others */
    ColumnEvaluator(Formula formula, List<ExpressionNode> outputs, int groups, ParameterSource parameters) {
        this.groups = groups;
        List<ExpressionNode> nodes =
                ExpressionNode.sortTopologically(outputs, node -> isStep(node) ? node.operands : List.of());
        List<ExpressionNode> ofTerm = nodes.stream()
                .filter(node -> node.uses(~groups) && !isStep(node))
                .toList();
        List<ExpressionNode> ofArgument =
                nodes.stream().filter(node -> !node.uses(~groups)).toList();
        steps = nodes.stream().filter(this::isStep).toArray(ExpressionNode[]::new);
        Map<ExpressionNode, Integer> indices = new HashMap<>();
        Stream.of(ofTerm, ofArgument, List.of(steps))
                .flatMap(List::stream)
                .forEach(node -> indices.put(node, indices.size()));
        Function<List<ExpressionNode>, int[]> findColumns = list -> list.stream()
                .mapToInt(node -> Objects.requireNonNull(indices.get(node)))
                .toArray();
        operandColumns =
                Stream.of(steps).map(step -> findColumns.apply(step.operands)).toArray(int[][]::new);
        outputColumns = findColumns.apply(outputs);
        termInputCount = ofTerm.size();
        firstStepColumn = termInputCount + ofArgument.size();
        columns = new double[indices.size()][BLOCK_SIZE];
        termInputs = new TapeEvaluator(formula.compileTape(ofTerm), parameters);
        argumentInputs = new TapeEvaluator(formula.compileTape(ofArgument), parameters);
        x = new double[(groups & ExpressionNode.X) == 0 ? 0 : formula.layout.x()];
        y = new double[(groups & ExpressionNode.Y) == 0 ? 0 : formula.layout.y()];
        blockSums = new double[outputs.size()];
        sums = new CompensatedVector(outputs.size());
    }

    private boolean isStep(ExpressionNode node) {
        return node.uses(groups) && node.uses(~groups);
    }

    /** As {@link BatchPayoff#setTerms}. */
    boolean setTerms(long[] rounds, double[] termWeights, double[][] opponents, int count, int unchangedCount) {
        // The limit is fixed, so that the choice of evaluator, and with it the rounding, is the same in every run.
        if ((long) count * termInputCount > MAX_STORED_INPUTS) {
            blocks.clear();
            return false;
        }
        weights = termWeights;
        termCount = count;
        for (int term = unchangedCount; term < count; term++) {
            if (term / BLOCK_SIZE == blocks.size()) {
                blocks.add(new double[termInputCount][BLOCK_SIZE]);
            }
            if (groups != ExpressionNode.PLAY) {
                termInputs.setVariables(ExpressionNode.PLAY - groups, opponents[term]);
            }
            termInputs.evaluate(rounds[term]);
            double[][] block = blocks.get(term / BLOCK_SIZE);
            for (int input = 0; input < termInputCount; input++) {
                block[input][term % BLOCK_SIZE] = termInputs.getOutput(input);
            }
        }
        return true;
    }

    /** Writes the weighted sum of each output at {@code argument}. */
    void computeSums(double[] argument, double[] out) {
        System.arraycopy(argument, 0, x, 0, x.length);
        System.arraycopy(argument, x.length, y, 0, y.length);
        argumentInputs
                .setVariables(ExpressionNode.X, x)
                .setVariables(ExpressionNode.Y, y)
                .evaluate(1);
        for (int column = termInputCount; column < firstStepColumn; column++) {
            Arrays.fill(columns[column], argumentInputs.getOutput(column - termInputCount));
        }
        sums.clear();
        for (int from = 0; from < termCount; from += BLOCK_SIZE) {
            int length = Math.min(BLOCK_SIZE, termCount - from);
            System.arraycopy(blocks.get(from / BLOCK_SIZE), 0, columns, 0, termInputCount);
            System.arraycopy(weights, from, blockWeights, 0, length);
            for (int k = 0; k < steps.length; k++) {
                evaluateStep(steps[k], operandColumns[k], columns[firstStepColumn + k], length);
            }
            for (int output = 0; output < blockSums.length; output++) {
                blockSums[output] = Vectors.dot(blockWeights, columns[outputColumns[output]], length);
            }
            sums.add(1, blockSums);
        }
        sums.copyTo(out);
    }

    private void evaluateStep(ExpressionNode step, int[] operands, double[] out, int length) {
        double[] first = columns[operands[0]];
        double[] second = columns[operands[operands.length - 1]];
        switch (step.op) {
            case SUM -> {
                Arrays.fill(out, step.number);
                for (int i = 0; i < operands.length; i++) {
                    Vectors.addScaled(step.weights[i], columns[operands[i]], out, length);
                }
            }
            case PRODUCT -> multiply(first, second, out, length);
            case SIGN -> computeSigns(first, out, length);
            default -> applyOperation(step, first, second, out, length);
        }
    }

    private static void multiply(double[] first, double[] second, double[] out, int length) {
        for (int i = 0; i < length; i++) {
            out[i] = first[i] * second[i];
        }
    }

    private static void computeSigns(double[] values, double[] out, int length) {
        for (int i = 0; i < length; i++) {
            out[i] = Math.signum(values[i]);
        }
    }

    private static void applyOperation(ExpressionNode step, double[] first, double[] second, double[] out, int length) {
        for (int i = 0; i < length; i++) {
            out[i] = step.op.apply(first[i], second[i], step.number);
        }
    }
}
