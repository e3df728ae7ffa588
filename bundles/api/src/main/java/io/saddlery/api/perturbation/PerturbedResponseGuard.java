package io.saddlery.api.perturbation;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import java.util.function.LongConsumer;

/** Wraps a {@link PerturbedResponse} so that it passes each round number to a check before it delegates. */
final class PerturbedResponseGuard {
    private PerturbedResponseGuard() {}

    static PerturbedResponse wrap(PerturbedResponse inner, LongConsumer roundCheck) {
        return new PerturbedResponse() {
            @Override
            public void setPrediction(long round, Strategy opponent) {
                roundCheck.accept(round);
                inner.setPrediction(round, opponent);
            }

            @Override
            public double addRound(long round, Strategy opponent) {
                roundCheck.accept(round);
                return inner.addRound(round, opponent);
            }

            @Override
            public void computeResponses(double[][] perturbations, double[][] out, int worker) {
                inner.computeResponses(perturbations, out, worker);
            }

            @Override
            public double[][] referencePoints() {
                return inner.referencePoints();
            }

            @Override
            public double[] referenceValues() {
                return inner.referenceValues();
            }

            @Override
            public boolean isTabulated() {
                return inner.isTabulated();
            }

            @Override
            public void refineGrid(Strategy played, double tolerance) {
                inner.refineGrid(played, tolerance);
            }

            @Override
            public void persist(State state) {
                inner.persist(state);
            }
        };
    }
}
