package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.matrix.MinimumDegreeOrdering;
import io.saddlery.numerics.matrix.QuasiDefiniteFactor;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Finds out, at a cost in proportion to a budget, whether a game's Newton systems have a cheap sparse factorisation. */
final class SparseFactorisation {
    /** The cost of one multiplication in the factorisation, over all the steps of an interior-point method. */
    private static final double MULTIPLICATION_COST = 80;

    /** An ordering runs for about this many multiplications between checks of the time limit and the heap. */
    private static final double INSTALMENT = 2e7;

    private final NormalisedMatrix payoffs;
    private final BooleanSupplier stopped;
    private @Nullable MinimumDegreeOrdering ordering;
    private boolean finished;
    private boolean approximated;

    SparseFactorisation(NormalisedMatrix payoffs, BooleanSupplier stopped) {
        this.payoffs = payoffs;
        this.stopped = stopped;
    }

    /** Returns the system, once, when an interior-point method would cost at most {@code budget} with it. */
    Optional<NewtonSystem> findWithin(double budget) {
        if (finished
                || !(payoffs.getMatrix() instanceof Matrix.Sparse matrix)
                || !fitsInHeap(payoffs.estimatePassCost())) {
            return Optional.empty();
        }
        MinimumDegreeOrdering current = ordering == null ? new MinimumDegreeOrdering(matrix) : ordering;
        ordering = current;
        double maxCost = budget / MULTIPLICATION_COST;
        for (double limit = INSTALMENT; !current.advance(Math.min(limit, maxCost)); limit += INSTALMENT) {
            if (limit >= maxCost || stopped.getAsBoolean() || !fitsInHeap(current.getEntryCount())) {
                return Optional.empty();
            }
        }
        finished = true;
        ordering = null;
        return fitsInHeap(current.getEntryCount())
                ? Optional.of(new SparseNewtonSystem(
                        new QuasiDefiniteFactor(matrix, -payoffs.getFactor(), current),
                        matrix.rows(),
                        matrix.columns(),
                        stopped))
                : Optional.empty();
    }

    /** Returns, once, a system that is solved iteratively with a factorisation of its largest entries. */
    Optional<NewtonSystem> findApproximate() {
        if (finished
                || approximated
                || !(payoffs.getMatrix() instanceof Matrix.Sparse matrix)
                || !fitsInHeap(4 * payoffs.estimatePassCost())) {
            return Optional.empty();
        }
        approximated = true;
        double maxFactorCost = 10 * payoffs.estimatePassCost();
        return Optional.of(ReducedNewtonSystem.createPreconditioned(
                payoffs, new SparsifiedNewtonSystem(matrix, payoffs.getFactor(), maxFactorCost, stopped), stopped));
    }

    private static boolean fitsInHeap(double entryCount) {
        return entryCount < 1e9 && MemoryCheck.canAllocate(QuasiDefiniteFactor.BYTES_PER_ENTRY * entryCount);
    }
}
