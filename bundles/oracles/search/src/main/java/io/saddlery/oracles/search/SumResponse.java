package io.saddlery.oracles.search;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.LocalSearch;
import io.saddlery.numerics.loss.PerturbedLoss;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Perturbed best responses without a grid: one best response, or one local search, for each perturbation. */
final class SumResponse implements PerturbedResponse {
    private static final int POINT_COUNT = 128;
    /** Prediction errors are measured at these points; distant ones would let a fast-growing loss inflate the noise. */
    private static final int OCTAVES = 2;

    private static final int MAX_STORED_ROUNDS = 4;
    private static final int MAX_SEARCH_ATOMS = 96;
    private static final int MAX_DELEGATE_ATOMS = 1024;
    /** The local search's tolerance. The noise moves a response much further than a smaller one would. */
    private static final double SEARCH_TOLERANCE = 1e-4;

    /** A search from the previous sample's response starts much nearer to its minimum, so it needs a smaller reduction. */
    private static final double WARM_TOLERANCE = 1e-3;

    private static final int MAX_QUASI_NEWTON_FAILURES = 4;

    private final LossTable table;
    private final OpponentHistory history;
    private final Coreset coreset;
    private final Worker[] workers;
    private Strategy prediction;
    /** Whether the history exceeded its limit on distinct rounds, so that the coreset replaces it. */
    private boolean usesCoreset;
    /** The predicted round, or 0 if there is no prediction. */
    private long predictedRound;

    /** @param delegated whether the loss has a best response that is better than a search */
    SumResponse(LossSumFactory sums, boolean delegated) {
        DomainSampler region = new DomainSampler(sums.getDomain(sums.seat()));
        // A coreset is only as good as the points that it is fitted at, and more dimensions need more of them.
        boolean mayFit = !sums.compact() && !delegated && sums.getLabel(1) != 0;
        int count = mayFit ? POINT_COUNT * Math.clamp(region.getDimension() / 2, 1, 4) : POINT_COUNT;
        table = new LossTable(sums, region.createRandomPoints(count, OCTAVES));
        history = new OpponentHistory(sums, delegated ? MAX_DELEGATE_ATOMS : MAX_SEARCH_ATOMS);
        prediction = new Strategy(
                sums.getDomain(sums.seat().other()).require(Domain.KEY).dimension());
        coreset = new Coreset(sums, table.getPoints(), prediction.dimension());
        workers = new Worker[sums.game().workerPool().threadCount()];
        for (int i = 0; i < workers.length; i++) {
            workers[i] = new Worker(sums, delegated, table.getPoints());
        }
    }

    @Override
    public void setPrediction(long round, Strategy opponent) {
        prediction = history.mergeAtoms(opponent);
        predictedRound = round;
        table.setPrediction(round, prediction);
        invalidateWorkers();
    }

    @Override
    public double addRound(long round, Strategy opponent) {
        double error = table.add(round, opponent);
        if (!usesCoreset) {
            history.add(round, opponent);
            usesCoreset = history.getRoundCount() > MAX_STORED_ROUNDS;
        }
        if (usesCoreset) {
            history.clear();
            coreset.add(round, history.mergeAtoms(opponent), table.getValues());
        }
        predictedRound = 0;
        invalidateWorkers();
        return error;
    }

    private void invalidateWorkers() {
        for (Worker worker : workers) {
            worker.upToDate = false;
        }
    }

    @Override
    public void computeResponses(double[][] perturbations, double[][] out, int worker) {
        workers[worker].respond(perturbations, out);
    }

    @Override
    public double[][] referencePoints() {
        return table.getPoints();
    }

    @Override
    public double[] referenceValues() {
        return table.getValues();
    }

    @Override
    public boolean isTabulated() {
        return false;
    }

    @Override
    public void persist(State state) {
        state.part("table", table);
        state.part("history", history);
        state.part("coreset", coreset);
        usesCoreset = state.flag("changing", usesCoreset);
        state.part("guessed", prediction);
        predictedRound = state.count("guessed-round", predictedRound);
        invalidateWorkers();
    }

    /** One thread's copy of the sum. */
    private final class Worker {
        private final Seat seat;
        private final LossSum sum;
        private final PerturbedLoss objective;
        private final LocalSearch localSearch;
        private final BasinHopping basinHopping;

        private final @Nullable BestResponse delegate;
        private final @Nullable LinearLoss linearLoss;
        private final @Nullable LinearOracle linearOracle;
        private final @Nullable QuasiNewtonSearch quasiNewton;
        private boolean upToDate;

        Worker(LossSumFactory sums, boolean delegated, double[][] points) {
            seat = sums.seat();
            sum = sums.createSum();
            objective = new PerturbedLoss(sum.total());
            DomainSampler region = new DomainSampler(sums.getDomain(seat));
            localSearch = new LocalSearch(region.getSearchDomain());
            basinHopping = new BasinHopping(objective, region, points, SEARCH_TOLERANCE);
            delegate = delegated ? sums.game().of(sum.total()).require(BestResponse.KEY) : null;
            linearLoss = sums.game().of(sum.total()).find(LinearLoss.KEY).orElse(null);
            linearOracle = linearLoss == null
                    ? null
                    : sums.getDomain(seat).find(LinearOracle.KEY).orElse(null);
            quasiNewton = delegated || region.getDimension() > QuasiNewtonSearch.MAX_DIMENSION
                    ? null
                    : new QuasiNewtonSearch(
                            sum.total(), region.getSearchDomain().getLengthScale());
        }

        void respond(double[][] perturbations, double[][] out) {
            if (!upToDate) {
                history.copyTo(sum);
                coreset.addTo(sum);
                if (predictedRound > 0) {
                    sum.add(predictedRound, prediction, 1);
                }
                upToDate = true;
            }
            if (linearLoss != null && linearOracle != null) {
                minimiseLinear(linearLoss, linearOracle, perturbations, out);
            } else if (sum.total().isConvex()) {
                minimiseConvex(perturbations, out);
            } else if (delegate == null) {
                searchFromLocalMinima(perturbations, out);
            } else {
                for (int j = 0; j < perturbations.length; j++) {
                    Vectors.copy(findBestTablePoint(perturbations[j]), out[j]);
                    minimise(perturbations[j], out[j]);
                }
            }
        }

        private static void minimiseLinear(
                LinearLoss loss, LinearOracle oracle, double[][] perturbations, double[][] out) {
            double[] coefficients = new double[out[0].length];
            double[] cost = new double[coefficients.length];
            loss.readCoefficients(coefficients);
            for (int j = 0; j < perturbations.length; j++) {
                Vectors.copy(coefficients, cost);
                Vectors.addScaled(-1, perturbations[j], cost);
                oracle.minimise(cost, out[j]);
            }
        }

        /** An exact or quasi-Newton solve starts from the previous response, and a gradient search from the table. */
        private void minimiseConvex(double[][] perturbations, double[][] out) {
            int failureCount = 0;
            for (int j = 0; j < perturbations.length; j++) {
                if (quasiNewton != null && failureCount < MAX_QUASI_NEWTON_FAILURES) {
                    if (j == 0 || failureCount > 0) {
                        quasiNewton.restart(j == 0 ? findBestTablePoint(perturbations[j]) : out[j - 1]);
                    }
                    if (quasiNewton.minimise(perturbations[j], j == 0 ? SEARCH_TOLERANCE : WARM_TOLERANCE, out[j])) {
                        failureCount = 0;
                        continue;
                    }
                    failureCount++;
                }
                Vectors.copy(j > 0 && delegate != null ? out[j - 1] : findBestTablePoint(perturbations[j]), out[j]);
                minimise(perturbations[j], out[j]);
            }
        }

        private double[] findBestTablePoint(double[] perturbation) {
            return table.getPoints()[
                    Vectors.argMin(perturbValues(Arrays.asList(table.getPoints()), table.getValues(), perturbation))];
        }

        /** For each perturbation, runs a local search from the best known local minimum. */
        private void searchFromLocalMinima(double[][] perturbations, double[][] out) {
            List<double[]> startPoints = new ArrayList<>(findLocalMinima(perturbations[0]));

            double[] values = new double[startPoints.size() + perturbations.length];
            Arrays.setAll(values, i -> i < startPoints.size() ? sum.total().value(startPoints.get(i)) : 0);
            for (int j = 0; j < perturbations.length; j++) {
                Vectors.copy(
                        startPoints.get(Vectors.argMin(perturbValues(startPoints, values, perturbations[j]))), out[j]);
                values[startPoints.size()] = minimise(perturbations[j], out[j]) + Vectors.dot(perturbations[j], out[j]);
                startPoints.add(out[j]);
            }
        }

        /** Local minima for one perturbation, which are good start points for the others. */
        private List<double[]> findLocalMinima(double[] perturbation) {
            objective.setLinearTerm(-1, perturbation);
            return basinHopping
                    .findLocalMinima(perturbValues(List.of(table.getPoints()), table.getValues(), perturbation))
                    .stream()
                    .map(BasinHopping.LocalMinimum::point)
                    .toList();
        }

        private double minimise(double[] perturbation, double[] point) {
            objective.setLinearTerm(-1, perturbation);
            double value = delegate == null
                    ? localSearch.minimise(objective, point, SEARCH_TOLERANCE)
                    : delegate.minimise(objective.getLinearTerm(), point);
            if (value == Double.NEGATIVE_INFINITY) {
                throw new RunFailure(seat + "'s perturbed losses have no minimum; bound its domain");
            }
            return value;
        }
    }

    private static double[] perturbValues(List<double[]> points, double[] values, double[] perturbation) {
        double[] perturbed = new double[points.size()];
        for (int i = 0; i < perturbed.length; i++) {
            perturbed[i] = Double.isNaN(values[i])
                    ? Double.POSITIVE_INFINITY
                    : values[i] - Vectors.dot(perturbation, points.get(i));
        }
        return perturbed;
    }
}
