package io.saddlery.learners.perturbed;

import io.saddlery.api.State;
import io.saddlery.api.domain.Domain;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** A constant η. It also accumulates the squared prediction errors, which theorem 4.1's bound needs. */
final class FixedNoiseScale implements NoiseScale {
    private final double eta;
    private final double[] firstErrorNorms;
    private final double[] squaredErrors;
    private boolean started;

    FixedNoiseScale(double eta, int playerCount) {
        this.eta = eta;
        firstErrorNorms = new double[playerCount];
        squaredErrors = new double[playerCount];
    }

    @Override
    public void observeErrors(double[][] errors) {
        for (int s = 0; s < errors.length; s++) {
            squaredErrors[s] += Vectors.dot(errors[s], errors[s]);
            if (!started) {
                firstErrorNorms[s] = Vectors.norm(errors[s]);
            }
        }
        started = true;
    }

    @Override
    public void computeEtas(double[][] costs, double[] etas) {
        Arrays.fill(etas, eta);
    }

    /**
     * Theorem 4.1's bound on the expected regret of the linearised losses, under ball noise, whose stability is dD/η.
     * The first play is the start point, not a perturbed minimiser, which adds at most D‖∇₁‖.
     */
    double computeLinearRegretBound(int player, Domain domain) {
        double diameter = domain.diameter();
        return diameter * (eta + domain.dimension() * squaredErrors[player] / (2 * eta) + firstErrorNorms[player]);
    }

    @Override
    public void clear() {
        Arrays.fill(squaredErrors, 0);
        started = false;
    }

    @Override
    public void persist(State state) {
        state.array("first-errors", firstErrorNorms);
        state.array("squared-errors", squaredErrors);
        started = state.flag("begun", started);
    }
}
