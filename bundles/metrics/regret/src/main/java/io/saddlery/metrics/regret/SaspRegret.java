package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;
import java.util.Arrays;
import org.osgi.service.component.annotations.Component;

/** The strongly adaptive saddle point regret of OMMO's section 3.2. */
@Component
public final class SaspRegret implements MetricFactory<SaspRegret.Parameters> {
    public record Parameters(
            @Param(value = "τ, the number of rounds in each window.", fallback = "100", min = 1, max = 100_000_000)
            int window) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "sasp-regret",
                        "Strongly adaptive saddle point regret: the largest regret on the static gap over any window.",
                        Parameters.class)
                .needing(Payoff.KEY, LossSum.X, LossSum.Y, HindsightSolver.KEY)
                .with(Descriptor.Trait.CHECKPOINTS_ONLY, Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Parameters parameters, MetricContext context) {
        requireMemory(parameters.window(), context.checkpoints());
        Comparators comparators = Comparators.createForRegret(context);
        WindowAccumulator windows = context.tally(
                parameters,
                WindowAccumulator.class,
                () -> new WindowAccumulator(context, comparators, parameters.window()));
        return rounds ->
                comparators.widenBounds(rounds, windows.worst[comparators.getIndex(rounds)].computeRegret(rounds));
    }

    private static void requireMemory(int window, long[] checkpoints) {
        double gapCount = Arrays.stream(checkpoints)
                .mapToDouble(rounds -> (double) Math.min(rounds, window))
                .sum();
        MemoryCheck.requireBytes(
                Double.BYTES * gapCount,
                "a window of " + window + " rounds for each of " + checkpoints.length + " checkpoints");
    }

    private static final class WindowAccumulator implements Observer {
        private final Game game;
        private final int window;
        private final WorstWindow[] worst;
        private final AdaptiveParallelLoop parallelLoop;
        private long round;
        private boolean changed;

        WindowAccumulator(MetricContext context, Comparators comparators, int window) {
            this.window = window;
            game = context.game().require(Game.KEY);
            worst = comparators.getPoints().stream()
                    .map(point -> new WorstWindow(context.game(), point, window))
                    .toArray(WorstWindow[]::new);
            parallelLoop = new AdaptiveParallelLoop(
                    context.game().workerPool(),
                    (part, _) -> worst[part].observe(round, context.last(Seat.X), context.last(Seat.Y), changed));
        }

        @Override
        public void observe(long played, Strategy x, Strategy y) {
            round = played;
            changed = round <= window || game.label(round) != game.label(round - window);
            int activeCount = worst.length;
            while (worst[activeCount - 1].getLastRound() < round) {
                activeCount--;
            }
            parallelLoop.run(activeCount);
        }

        @Override
        public void persist(State state) {
            for (int i = 0; i < worst.length; i++) {
                state.part("worst-" + i, worst[i]);
            }
        }
    }
}
