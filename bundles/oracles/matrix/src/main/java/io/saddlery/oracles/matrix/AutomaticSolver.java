package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.Seat;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.matrix.PayoffScale;
import io.saddlery.numerics.matrix.Submatrix;
import java.util.Optional;

/**
 * Solves a matrix game with a cascade of methods. A more expensive method starts when the cheaper ones have used about
 * as much work as it needs. Work is counted in operations, not time, so that the result is deterministic.
 */
record AutomaticSolver(WorkerPool workers) implements MatrixSolver {
    /** The simplex method is fastest if one player has at most this many strategies. */
    private static final int MAX_SMALL_DIMENSION = 64;
    /** It is also fastest if the equilibrium's support is at most this large, which a few pivots reveal. */
    private static final int MAX_SMALL_SUPPORT = 16;
    /** The operation count that a method may always use before its progress is checked. */
    private static final double INITIAL_BUDGET = 1e7;

    /** First-order steps seldom finish a sparse game in fewer passes than this. */
    private static final double INITIAL_SPARSE_PASSES = 1000;

    private static final int MAX_MAGNIFICATION_EXPONENT = 200;

    private static final double UNLIMITED = Double.POSITIVE_INFINITY;

    @Override
    public Solution solve(Matrix matrix, boolean rowsMaximise, StopCriteria goal) {
        NormalisedMatrix payoffs = new NormalisedMatrix(matrix, rowsMaximise, workers);
        Certificate certificate = new Certificate(payoffs, goal);
        StrategyPair start = goal.warmStart()
                .filter(warm ->
                        warm.x().dimension() == matrix.rows() && warm.y().dimension() == matrix.columns())
                .map(warm -> certificate.submitCandidate(
                        Probabilities.normalise(warm.x().mean()),
                        Probabilities.normalise(warm.y().mean())))
                .filter(warm -> warm.computeGap() <= certificate.getGap())
                .orElse(certificate.getBest());
        PayoffScale scale = payoffs.getScale();
        if (scale.hasPureEquilibrium() && certificate.getGap() > 0) {
            double[] pure = {1};
            certificate.submitCandidate(
                    pure, new int[] {scale.getMaximinRow()}, pure, new int[] {scale.getMinimaxColumn()});
        }
        // Where the sizes of the entries vary without a break, removing strategies seldom solves the game.
        boolean presolveFirst = scale.hasAvoidablePenalties() && (isSmall(payoffs) || scale.hasSeparatedPenalties());
        if (presolveFirst && !certificate.isFinished()) {
            solveWithoutPenalties(matrix, rowsMaximise, goal, payoffs, certificate);
            start = certificate.getBest();
        }
        if (!certificate.isFinished()) {
            runSimplexAndFirstOrder(payoffs, certificate, start);
        }
        if (!certificate.isSettled() && InteriorPoint.fitsInHeap(payoffs)) {
            InteriorPoint.solve(payoffs, certificate);
            runSimplex(payoffs, certificate, certificate.getBest().dropSmallWeights(), UNLIMITED);
        }
        if (scale.hasAvoidablePenalties()) {
            if (!presolveFirst && !certificate.isSettled()) {
                solveWithoutPenalties(matrix, rowsMaximise, goal, payoffs, certificate);
            }
            runMagnifiedSimplex(payoffs, certificate);
        }
        return certificate.buildSolution();
    }

    private static boolean isSmall(NormalisedMatrix payoffs) {
        double minDimension = Math.min(payoffs.getRowCount(), payoffs.getColumnCount());
        return minDimension <= MAX_SMALL_DIMENSION
                || minDimension * minDimension * minDimension < payoffs.estimatePassCost();
    }

    private void solveWithoutPenalties(
            Matrix matrix, boolean rowsMaximise, StopCriteria goal, NormalisedMatrix payoffs, Certificate certificate) {
        PenaltyPresolver presolver = new PenaltyPresolver(matrix, payoffs.getScale());
        Submatrix part = new Submatrix(matrix, 1, presolver.findRemaining(Seat.X), presolver.findRemaining(Seat.Y));
        if (!presolver.hasRemovals()
                || !MemoryCheck.canAllocate(
                        Double.BYTES * Math.min(part.getEntryCount(), payoffs.estimatePassCost()))) {
            return;
        }
        // Most of the tolerance is left for the deterrents, and for differences between the two games' scales.
        Solution reduced = solve(
                part.toMatrix(),
                rowsMaximise,
                StopCriteria.of(goal.gap() / 4).withListener((_, _) -> certificate.pollLimit()));
        double[] x = Probabilities.scatter(reduced.x().atom(0), part.rows(), payoffs.getRowCount());
        double[] y = Probabilities.scatter(reduced.y().atom(0), part.columns(), payoffs.getColumnCount());
        presolver.addDeterrents(payoffs, x, y);
        certificate.submitCandidate(x, y);
    }

    private static void runSimplexAndFirstOrder(NormalisedMatrix payoffs, Certificate certificate, StrategyPair start) {
        StrategyPair emptySupport = new StrategyPair(
                new double[payoffs.getRowCount()],
                new double[payoffs.getColumnCount()],
                start.rowPayoffs(),
                start.columnPayoffs());
        WorkingSet workingSet =
                new WorkingSet(payoffs, certificate, start.countSupport() <= MAX_SMALL_SUPPORT ? start : emptySupport);
        boolean small = isSmall(payoffs);
        if (small) {
            workingSet.run(UNLIMITED, Integer.MAX_VALUE);
        } else if (!SupportPredictor.exceedsSupport(payoffs, start, MAX_SMALL_SUPPORT)) {
            workingSet.run(INITIAL_BUDGET + 16 * payoffs.estimatePassCost(), MAX_SMALL_SUPPORT);
        }
        if (small || certificate.isSettled()) {
            return;
        }
        SparseFactorisation sparse = new SparseFactorisation(payoffs, certificate::isFinished);
        runSparseInteriorPoint(payoffs, certificate, sparse, INITIAL_SPARSE_PASSES * payoffs.estimatePassCost());
        if (!certificate.isSettled()) {
            FirstOrderSolver method = new FirstOrderSolver(payoffs, certificate, start);
            runFirstOrder(payoffs, certificate, method, workingSet, sparse);
            method.release();
        }
    }

    private static void runSparseInteriorPoint(
            NormalisedMatrix payoffs, Certificate certificate, SparseFactorisation sparse, double budget) {
        Optional<NewtonSystem> system = certificate.isSettled() ? Optional.empty() : sparse.findWithin(budget);
        if (system.isPresent()) {
            InteriorPoint.solve(payoffs, certificate, system.get());
        }
    }

    /**
     * Runs first-order stages until the interior-point method is cheaper. The simplex method finishes a stage's result,
     * or continues alone if the stages make no progress.
     */
    private static void runFirstOrder(
            NormalisedMatrix payoffs,
            Certificate certificate,
            FirstOrderSolver method,
            WorkingSet workingSet,
            SparseFactorisation sparse) {
        double totalBudget = Math.max(INITIAL_BUDGET, InteriorPoint.estimateCost(payoffs) / 3);
        double initialGap = method.getPair().computeGap();
        double lastSimplexBudget = 0;
        double bestGap = initialGap;
        // If no other method fits in the heap, stop when 16 times the work has not halved the gap.
        double bestGapCost = 1e4 * payoffs.estimatePassCost();
        while (!certificate.isSettled() && method.getUsedCost() < 16 * bestGapCost) {
            Optional<NewtonSystem> approximate = method.isSlow() ? sparse.findApproximate() : Optional.empty();
            if (approximate.isPresent()) {
                InteriorPoint.solve(payoffs, certificate, approximate.get());
                continue;
            }
            double remaining = totalBudget - method.getUsedCost();
            if (remaining <= 0 && InteriorPoint.fitsInHeap(payoffs)) {
                return;
            }
            method.runStage(Math.max(
                    INITIAL_BUDGET, remaining > 0 ? Math.min(remaining, method.getUsedCost()) : method.getUsedCost()));
            if (method.isReadyToPolish()) {
                continue;
            }
            runSparseInteriorPoint(payoffs, certificate, sparse, 2 * method.getUsedCost());
            double budget =
                    method.getUsedCost() * (certificate.getGap() > 100 * certificate.getTargetGap() ? 1.5 : 0.5);
            if (method.getEstimatedGap() > initialGap / 4) {
                workingSet.run(method.getUsedCost(), Integer.MAX_VALUE);
            } else if (budget > 3 * lastSimplexBudget
                    && budget
                            > WorkingSet.estimateStartCost(
                                    payoffs, method.getPair().countSupport())) {
                lastSimplexBudget = budget;
                runSimplex(payoffs, certificate, method.getPair(), budget);
            }
            if (certificate.getGap() < bestGap / 2) {
                bestGap = certificate.getGap();
                bestGapCost = Math.max(bestGapCost, method.getUsedCost());
            }
        }
    }

    /** Where penalties of both players interact, the ordinary entries can be below the simplex method's tolerances. */
    private static void runMagnifiedSimplex(NormalisedMatrix payoffs, Certificate certificate) {
        int exponent = Math.min(-Math.getExponent(payoffs.getScale().getActiveFraction()), MAX_MAGNIFICATION_EXPONENT);
        for (int step = 1; step <= 4 && !certificate.isSettled(); step++) {
            StrategyPair start = certificate.getBest();
            if (WorkingSet.fitsInHeap(payoffs, start.countSupport())) {
                new WorkingSet(payoffs, certificate, start, Math.scalb(1.0, exponent * step / 4))
                        .run(UNLIMITED, Integer.MAX_VALUE);
            }
        }
    }

    private static void runSimplex(
            NormalisedMatrix payoffs, Certificate certificate, StrategyPair start, double budget) {
        if (!certificate.isFinished() && WorkingSet.fitsInHeap(payoffs, start.countSupport())) {
            new WorkingSet(payoffs, certificate, start).run(budget, Integer.MAX_VALUE);
        }
    }
}
