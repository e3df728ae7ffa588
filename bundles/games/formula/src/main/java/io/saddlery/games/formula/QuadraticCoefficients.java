package io.saddlery.games.formula;

import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.QuadraticLoss;

/** The coefficients of a formula of degree two, read from its derivatives at the origin, for the exact solvers. */
final class QuadraticCoefficients implements QuadraticLoss, AffineOperator {
    private final TapeEvaluator gradientEvaluator;
    private final TapeEvaluator hessianEvaluator;
    private final double[][] matrix;
    /** In an operator, the rows from here on are y's, and change sign. */
    private final int firstNegatedRow;

    QuadraticCoefficients(Formula formula, int groups, ParameterSource parameters) {
        int size = formula.getVariables(groups).size();
        gradientEvaluator = new TapeEvaluator(formula.getValueAndGradientTape(groups), parameters);
        hessianEvaluator = new TapeEvaluator(formula.getHessianTape(groups), parameters);
        matrix = new double[size][size];
        firstNegatedRow = groups == ExpressionNode.PLAY ? formula.layout.x() : size;
    }

    static boolean isApplicable(Formula formula, int groups) {
        return formula.root.getDegree(groups) <= 2 && formula.hasHessian(groups);
    }

    @Override
    public double[][] matrix(long round) {
        hessianEvaluator.evaluate(round);
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < matrix.length; j++) {
                matrix[i][j] =
                        getRowSign(i) * hessianEvaluator.getOutput(Math.max(i, j) * matrix.length + Math.min(i, j));
            }
        }
        return matrix;
    }

    @Override
    public void offset(long round, double[] out) {
        gradientEvaluator.evaluate(round);
        for (int i = 0; i < out.length; i++) {
            out[i] = getRowSign(i) * gradientEvaluator.getOutput(i + 1);
        }
    }

    private double getRowSign(int row) {
        return row < firstNegatedRow ? 1 : -1;
    }

    @Override
    public double[][] hessian() {
        return matrix(1);
    }

    @Override
    public double readCoefficients(double[] linear) {
        offset(1, linear);
        return gradientEvaluator.getOutput(0);
    }
}
