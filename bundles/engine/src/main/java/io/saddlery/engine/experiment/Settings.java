package io.saddlery.engine.experiment;

import io.saddlery.api.Param;
import io.saddlery.api.PluginSpec;
import io.saddlery.engine.catalog.Binder;
import io.saddlery.engine.catalog.BoundValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The top-level keys of an experiment, at one point of its sweep. */
public record Settings(
        @Param("the game, as {type: NAME, ...}") PluginSpec game,

        @Param(value = "how many rounds to play; by default all the data, or 1000", min = 1, max = 1e15)
        Optional<Long> rounds,

        @Param(value = "the learners to compare", fallback = "[]")
        List<PluginSpec> learners,

        @Param("what to measure; by default the game's standard metrics")
        Optional<List<PluginSpec>> metrics,

        @Param("what the learners observe; by default the exact game")
        Optional<PluginSpec> feedback,

        @Param(value = "the first seed", fallback = "0") long seed,

        @Param(value = "how many seeds each run is repeated with", fallback = "1", min = 1, max = Sweep.MAX_RUNS)
        int seeds,

        @Param(value = "points on each curve; 1 is the end only", fallback = "50", min = 1, max = 100_000)
        int checkpoints,

        @Param(value = "how the points are spread over the rounds", fallback = "even")
        Spacing spacing,

        @Param("the metric by which each learner's best swept setting is marked")
        Optional<String> best,

        @Param("what tables show over seeds, and 'best' compares; by default the mean")
        Optional<SummaryStatistic> statistic,

        @Param(value = "how many rounds of each run's play are saved; by default up to 10000 in small games", min = 0)
        Optional<Integer> trajectoryLimit) {

    public static final long DEFAULT_ROUNDS = 1000;

    /** The keys that change how results are summarized, and not the runs. */
    public static final List<String> SUMMARY_KEYS = List.of("best", "statistic");

    /** How a metric's values over seeds are reduced to one. */
    public enum SummaryStatistic {
        MEAN,
        MEDIAN
    }

    /** How the checkpoints are distributed over the rounds. */
    public enum Spacing {
        EVEN,
        LOG
    }

    /** Binds the keys. They name no file and no domain, so no plug-in is needed yet. */
    public static BoundValue<Settings> of(Map<String, Object> data) {
        return Binder.PLAIN.bind(Settings.class, data, List.of("sweep"));
    }

    public OptionalLong getRequestedRounds() {
        return rounds.map(OptionalLong::of).orElse(OptionalLong.empty());
    }

    /** Returns the checkpoint rounds: ascending, distinct, and ending at the horizon. */
    public long[] checkpoints(long horizon) {
        long[] rounds = new long[(int) Math.min(checkpoints, horizon)];
        long previous = 0;
        for (int i = 0; i < rounds.length; i++) {
            double fraction = (i + 1.0) / rounds.length;
            double target = spacing == Spacing.EVEN ? horizon * fraction : Math.pow((double) horizon, fraction);
            previous = Math.max(previous + 1, Math.round(target));
            rounds[i] = previous;
        }
        rounds[rounds.length - 1] = horizon;
        return rounds;
    }
}
