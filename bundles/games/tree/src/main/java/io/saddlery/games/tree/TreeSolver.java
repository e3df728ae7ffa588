package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.tree.TreeLayout;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Solves a game in sequence form. Several regret rules run, two at a time, and each player takes its best plan
 * from any of them. A small game goes to the simplex method once they have used as much work as that is
 * expected to need. Work is counted in operations, so the answer depends on neither the clock nor the threads.
 */
final class TreeSolver {
    /** The work between two calls of the listener. */
    private static final long MAX_BATCH_WORK = 20_000_000;

    private static final long MIN_PARALLEL_WORK = 20_000;
    private static final double MAX_TABLEAU_ENTRIES = 1e7;

    /** The expected work of the simplex method, as a multiple of the number of entries to the power 1.5. */
    private static final double SIMPLEX_WORK_FACTOR = 0.25;

    /** The limit for a gap of 0, which regret minimisation never reaches. */
    private static final double MAX_EXACT_WORK = 1e10;

    /** The solver has stalled if the gap has not halved while the iterations grew by this factor. */
    private static final int STALL_FACTOR = 16;

    private static final long MIN_STALL_ITERATIONS = 50_000;

    private final SequenceForm form;
    private final StopCriteria.ProgressListener listener;
    private final WorkerPool workers;
    private final double targetGap;
    private final double factor;
    private final TreeCertificate certificate;

    /** The gap is absolute, but relative to the range of the payoffs if that is below 1. */
    TreeSolver(SequenceForm form, StopCriteria criteria, WorkerPool workers) {
        this.form = form;
        this.workers = workers;
        listener = criteria.listener();
        targetGap = criteria.gap() * Math.min(1, form.payoffRange());
        factor = Vectors.computeNormaliser(Vectors.maxAbs(form.entries()));
        certificate = new TreeCertificate(form);
    }

    /** Returns the solution of the negated payoff, which x minimises. */
    Solution solve() {
        for (Seat seat : Seat.values()) {
            Treeplex treeplex = form.getTreeplex(seat);
            if (treeplex.sequenceCount() == treeplex.setCount() + 1) {
                respondToOnlyPlan(seat);
                return certificate.toSolution(getFinalStop());
            }
        }
        return certificate.toSolution(minimiseRegret());
    }

    private void respondToOnlyPlan(Seat seat) {
        double[] plan = Vectors.filled(form.getTreeplex(seat).sequenceCount(), 1);
        Treeplex responder = form.getTreeplex(seat.other());
        double[] costs = new double[responder.sequenceCount()];
        form.computeGradient(seat.other(), plan, seat.sign(), costs);
        certificate.submit(seat, plan);
        certificate.submit(seat.other(), TreeplexDomain.findBestActions(responder, costs));
    }

    private Solution.Stop minimiseRegret() {
        TreeLayout[] layouts = new TreeLayout[2];
        LossMatrix[] matrices = new LossMatrix[2];
        Seat[] seats = Seat.values();
        runPair(form.entries().length, i -> layouts[i] = new TreeLayout(form.getTreeplex(seats[i])));
        runPair(
                form.entries().length,
                i -> matrices[i] =
                        new LossMatrix(form, seats[i], layouts[i], layouts[1 - i], -seats[i].sign() * factor));
        SelfPlayScheduler runs = new SelfPlayScheduler(layouts, matrices);
        long iterationWork =
                matrices[0].getCost() + matrices[1].getCost() + layouts[0].getSlotCount() + layouts[1].getSlotCount();
        double tableauEntries = SequenceFormSimplex.countEntries(form);
        double simplexWork = tableauEntries <= MAX_TABLEAU_ENTRIES
                ? SIMPLEX_WORK_FACTOR * Math.pow(tableauEntries, 1.5)
                : Double.POSITIVE_INFINITY;
        double certifyBelow = Math.max(targetGap, 0x1p-46 / factor);
        double halvedGap = Double.POSITIVE_INFINITY;
        long stallIteration = MIN_STALL_ITERATIONS;
        for (long iteration = 0, nextCheck = 1; ; ) {
            long batch = Math.clamp(MAX_BATCH_WORK / iterationWork, 1, nextCheck - iteration);
            iteration += batch;
            boolean check = iteration == nextCheck;
            runPair(batch * iterationWork, i -> {
                runs.getActive(i).iterate(batch);
                if (check) {
                    runs.getActive(i).evaluatePlans();
                }
            });
            if (check) {
                runs.selectActive(iteration);
                // This interval balances the cost of the checks against that of stopping late.
                nextCheck += 4 + (long) Math.sqrt(8.0 * (double) iteration);
            }
            double upper = Math.min(
                    certificate.getWorstLoss(Seat.X), runs.findBest(Seat.X).getWorstLoss(Seat.X) / factor);
            double lower = -Math.min(
                    certificate.getWorstLoss(Seat.Y), runs.findBest(Seat.Y).getWorstLoss(Seat.Y) / factor);
            if (upper - lower < halvedGap / 2) {
                halvedGap = upper - lower;
                stallIteration = Math.max(stallIteration, STALL_FACTOR * iteration);
            }
            double work = (double) iteration * (double) iterationWork;
            boolean stalled = iteration >= stallIteration || (targetGap == 0 && work > MAX_EXACT_WORK);
            boolean startSimplex = work >= simplexWork || (stalled && Double.isFinite(simplexWork));
            Optional<Solution.Stop> stop = listener.onProgress(lower, upper);
            if (stop.isPresent() || stalled || startSimplex || (check && upper - lower <= certifyBelow)) {
                runPair(
                        form.entries().length,
                        i -> certificate.submit(
                                seats[i], runs.findBest(seats[i]).copyBestPlan(seats[i])));
                certifyBelow = Math.min(certifyBelow, 0.99 * (upper - lower));
                if (startSimplex && stop.isEmpty() && !isFinished()) {
                    simplexWork = Double.POSITIVE_INFINITY;
                    stop = runSimplex();
                }
                if (isFinished() || stalled || stop.isPresent()) {
                    return isFinished() ? getFinalStop() : stop.orElse(Solution.Stop.STALLED);
                }
            }
        }
    }

    private Optional<Solution.Stop> runSimplex() {
        double bytes = Double.BYTES * SequenceFormSimplex.countBuildEntries(form);
        if (!MemoryCheck.canAllocate(bytes)) {
            return Optional.empty();
        }
        SequenceFormSimplex simplex = new SequenceFormSimplex(form, factor, certificate.getPlan(Seat.X));
        Optional<Solution.Stop> stop = Optional.empty();
        while (stop.isEmpty() && simplex.pivot()) {
            stop = listener.onProgress(-certificate.getWorstLoss(Seat.Y), certificate.getWorstLoss(Seat.X));
        }
        for (Seat seat : Seat.values()) {
            certificate.submit(seat, simplex.readPlan(seat));
        }
        return stop;
    }

    private boolean isFinished() {
        return certificate.getGap() <= targetGap || certificate.isAtPrecisionLimit();
    }

    private Solution.Stop getFinalStop() {
        return targetGap == 0 || certificate.getGap() <= targetGap ? Solution.Stop.GAP : Solution.Stop.STALLED;
    }

    /** Runs a task for the indices 0 and 1, on two threads if {@code work} amortises their overhead. */
    private void runPair(long work, IntConsumer task) {
        if (work >= MIN_PARALLEL_WORK) {
            workers.run(2, (part, _) -> task.accept(part));
        } else {
            task.accept(0);
            task.accept(1);
        }
    }
}
