package io.saddlery.games.learning;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The model's loss summed over perturbations δ. A perturbation acts only through the shift ⟨δ, w⟩, in which the loss
 * is analytic within π of the real line. Interpolation at a few Chebyshev nodes is therefore exact to rounding
 * (Trefethen, Approximation Theory and Approximation Practice, chapters 5 and 8), and the examples are read once for
 * each node instead of once for each perturbation.
 */
final class ModelLossSum extends OpponentLossSum {
    private final LogisticLoss logistic;
    private @Nullable ShiftQuadrature lastQuadrature;

    ModelLossSum(RobustGame game, DoubleSupplier scale) {
        super(game.x(), true, scale);
        logistic = game.logistic();
    }

    @Override
    public double value(double[] w) {
        ShiftQuadrature nodes = getQuadrature(w);
        double sum = 0;
        for (int q = 0; q < nodes.shifts.length; q++) {
            sum += nodes.masses[q] * nodes.errors.computeMeanLoss(nodes.shifts[q]);
        }
        return sum + Vectors.sum(nodes.masses) * logistic.computePenalty(w);
    }

    @Override
    public void gradient(double[] w, double[] out) {
        ShiftQuadrature nodes = getQuadrature(w);
        double exampleWeight = 1.0 / logistic.rows.length;
        double[] exampleCoefficients = new double[logistic.rows.length];
        double[] derivatives = new double[nodes.shifts.length];
        for (int q = 0; q < derivatives.length; q++) {
            double[] probabilities = nodes.errors.evaluateAt(nodes.shifts[q]);
            derivatives[q] = exampleWeight * Vectors.sum(probabilities);
            Vectors.addScaled(nodes.masses[q], probabilities, exampleCoefficients);
        }
        Vectors.copy(w, out);
        Vectors.scale(2 * logistic.ridge * Vectors.sum(nodes.masses), out);
        logistic.addRowCombination(-exampleWeight, exampleCoefficients, out);
        double[] coefficients = new double[nodes.opponents.weights.length];
        for (int q = 0; q < derivatives.length; q++) {
            Vectors.addScaled(derivatives[q], nodes.computeBasisRow(q), coefficients);
        }
        for (int j = 0; j < out.length; j++) {
            out[j] += Vectors.dot(nodes.opponents.byCoordinate[j], coefficients);
        }
    }

    /** A search requests the value and then the gradient at the same model. */
    private ShiftQuadrature getQuadrature(double[] model) {
        if (lastQuadrature == null
                || lastQuadrature.opponents != getOpponents()
                || !Arrays.equals(lastQuadrature.model, model)) {
            lastQuadrature = new ShiftQuadrature(model.clone());
        }
        return lastQuadrature;
    }

    /** Weighted shifts that represent all perturbations: Chebyshev nodes, or the exact shifts if they are fewer. */
    private final class ShiftQuadrature {
        final Opponents opponents = getOpponents();
        final double[] model;
        final double[] shifts;
        final double[] masses;
        final ErrorProbabilities errors;

        private final double[] exactShifts;

        /** Each perturbation's weight over its barycentric sum; 0 if its shift is a node. */
        private final double[] factors;

        /** The perturbations whose shift is a node, and the index of that node by perturbation. */
        private final int[] coincident;

        private final int[] nodeIndices;
        private final double[] basisRow;

        ShiftQuadrature(double[] model) {
            this.model = model;
            exactShifts = opponents.computeShifts(model);
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (double shift : exactShifts) {
                low = Math.min(low, shift);
                high = Math.max(high, shift);
            }
            double count = ShiftCurve.countTerms(high - low);
            shifts = count < exactShifts.length ? computeChebyshevNodes((int) count, low, high) : exactShifts;
            factors = new double[exactShifts.length];
            basisRow = new double[exactShifts.length];
            nodeIndices = IntStream.range(0, exactShifts.length).toArray();
            coincident = count < exactShifts.length ? computeFactors() : nodeIndices;
            masses = new double[shifts.length];
            Arrays.setAll(masses, q -> Vectors.sum(computeBasisRow(q)));
            errors = new ErrorProbabilities(logistic.computeMargins(model), shifts.length == 0 ? 0 : shifts[0]);
        }

        /** Fills {@link #factors} and {@link #nodeIndices}, and returns the perturbations whose shift is a node. */
        private int[] computeFactors() {
            for (int q = 0; q < shifts.length; q++) {
                divideByDistances(q);
                Vectors.addScaled(1, basisRow, factors);
            }
            IntStream.Builder found = IntStream.builder();
            for (int k = 0; k < factors.length; k++) {
                if (Double.isFinite(factors[k])) {
                    factors[k] = opponents.weights[k] / factors[k];
                } else {
                    factors[k] = 0;
                    nodeIndices[k] = findNearestNode(exactShifts[k]);
                    found.add(k);
                }
            }
            return found.build().toArray();
        }

        private int findNearestNode(double shift) {
            int nearest = 0;
            for (int q = 1; q < shifts.length; q++) {
                nearest = Math.abs(shifts[q] - shift) < Math.abs(shifts[nearest] - shift) ? q : nearest;
            }
            return nearest;
        }

        private void divideByDistances(int node) {
            double weight = (node % 2 == 0 ? 1 : -1) * (node == 0 || node == shifts.length - 1 ? 0.5 : 1);
            double shift = shifts[node];
            for (int k = 0; k < basisRow.length; k++) {
                basisRow[k] = weight / (exactShifts[k] - shift);
            }
        }

        /** A node's Lagrange polynomial at each perturbation, times that one's weight; valid until the next call. */
        double[] computeBasisRow(int node) {
            divideByDistances(node);
            for (int k = 0; k < basisRow.length; k++) {
                basisRow[k] *= factors[k];
            }
            for (int k : coincident) {
                basisRow[k] = nodeIndices[k] == node ? opponents.weights[k] : 0;
            }
            return basisRow;
        }
    }

    private static double[] computeChebyshevNodes(int count, double low, double high) {
        return IntStream.range(0, count)
                .mapToDouble(q -> low + (high - low) * (1 - Math.cos(Math.PI * q / (count - 1))) / 2)
                .toArray();
    }
}
