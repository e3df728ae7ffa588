package io.saddlery.oracles.matrix;

import io.saddlery.api.Seat;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One player's set of optimal strategies, as known from an equilibrium that is exact up to rounding. Optimal strategies
 * use only best responses to the opponent's, and earn exactly the value against its support. The opponent's other
 * strategies are inequality constraints, which are added when they are violated.
 */
final class OptimalFace {
    /** Payoffs this close, relative to the ordinary entries, are tied. */
    private static final double TIE_TOLERANCE = 1e-12;
    /** A smaller weight of the opponent may be a rounding error. */
    private static final double MIN_SUPPORT_WEIGHT = 1e-9;

    private final NormalisedMatrix payoffs;
    private final Seat seat;
    private final StrategyPair exact;
    /** Turns an entry into this player's gain. */
    private final int sign;

    private final double[] opponent;
    /** The gain that this player's strategy in {@link #exact} guarantees. */
    private final double guarantee;

    private final double ordinaryRange;
    private final double tolerance;
    private final int[] candidates;
    private final int equalityCount;
    private final double[] multipliers;
    private int[] constraints;
    private double[] weights;

    OptimalFace(NormalisedMatrix payoffs, Seat seat, StrategyPair exact) {
        this.payoffs = payoffs;
        this.seat = seat;
        this.exact = exact;
        sign = seat == Seat.X ? 1 : -1;
        weights = seat.pick(exact.x(), exact.y());
        opponent = seat.pick(exact.y(), exact.x());
        guarantee = computeGuarantee(exact);
        ordinaryRange = payoffs.computeOrdinaryRange();
        tolerance = Math.max(TIE_TOLERANCE * ordinaryRange, 16 * exact.computeGap());
        double[] gains = seat.pick(exact.rowPayoffs(), exact.columnPayoffs());
        candidates = IntStream.range(0, gains.length)
                .filter(k -> sign * gains[k] >= guarantee - tolerance)
                .toArray();
        // The equality for the opponent's most probable strategy follows from the others.
        int implied = TopK.selectIndices(opponent, 1)[0];
        constraints = IntStream.range(0, opponent.length)
                .filter(k -> opponent[k] > MIN_SUPPORT_WEIGHT && k != implied)
                .toArray();
        equalityCount = constraints.length;
        multipliers = new double[opponent.length];
    }

    private double computeGuarantee(StrategyPair pair) {
        return seat == Seat.X ? pair.computeLowerBound() : -pair.computeUpperBound();
    }

    /** Finds the optimal strategy closest to a prior in relative entropy, and returns whether that converged. */
    boolean project(IntToDoubleFunction logPrior, BooleanSupplier stopped) {
        double[] logWeights = Arrays.stream(candidates).mapToDouble(logPrior).toArray();
        double[] vertex = weights;
        double[] start = Arrays.stream(candidates)
                .mapToDouble(k -> vertex[k] > 0 ? 0.1 + vertex[k] * candidates.length : 1)
                .toArray();
        while (true) {
            double[] scales = new double[constraints.length];
            ConeProjection projection = new ConeProjection(
                    buildConstraints(constraints, scales), equalityCount, logWeights, start, payoffs.getWorkers());
            boolean converged = projection.run(stopped);
            weights = readWeights(projection);
            for (int k = 0; k < constraints.length; k++) {
                multipliers[constraints[k]] = projection.getMultipliers()[k] / scales[k];
            }
            if (stopped.getAsBoolean()) {
                return false;
            }
            if (!addViolatedConstraints()) {
                return converged || polish(projection, logWeights, stopped);
            }
        }
    }

    /**
     * Maximises the guarantee plus a small multiple of the entropy instead. The result gives up at most {@code maxLoss}
     * of the value and has at least the maximum entropy, even where float64 cannot tell which strategies are optimal.
     */
    void relax(double maxLoss, StopCriteria goal) {
        double temperature = maxLoss / StrictMath.log(weights.length + 1.0);
        double opposingTemperature = 1e-7 * temperature;
        QuantalResponseSolver solver = seat == Seat.X
                ? new QuantalResponseSolver(payoffs, temperature, opposingTemperature, goal)
                : new QuantalResponseSolver(payoffs, opposingTemperature, temperature, goal);
        solver.run();
        weights = seat.pick(solver.getBest().x(), solver.getBest().y());
        double[] response = seat.pick(solver.getBest().y(), solver.getBest().x());
        Arrays.setAll(multipliers, k -> response[k] / temperature);
    }

    private double[] readWeights(ConeProjection projection) {
        return Probabilities.normalise(Probabilities.scatter(projection.getWeights(), candidates, weights.length));
    }

    /**
     * An active constraint with a multiplier of 0 halves the digits that an interior point reaches. This projects again
     * with the active constraints as equalities, and keeps the result if it is feasible and as good.
     */
    private boolean polish(ConeProjection inexact, double[] logWeights, BooleanSupplier stopped) {
        int[] active = IntStream.range(0, constraints.length)
                .filter(inexact::isActive)
                .map(k -> constraints[k])
                .toArray();
        ConeProjection projection = new ConeProjection(
                buildConstraints(active, new double[active.length]),
                active.length,
                logWeights,
                inexact.getWeights(),
                payoffs.getWorkers());
        projection.run(stopped);
        double[] polished = readWeights(projection);
        // At a projection the weights sum to the exponential of the objective.
        if (Vectors.sum(projection.getWeights()) >= (1 - 1e-9) * Vectors.sum(inexact.getWeights())
                && computeGuarantee(evaluateAgainstOpponent(polished)) >= guarantee - tolerance) {
            weights = polished;
            return projection.isNearlyConverged();
        }
        return inexact.isNearlyConverged();
    }

    /** The candidates' gains above the value, with each column divided by the scale that is written for it. */
    private double[][] buildConstraints(int[] opposing, double[] scales) {
        MemoryCheck.requireBytes(
                (double) Double.BYTES * opposing.length * (opposing.length + candidates.length),
                "selecting among " + candidates.length + " strategies with " + opposing.length + " constraints");
        double[][] entries = new double[candidates.length][opposing.length];
        double value = sign * exact.computeValue();
        for (int i = 0; i < candidates.length; i++) {
            for (int k = 0; k < opposing.length; k++) {
                double entry = seat == Seat.X
                        ? payoffs.getEntry(candidates[i], opposing[k])
                        : -payoffs.getEntry(opposing[k], candidates[i]);
                entries[i][k] = entry - value;
                scales[k] = Math.max(scales[k], Math.abs(entry - value));
            }
        }
        // A column that equals the value up to rounding constrains nothing.
        Arrays.setAll(
                scales, k -> scales[k] > tolerance ? Math.min(scales[k], ordinaryRange) : Double.POSITIVE_INFINITY);
        for (double[] row : entries) {
            for (int k = 0; k < row.length; k++) {
                row[k] /= scales[k];
            }
        }
        return entries;
    }

    private boolean addViolatedConstraints() {
        StrategyPair pair = evaluateAgainstOpponent(weights);
        double[] gains = seat.pick(pair.columnPayoffs(), pair.rowPayoffs());
        double[] violations = new double[gains.length];
        Arrays.setAll(violations, k -> guarantee - sign * gains[k]);
        Arrays.stream(constraints).forEach(k -> violations[k] = Double.NEGATIVE_INFINITY);
        int violatedCount = (int) Arrays.stream(violations)
                .filter(violation -> violation > tolerance / 16)
                .count();
        // Nearly violated constraints are added too, since they would probably cost another solve.
        int count = Math.min(
                Math.min(2 * violatedCount, 64 + 2 * constraints.length), violations.length - constraints.length);
        constraints = IntStream.concat(Arrays.stream(constraints), Arrays.stream(TopK.selectIndices(violations, count)))
                .toArray();
        return count > 0;
    }

    private StrategyPair evaluateAgainstOpponent(double[] own) {
        return seat == Seat.X ? payoffs.evaluatePair(own, opponent) : payoffs.evaluatePair(opponent, own);
    }

    /** The last projection, mixed with enough of the exact strategy to lose at most {@code maxLoss} of its guarantee. */
    double[] getStrategy(double maxLoss) {
        double loss = guarantee - computeGuarantee(evaluateAgainstOpponent(weights));
        if (loss <= maxLoss) {
            return weights;
        }
        double[] mixture = new double[weights.length];
        Vectors.addScaled(maxLoss / loss, weights, mixture);
        Vectors.addScaled(1 - maxLoss / loss, seat.pick(exact.x(), exact.y()), mixture);
        return Probabilities.normalise(mixture);
    }

    /**
     * An upper bound on the entropy of every optimal strategy. By weak duality, log Σ exp((A − v)λ) is one for any λ ≥ 0
     * and any v below the value. Adding a multiple of the opponent's strategy makes the multipliers non-negative, and
     * suppresses the strategies that are not best responses.
     */
    double computeEntropyBound() {
        double minMultiple = 0;
        for (int k = 0; k < multipliers.length; k++) {
            minMultiple = multipliers[k] < 0 ? Math.max(minMultiple, -multipliers[k] / opponent[k]) : minMultiple;
        }
        StrategyPair pair = seat == Seat.X
                ? payoffs.evaluatePair(weights, multipliers)
                : payoffs.evaluatePair(multipliers, weights);
        double[] products = seat.pick(pair.rowPayoffs(), pair.columnPayoffs());
        double[] gains = seat.pick(exact.rowPayoffs(), exact.columnPayoffs());
        double total = Vectors.sum(multipliers);
        double rounding = 0x1p-52 * (payoffs.computeBoundMagnitude(exact) + Math.abs(guarantee));
        double bound = StrictMath.log(weights.length);
        double[] exponents = new double[weights.length];
        for (double extra = 1; extra * rounding < 1 && extra < 1e300; extra *= 2) {
            double multiple = minMultiple + extra;
            Arrays.setAll(
                    exponents, k -> sign * products[k] - guarantee * total + multiple * (sign * gains[k] - guarantee));
            bound = Math.min(
                    bound, Probabilities.computeLogSumExp(exponents) + (multiple + Math.abs(total)) * rounding);
        }
        return bound;
    }
}
