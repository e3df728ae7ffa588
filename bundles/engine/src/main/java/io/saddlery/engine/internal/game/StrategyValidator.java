package io.saddlery.engine.internal.game;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Checks that each strategy of one player is feasible, and that no plug-in modifies it after it is played. */
public final class StrategyValidator {
    private static final double RELATIVE_TOLERANCE = 1e-7;

    private final Seat seat;
    private final Domain domain;
    private final String learnerName;
    private final double tolerance;
    /** The only point of a singleton domain, such as that of a market without a manipulator. */
    private final double @Nullable [] singleton;
    /** A copy of the latest strategy, which no plug-in can reach. */
    private final Strategy snapshot;

    /** Replaces {@link #snapshot} while the strategy is one point, which is the usual case and needs only one loop. */
    private final double[] point;

    private boolean holdsPoint;

    public StrategyValidator(Seat seat, Domain domain, String learnerName) {
        this.seat = seat;
        this.domain = domain;
        this.learnerName = learnerName;
        tolerance = computeTolerance(domain);
        singleton = domain.diameter() == 0 ? domain.start().clone() : null;
        snapshot = new Strategy(domain.dimension());
        point = new double[domain.dimension()];
    }

    /** Returns the largest {@link Domain#violation} of a point that counts as feasible. */
    public static double computeTolerance(Domain domain) {
        double diameter = Double.isFinite(domain.diameter()) ? domain.diameter() : 1;
        return RELATIVE_TOLERANCE * Math.max(Vectors.norm(domain.start()), diameter);
    }

    /** Checks a new strategy, and records it for {@link #verifyUnchanged}. */
    public void validate(Strategy strategy) {
        if (isPoint(strategy) && acceptPoint(strategy.atom(0))) {
            holdsPoint = true;
            return;
        }
        takeSnapshot(strategy);
        validateAtoms(strategy);
    }

    /** Returns whether {@code atom} is feasible, and if so leaves a copy of it in {@link #point}. */
    private boolean acceptPoint(double[] atom) {
        if (singleton != null && Arrays.equals(atom, singleton)) {
            Vectors.copy(singleton, point);
            return true;
        }
        return copyFinitePoint(atom) && domain.violation(atom) <= tolerance;
    }

    private static boolean isPoint(Strategy strategy) {
        return strategy.isPure() && strategy.weight(0) == 1;
    }

    /** Copies {@code atom} to {@link #point}, unless a coordinate is not finite. */
    private boolean copyFinitePoint(double[] atom) {
        double[] copy = point;
        for (int i = 0; i < copy.length; i++) {
            if (!Double.isFinite(atom[i])) {
                return false;
            }
            copy[i] = atom[i];
        }
        return true;
    }

    private void validateAtoms(Strategy strategy) {
        double weightSum = 0;
        for (int i = 0; i < strategy.size(); i++) {
            double[] atom = strategy.atom(i);
            if (!Vectors.allFinite(atom)) {
                throw createFailure("a number that is not finite");
            }
            if (!(domain.violation(atom) <= tolerance)) {
                throw createFailure(String.format(
                        Locale.ROOT,
                        "a point outside its %s, by %.3g (the tolerance is %.3g)",
                        domain.name(),
                        domain.violation(atom),
                        tolerance));
            }
            if (!(strategy.weight(i) >= 0)) {
                throw createFailure("the weight " + strategy.weight(i) + "; strategy weights must be non-negative");
            }
            weightSum += strategy.weight(i);
        }
        if (!(Math.abs(weightSum - 1) <= RELATIVE_TOLERANCE)) {
            throw createFailure("weights that sum to " + weightSum + "; strategy weights must sum to 1");
        }
    }

    public void takeSnapshot(Strategy strategy) {
        snapshot.set(strategy);
        holdsPoint = false;
    }

    /**
     * Fails if the strategy differs from the snapshot. Unlike a copy for each plug-in, this also catches a write
     * between two reads by the same metric, and its cost does not grow with the number of metrics.
     */
    public void verifyUnchanged(Strategy strategy) {
        if (!(holdsPoint ? isPoint(strategy) && Arrays.equals(strategy.atom(0), point) : equalsSnapshot(strategy))) {
            throw new RunFailure("a learner, metric or game wrote to the played strategy of " + seat
                    + ", which is read-only; copy the array first ('saddle check' identifies the plug-in)");
        }
    }

    private boolean equalsSnapshot(Strategy strategy) {
        boolean unchanged = strategy.size() == snapshot.size();
        for (int i = 0; unchanged && i < strategy.size(); i++) {
            unchanged = strategy.weight(i) == snapshot.weight(i) && Arrays.equals(strategy.atom(i), snapshot.atom(i));
        }
        return unchanged;
    }

    private RunFailure createFailure(String problem) {
        return new RunFailure("player " + seat + " (" + learnerName + ") played " + problem);
    }
}
