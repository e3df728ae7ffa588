package io.saddlery.oracles.matrix;

import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.matrix.PackedMatrixProducts;
import io.saddlery.numerics.matrix.Submatrix;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the {@link HalpernIteration} in stages. Each stage starts from float64 products, which correct the rounding of
 * 16-bit entries, and is restricted to the support and the best other strategies. A {@link GapPolisher} runs the last.
 */
final class FirstOrderSolver {
    /** The smallest ratio of a stage's final gap to its initial gap; below it the rounding of the entries dominates. */
    private static final double MIN_GAP_RATIO = 1e-4;
    /** The cost of copying one entry into a working matrix. */
    private static final double COPY_COST = 3;

    /** A stage stops at this fraction of the target, which covers the error of its estimate. */
    private static final double TARGET_FRACTION = 0.98;

    /** Polishing starts up to this far above its ratio, because another stage has a cost too. */
    private static final double POLISH_MARGIN = 1.4;

    private static final double MAX_POLISH_RATIO = 5.5;

    private static final int SLOW_SWEEPS = 1500;
    /** The cost of a pass for each strategy, with about eight entries in a row. */
    private static final double VERY_SPARSE_COST = 20;

    private static final double MIN_SHIFTED_GAP = 1e-3;
    private static final int SET_UP_SWEEPS = 20;
    /** The number of extra strategies in the working matrix, as a fraction of the support. */
    private static final double RESERVE_FRACTION = 0.06;

    private static final double SHRINK_THRESHOLD = 0.75;

    private final NormalisedMatrix payoffs;
    private final Certificate certificate;
    private final Equilibration equilibration;
    /** The source of the working matrices. */
    private final NormalisedMatrix scaled;

    private StrategyPair pair;
    private Submatrix part;
    private @Nullable DeflatedMatrix matrix;
    private double sweepCost;
    private boolean packingEnabled = true;

    private double usedCost;
    private int sweeps;
    private double lastGapRatio;

    private boolean polishingEnabled;

    FirstOrderSolver(NormalisedMatrix payoffs, Certificate certificate, StrategyPair start) {
        this.payoffs = payoffs;
        this.certificate = certificate;
        pair = start;
        equilibration = Equilibration.of(payoffs, certificate.getTargetGap() / 100);
        scaled = equilibration.matrix();
        part = scaled.selectAll();
        // Where the scales differ widely, so do the strategies' tolerances, and polishing converges slowly.
        polishingEnabled = !equilibration.isSpread();
    }

    /** Releases the memory of the working matrix. */
    void release() {
        matrix = null;
        scaled.releasePackedSweep();
    }

    StrategyPair getPair() {
        return pair;
    }

    /** The gap of the last stage's result against the strategies of its working matrix. */
    double getEstimatedGap() {
        return pair.restrictTo(part).computeGap();
    }

    /** Whether more Halpern stages are needed, and they have been slow so far or the scales suggest that they will be. */
    boolean isSlow() {
        if (isReadyToPolish()) {
            return false;
        }
        return (equilibration.isSpread()
                        && payoffs.estimatePassCost()
                                < VERY_SPARSE_COST * (payoffs.getRowCount() + payoffs.getColumnCount()))
                || sweeps > SLOW_SWEEPS
                || lastGapRatio > 0.5;
    }

    double getUsedCost() {
        return usedCost;
    }

    /** Whether the next stage will try to reach the target by polishing. */
    boolean isReadyToPolish() {
        double ratio = computePolishRatio(sweeps);
        return ratio > 1 && pair.computeGap() < POLISH_MARGIN * ratio * certificate.getTargetGap();
    }

    /** Halving the gap takes half as many Halpern sweeps again as so far, and polishing by R takes 2R² sweeps. */
    private double computePolishRatio(int sweepCount) {
        return polishingEnabled ? Math.clamp(0.55 * Math.sqrt(sweepCount), 1, MAX_POLISH_RATIO) : 1;
    }

    /** Runs one stage, at a cost not much above the budget. */
    void runStage(double budget) {
        if (isReadyToPolish()) {
            runPolishingStage();
        } else {
            runHalpernStage(budget);
        }
    }

    private void runPolishingStage() {
        double target = certificate.getTargetGap();
        double ratio = pair.computeGap() / target;
        // A copy costs about as much as the sweeps that polish by a ratio of 4.
        DeflatedMatrix working = updateWorkingMatrix(ratio * ratio / (ratio * ratio + 16));
        int initialSweeps = working.getSweepCount();
        double maxSweeps = initialSweeps + SET_UP_SWEEPS + 4 * ratio * ratio;
        GapPolisher polisher = new GapPolisher(working, pair.restrictTo(part), TARGET_FRACTION * target);
        polisher.run(() -> working.getSweepCount() > maxSweeps || certificate.isFinished());
        usedCost += (working.getSweepCount() - initialSweeps) * sweepCost + payoffs.estimatePassCost();
        StrategyPair polished = certificate.submitCandidate(
                polisher.computeRowStrategy(), part.rows(), polisher.computeColumnStrategy(), part.columns());
        // Halpern steps continue better from their own point, so the polished one is kept only if it is close to the
        // target.
        polishingEnabled = polished.computeGap() < Math.min(POLISH_MARGIN * target, pair.computeGap() / POLISH_MARGIN);
        pair = polishingEnabled ? polished : pair;
    }

    private void runHalpernStage(double budget) {
        DeflatedMatrix working = updateWorkingMatrix(SHRINK_THRESHOLD);
        StrategyPair start = pair.restrictTo(part);
        HalpernIteration halpern = new HalpernIteration(working, start);
        // Later stages need no shift, because the reference's own zeros are most of those rows.
        halpern.skipUnusedRows(sweeps == 0 && start.computeGap() > MIN_SHIFTED_GAP);
        int initialSweeps = working.getSweepCount();
        double minSweeps = initialSweeps
                + (payoffs.estimatePassCost() + COPY_COST * part.getEntryCount()) / (2 * sweepCost)
                + SET_UP_SWEEPS;
        double maxSweeps = initialSweeps + Math.max(budget / sweepCost, 2 * (minSweeps - initialSweeps));
        BooleanSupplier stopped = () -> working.getSweepCount() > maxSweeps || certificate.isFinished();
        DoubleSupplier target = () -> Math.max(
                TARGET_FRACTION
                        * certificate.getTargetGap()
                        * computePolishRatio(sweeps + working.getSweepCount() - initialSweeps),
                MIN_GAP_RATIO * start.computeGap());
        boolean restageDue;
        do {
            halpern.runEpoch(target.getAsDouble(), sweeps / 2, stopped);
            // A new stage must amortise its set-up, which it cannot do close to the target.
            restageDue = working.getSweepCount() > minSweeps
                    && halpern.estimateGap() < start.computeGap() / 8
                    && halpern.estimateGap() > 2 * target.getAsDouble();
        } while (halpern.estimateGap() > target.getAsDouble() && !restageDue && !stopped.getAsBoolean());
        sweeps += working.getSweepCount() - initialSweeps;
        usedCost += (working.getSweepCount() - initialSweeps) * sweepCost + payoffs.estimatePassCost();
        pair = certificate.submitCandidate(
                halpern.computeRowStrategy(), part.rows(), halpern.computeColumnStrategy(), part.columns());
        double restrictedGap = pair.restrictTo(part).computeGap();
        lastGapRatio = restrictedGap / start.computeGap();
        // If the float64 products contradict the estimate, the entries differ too widely in magnitude for 16 bits.
        if (packingEnabled
                && restrictedGap > 2 * halpern.estimateGap()
                && restrictedGap > start.computeGap() / 3
                && restrictedGap > 1e-13) {
            packingEnabled = false;
            matrix = null;
        }
    }

    /** Shrinks the matrix if the fraction that would remain is below {@code shrinkThreshold}. */
    private DeflatedMatrix updateWorkingMatrix(double shrinkThreshold) {
        double shortfall = 2.5 * pair.computeGap();
        int extra = 8
                + (int) (RESERVE_FRACTION
                        * Math.min(pair.countSupport(), Math.min(payoffs.getRowCount(), payoffs.getColumnCount())));
        int[] rows = TopK.selectUnordered(
                pair.computeRowScores(), extra + Math.max(pair.countSupport(), pair.countRowsWithin(shortfall)));
        int[] columns = TopK.selectUnordered(
                pair.computeColumnScores(), extra + Math.max(pair.countSupport(), pair.countColumnsWithin(shortfall)));
        if (pair.computeGap() > pair.restrictTo(part).computeGap()) {
            // An omitted strategy is a best response. Dropping others in exchange for it could cycle.
            part = scaled.selectSubmatrix(mergeIndices(rows, part.rows()), mergeIndices(columns, part.columns()));
            matrix = null;
        } else if (scaled.isDenseEnoughToPack()
                && (double) rows.length * columns.length < shrinkThreshold * part.getEntryCount()) {
            // In a sparse matrix a few weights can make an omitted strategy the best response, so it is kept whole.
            part = scaled.selectSubmatrix(mergeIndices(rows), mergeIndices(columns));
            matrix = null;
        }
        if (matrix == null) {
            matrix = buildWorkingMatrix();
        }
        return matrix;
    }

    private DeflatedMatrix buildWorkingMatrix() {
        boolean packed = packingEnabled && scaled.shouldPack(part);
        double density = payoffs.estimatePassCost() / payoffs.getRowCount() / payoffs.getColumnCount();
        if (!packed && !MemoryCheck.canAllocate(Double.BYTES * density * part.getEntryCount())) {
            part = scaled.selectAll();
        }
        int rows = part.rows().length;
        int columns = part.columns().length;
        // The border must not cost more than the matrix.
        int directions = (int) (density * part.getEntryCount() / (rows + columns) / 4);
        DeflatedMatrix built = new DeflatedMatrix(
                packed ? scaled.createPackedSweep(part) : part.createExactProducts(payoffs.getWorkers()),
                StrategyPair.selectEntries(equilibration.rows(), part.rows()),
                StrategyPair.selectEntries(equilibration.columns(), part.columns()),
                directions,
                certificate::isFinished);
        sweepCost = part.getEntryCount() * (packed ? 0.5 / PackedMatrixProducts.SPEEDUP : density)
                + (16.0 + 2 * built.getBorderSize()) * (rows + columns);
        usedCost += COPY_COST * density * part.getEntryCount() + built.getSweepCount() * sweepCost;
        return built;
    }

    /** The distinct indices of all the lists, ascending. */
    private static int[] mergeIndices(int[]... lists) {
        BitSet members = new BitSet();
        for (int[] list : lists) {
            for (int index : list) {
                members.set(index);
            }
        }
        return members.stream().toArray();
    }
}
