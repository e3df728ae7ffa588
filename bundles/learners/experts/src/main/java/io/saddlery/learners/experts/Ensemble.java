package io.saddlery.learners.experts;

import io.saddlery.api.Param;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follow the leading history (Zhang, Yang, Jin and Zhou, 2018): adds an expert in each round, and keeps O(log t). */
final class Ensemble implements Learner {
    private final LearnerContext.LearnerBuilder builder;
    private final int k;
    private final boolean warmStart;
    private final ExpertWeights weights;
    private final ExpertLoss[] lossPerWorker;
    private final AdaptiveParallelLoop parallelLoop;
    private final double[] startX;
    private final double[] startY;
    private final Strategy x;
    private final Strategy y;

    /** Active experts at indices [0, weights.size()), then pooled instances for reuse. */
    private final List<Expert> experts = new ArrayList<>();

    private double[] losses = new double[1];
    private double[] expiryRounds = new double[1];
    private long round;

    /** The parameters that the paper leaves open, and their descriptions. */
    record Settings(
            @Param(value = "The learner that each expert runs.", fallback = "ogda")
            PluginSpec base,

            @Param(
                    value = "K: about (K − 1)/2 · log_K t experts are active in round t.",
                    fallback = "4",
                    min = 2,
                    max = 4096)
            int k,

            @Param(value = "The rate of the experts' weights; by default it adapts to their losses.", positive = true)
            Optional<Double> alpha,

            @Param(
                    value = "Whether a new expert starts from the current play, or from the initial point.",
                    fallback = "true")
            boolean warmStart) {
        Settings withAlpha(Optional<Double> rate) {
            return new Settings(base, k, rate, warmStart);
        }
    }

    Ensemble(
            LearnerContext.LearnerBuilder builder,
            Settings settings,
            Supplier<ExpertLoss> lossSupplier,
            LearnerContext context) {
        this.builder = builder;
        k = settings.k();
        warmStart = settings.warmStart();
        weights = new ExpertWeights(settings.alpha());
        WorkerPool workers = context.game().workerPool();
        lossPerWorker =
                Stream.generate(lossSupplier).limit(workers.threadCount()).toArray(ExpertLoss[]::new);
        parallelLoop = new AdaptiveParallelLoop(
                workers, (j, worker) -> losses[j] = experts.get(j).learnRound(round, lossPerWorker[worker]));
        startX = context.seat(Seat.X).start();
        startY = context.seat(Seat.Y).start();
        x = Strategy.pure(startX);
        y = Strategy.pure(startY);
        experts.add(new Expert(builder, 1, startX, startY));
        expiryRounds[0] = (double) computeExpiryRound(1, k);
        combineStrategies(Seat.X, x);
        combineStrategies(Seat.Y, y);
    }

    /** Returns E_K(t), the next multiple of the smallest power of K that does not divide t. */
    static long computeExpiryRound(long creationRound, int k) {
        long power = k;
        while (creationRound % power == 0) {
            power *= k;
        }
        return (creationRound / power + 1) * power;
    }

    @Override
    public void play(Strategy playX, Strategy playY) {
        playX.set(x);
        playY.set(y);
    }

    @Override
    public void update(Feedback feedback) {
        round = feedback.round();
        parallelLoop.run(weights.size());
        if (!Vectors.allFinite(losses)) {
            throw new RunFailure("the losses of its " + builder.name() + " experts must be finite, but are "
                    + Arrays.toString(Arrays.copyOf(losses, weights.size())));
        }
        weights.applyLosses(losses, weights.isAdaptive() ? lossPerWorker[0].computeLoss(round, x, y) : 0);
        long nextRound = feedback.age() + 1;
        removeExpired(nextRound);
        addExpert(nextRound);
        combineStrategies(Seat.X, x);
        combineStrategies(Seat.Y, y);
    }

    private void removeExpired(long nextRound) {
        for (int j = weights.size() - 1; j >= 0; j--) {
            if (expiryRounds[j] <= (double) nextRound) {
                weights.removeExpert(j);
                expiryRounds[j] = expiryRounds[weights.size()];
                Collections.swap(experts, j, weights.size());
            }
        }
    }

    private void addExpert(long creationRound) {
        double[] fromX = warmStart && x.isPure() ? x.atom(0) : startX;
        double[] fromY = warmStart && y.isPure() ? y.atom(0) : startY;
        int index = weights.size();
        if (index < experts.size()) {
            experts.get(index).restart(creationRound, fromX, fromY);
        } else {
            experts.add(new Expert(builder, creationRound, fromX, fromY));
            expiryRounds = Arrays.copyOf(expiryRounds, experts.size());
            losses = new double[experts.size()];
        }
        expiryRounds[index] = (double) computeExpiryRound(creationRound, k);
        weights.addExpert(creationRound);
    }

    /** Sets {@code play} to the weighted mean of pure strategies, or to the mixture if any expert's is mixed. */
    private void combineStrategies(Seat seat, Strategy play) {
        boolean pure = true;
        play.clear();
        for (int j = 0; j < weights.size(); j++) {
            pure &= experts.get(j).played(seat).isPure();
        }
        if (pure) {
            play.set(experts.getFirst().played(seat));
            Vectors.scale(weights.getWeight(0), play.atom(0));
            for (int j = 1; j < weights.size(); j++) {
                Vectors.addScaled(
                        weights.getWeight(j), experts.get(j).played(seat).atom(0), play.atom(0));
            }
            return;
        }
        for (int j = 0; j < weights.size(); j++) {
            Strategy expertStrategy = experts.get(j).played(seat);
            for (int i = 0; i < expertStrategy.size(); i++) {
                play.add(expertStrategy.atom(i), weights.getWeight(j) * expertStrategy.weight(i));
            }
        }
    }

    @Override
    public void persist(State state) {
        state.part("weights", weights);
        expiryRounds = state.variableLengthArray("endings", expiryRounds, expiryRounds.length);
        while (experts.size() < expiryRounds.length) {
            experts.add(new Expert(builder, 1, startX, startY));
            losses = new double[experts.size()];
        }
        for (int j = 0; j < experts.size(); j++) {
            state.part("expert-" + j, experts.get(j));
        }
        state.part("x", x);
        state.part("y", y);
    }
}
