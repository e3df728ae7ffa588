package io.saddlery.games.control;

import io.saddlery.api.RunFailure;
import io.saddlery.numerics.Vectors;

/** Computes the cost and policy gradient of the feedback −Gs (Fazel, Ge, Kakade and Mesbahi, 2018). Not thread-safe. */
final class ClosedLoop {
    private final Plant plant;
    private final double[][] inputs;
    private final double[][] inputsTransposed;
    private final double[][] identity;
    private final double[][] gain;
    private final double[][] gainTransposed;
    private final double[][] loop;
    private final double[][] covariance;
    private final double[][] costToGo;
    private final LyapunovSolver lyapunov;
    private final double[][] squareBuffer;
    private final double[][] gainBuffer;
    private final double[][] gradient;

    ClosedLoop(Plant plant, double[][] inputs) {
        this.plant = plant;
        this.inputs = inputs;
        int n = plant.stateCount();
        inputsTransposed = DenseMatrices.transpose(inputs);
        identity = DenseMatrices.identity(n, 1);
        gain = new double[inputsTransposed.length][n];
        gainTransposed = new double[n][gain.length];
        loop = new double[n][n];
        covariance = new double[n][n];
        costToGo = new double[n][n];
        lyapunov = new LyapunovSolver(n);
        squareBuffer = new double[n][n];
        gainBuffer = new double[gain.length][n];
        gradient = new double[gain.length][n];
    }

    /** Copies entries into G, row by row, starting at {@code firstRow}. */
    void setGain(int firstRow, double[] entries) {
        int n = plant.stateCount();
        for (int i = 0; i < entries.length / n; i++) {
            System.arraycopy(entries, i * n, gain[firstRow + i], 0, n);
        }
    }

    /** Forms the round's closed loop A − BG, and sums the state's covariance over time. */
    void computeCovariance(long round) {
        DenseMatrices.scale(plant.scaleAt(round), plant.a(), loop);
        DenseMatrices.addProduct(-1, inputs, gain, loop);
        sumPowers(false, DenseMatrices.scale(1, identity, covariance));
    }

    /** Replaces X by Σ MᵏXMᵀᵏ, where M is the closed loop or its transpose. */
    private void sumPowers(boolean transposed, double[][] sum) {
        if (!lyapunov.solve(loop, transposed, sum)) {
            throw new RunFailure("the policy is unstable, so its cost is infinite; start from a stabilising policy,"
                    + " and take smaller steps or less drift");
        }
    }

    /** The expected sum of a state coordinate's square over time. */
    double stateEnergy(int state) {
        return covariance[state][state];
    }

    double inputEnergy(int input) {
        Vectors.multiply(covariance, gain[input], gainBuffer[input]);
        return Vectors.dot(gainBuffer[input], gain[input]);
    }

    /** The expected sum of sᵀQs + uᵀRu. */
    double computeCost(double[][] q, double[][] r) {
        computeStageCost(q, r);
        double cost = 0;
        for (int i = 0; i < covariance.length; i++) {
            cost += Vectors.dot(costToGo[i], covariance[i]);
        }
        return cost;
    }

    private void computeStageCost(double[][] q, double[][] r) {
        DenseMatrices.scale(1, q, costToGo);
        DenseMatrices.addProduct(
                1,
                DenseMatrices.transpose(gain, gainTransposed),
                DenseMatrices.multiply(r, gain, gainBuffer),
                costToGo);
    }

    /**
     * Bounds the changes Δ of G that keep the loop M stable. With P = I + MᵀPM, sᵀPs decreases under M − BΔ while
     * 2‖Δ‖‖BᵀPM‖ + ‖Δ‖²‖BᵀPB‖ is below 1.
     */
    double computeStabilityMargin() {
        sumPowers(true, DenseMatrices.scale(1, identity, costToGo));
        DenseMatrices.multiply(inputsTransposed, costToGo, gainBuffer);
        double first = DenseMatrices.frobeniusNorm(DenseMatrices.multiply(gainBuffer, loop));
        double second = DenseMatrices.frobeniusNorm(DenseMatrices.multiply(gainBuffer, inputs));
        return 1 / (first + Math.sqrt(first * first + second));
    }

    /** Computes 2(RG − BᵀP(A − BG))Σ, for {@link #readGradient}. */
    void computeGradient(double[][] q, double[][] r) {
        computeStageCost(q, r);
        sumPowers(true, costToGo);
        DenseMatrices.addProduct(
                -1, inputsTransposed, DenseMatrices.multiply(costToGo, loop, squareBuffer), gainBuffer);
        DenseMatrices.scale(2, DenseMatrices.multiply(gainBuffer, covariance, gradient), gradient);
    }

    void readGradient(int firstRow, double[] out) {
        int n = plant.stateCount();
        for (int i = 0; i < out.length / n; i++) {
            System.arraycopy(gradient[firstRow + i], 0, out, i * n, n);
        }
    }
}
