package io.saddlery.learners.perturbed;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;

/** Computes the OFTPL paper's values of η, and reports theorem 4.1's regret bound. */
final class OftplTheory {
    private static final String THEOREM = "OFTPL theorem 4.1, in expectation (one seed may exceed it)";

    private OftplTheory() {}

    /** Theorem 5.1 for algorithm 3, and otherwise the η that minimises corollary 4.1. */
    static double computeEta(PlayerContext context, List<SeatContext> players, GradientPrediction guess) {
        int dimension = players.stream()
                .mapToInt(player -> player.domain().dimension())
                .max()
                .orElseThrow();
        double eta;
        if (guess == GradientPrediction.LEADER) {
            double diameter = players.stream()
                    .mapToDouble(player -> player.domain().diameter())
                    .max()
                    .orElseThrow();
            eta = 6 * diameter * dimension * (context.game().require(Smooth.KEY).constant() + 1);
        } else {
            eta = context.game().require(Lipschitz.KEY).constant()
                    * Math.sqrt(0.5 * dimension * requireHorizon(context));
        }
        return eta > 0 ? eta : 1;
    }

    static long requireHorizon(PlayerContext context) {
        return context.horizon()
                .orElseThrow(() ->
                        BadInput.at("preset", "theory needs the number of rounds; give rounds, or eta and samples"));
    }

    /** Reports the bounds if the game meets their hypotheses. The caller must use independent ball noise. */
    static void reportBounds(
            PlayerContext context,
            List<SeatContext> players,
            FixedNoiseScale scale,
            int sampleCount,
            StationarityDetector stationarity) {
        Capabilities game = context.game();
        // In a bilinear game each player's loss is linear, so sampling adds no expected regret.
        Optional<Smooth> smooth = game.has(Property.BILINEAR) ? Optional.of(new Smooth(0, 1)) : game.find(Smooth.KEY);
        // The theorem needs each loss to be chosen independently of the round's perturbations.
        if (smooth.isEmpty() || !game.has(Property.CONVEX_CONCAVE) || game.has(Adversary.KEY)) {
            return;
        }
        List<LongToDoubleFunction> regretBounds = new ArrayList<>();
        for (SeatContext player : players) {
            int index = regretBounds.size();
            Domain domain = player.domain();
            double samplingError = smooth.get().constant()
                    * Math.pow(
                            domain.diameter() / Math.sqrt(sampleCount),
                            1 + smooth.get().exponent());
            regretBounds.add(round -> scale.computeLinearRegretBound(index, domain) + samplingError * (double) round);
            context.guarantee("regret-" + player.seat(), THEOREM, regretBounds.get(index));
        }
        if (players.size() == 2) {
            // The regrets bound the gap only while every round is the same function.
            context.guarantee(
                    "average-gap",
                    THEOREM,
                    round -> stationarity.isStationary()
                            ? (regretBounds.getFirst().applyAsDouble(round)
                                            + regretBounds.get(1).applyAsDouble(round))
                                    / (double) round
                            : Double.POSITIVE_INFINITY);
        }
    }
}
