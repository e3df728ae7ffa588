package io.saddlery.engine.internal.loop;

import io.saddlery.api.BadInput;
import io.saddlery.api.ResultTable;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.metric.Observer;
import io.saddlery.api.metric.RunRecorder;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.metric.AverageStrategy;
import io.saddlery.engine.internal.metric.MetricSet;
import io.saddlery.engine.internal.metric.TimelineRecorder;
import io.saddlery.engine.internal.metric.TrajectoryRecorder;
import io.saddlery.engine.internal.metric.TrajectorySampler;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.engine.run.Timeline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One run, bound to its plug-ins. It plays to each checkpoint and measures the metrics there. */
final class Run implements Stateful {
    private static final String GAME_STATE_PREFIX = "match/game/";

    private final RunScope scope;
    private final GameInstance game;
    private final RunHindsight hindsight;
    private final RoundLoop loop;
    private final long[] checkpoints;
    private final TrajectorySampler sampler;
    private final TrajectoryRecorder trajectory;
    private final TimelineRecorder timeline = new TimelineRecorder();
    private final Optional<RunRecorder> recorder;
    private final MetricSet metrics;
    private double earlierSeconds;
    private long startNanos = System.nanoTime();
    private int measuredCount;
    private boolean insidePlay;

    /** Binds the game, learner and metrics, and restores {@code savedState}. Throws {@link BadInput} before round 1. */
    Run(RunScope scope, RunSpec spec, Distributor distributor, Optional<Map<String, double[]>> savedState) {
        this.scope = scope;
        Settings settings = spec.settings();
        game = new GameInstance(scope, settings);
        if (savedState.isPresent() && !game.isAdaptive()) {
            game.restoreEarly(extractGameState(savedState.get()));
        }
        long horizon = game.getHorizon().orElseThrow();
        RunHindsight solver = new RunHindsight(
                game,
                () -> new RoundLoop(new GameInstance(scope, settings), settings, spec.learner(), Distributor.LOCAL));
        hindsight = solver;
        game.getCapabilities()
                .derive(HindsightSolver.KEY, _ -> solver.isAvailable() ? Optional.of(solver) : Optional.empty());
        long learnerStartNanos = System.nanoTime();
        loop = new RoundLoop(game, settings, spec.learner(), distributor);
        timeline.addNanos(System.nanoTime() - learnerStartNanos);
        checkpoints = settings.checkpoints(horizon);
        sampler = new TrajectorySampler(game.getGame(), horizon);
        trajectory = new TrajectoryRecorder(game.getGame(), spec, horizon);
        recorder = game.getCapabilities().find(RunRecorder.KEY);
        // The state of each observer is stored under its index, so this order is a stored format.
        List<Observer> otherObservers = new ArrayList<>(List.of(sampler));
        recorder.ifPresent(otherObservers::add);
        otherObservers.add(trajectory);
        metrics = new MetricSet(
                game, loop.getServices(), Both.of(loop::getStrategy), settings, checkpoints, otherObservers);
        earlierSeconds = getSeconds();
        savedState.ifPresent(state -> State.restore(this, state));
    }

    private static Map<String, double[]> extractGameState(Map<String, double[]> state) {
        return state.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(GAME_STATE_PREFIX))
                .collect(Collectors.toMap(
                        entry -> entry.getKey().substring(GAME_STATE_PREFIX.length()), Map.Entry::getValue));
    }

    /** Plays until the horizon and returns true, or until the run must stop and returns false. */
    boolean playToEnd(Runnable saveCheckpoint) {
        startNanos = System.nanoTime();
        loop.getGradientCounter().setOwnerThread();
        ProgressReporter progress = new ProgressReporter(scope.getEnvironment().control(), saveCheckpoint);
        try {
            while (measuredCount < checkpoints.length) {
                if (loop.getRound() == checkpoints[measuredCount]) {
                    timeline.addReading(
                            loop.getRound(), loop.getGradientCounter().getCount());
                    metrics.measureAll(loop.getRound());
                    verifyMeasurement();
                    measuredCount++;
                } else if (scope.mustStop()) {
                    saveCheckpoint.run();
                    if (loop.getRound() > 0) {
                        timeline.addReading(
                                loop.getRound(), loop.getGradientCounter().getCount());
                        metrics.measureAtStop(loop.getRound());
                        verifyMeasurement();
                    }
                    break;
                } else {
                    playUntil(Math.min(checkpoints[measuredCount], loop.getRound() + progress.getRoundsPerTick()));
                    progress.tick(loop.getRound());
                }
            }
            if (loop.getRound() > 0) {
                game.verifyPayoffIsReadOnly(loop.getRound(), loop.getStrategy(Seat.X), loop.getStrategy(Seat.Y));
            }
            return measuredCount == checkpoints.length;
        } finally {
            progress.reportRound(getHorizon());
        }
    }

    private void playUntil(long lastRound) {
        Strategy x = loop.getStrategy(Seat.X);
        Strategy y = loop.getStrategy(Seat.Y);
        long playStartNanos = System.nanoTime();
        while (loop.getRound() < lastRound && !scope.mustStop()) {
            insidePlay = true;
            loop.play();
            insidePlay = false;
            loop.reveal();
            loop.update();
            metrics.observe(loop.getRound(), x, y);
            loop.verifyStrategiesUnchanged();
        }
        timeline.addNanos(System.nanoTime() - playStartNanos);
    }

    private void verifyMeasurement() {
        loop.verifyStrategiesUnchanged();
        hindsight.verifyReplay(loop);
    }

    /** Summarizes the play as plain data. The game describes the average strategies only if the run has finished. */
    RunResult.Play summarizePlay(boolean finished) {
        Both<AverageStrategy> averages = Both.of(metrics::getAverage);
        Both<double[]> last = Both.of(seat -> loop.getStrategy(seat).mean());
        Both<Strategy> average = Both.of(seat -> averages.get(seat).toStrategy());
        Map<String, Object> details = new LinkedHashMap<>();
        List<ResultTable> tables = new ArrayList<>();
        // A recorder reports what was held, which the average strategy never was.
        if (recorder.isPresent()) {
            loop.play();
            details.putAll(recorder.get().buildDetails(loop.getStrategy(Seat.X), loop.getStrategy(Seat.Y)));
            tables.addAll(recorder.get().buildTables(loop.getStrategy(Seat.X), loop.getStrategy(Seat.Y)));
        } else if (finished) {
            details.putAll(game.buildDetails(average.x(), average.y()));
        }
        trajectory.toTable().ifPresent(tables::add);
        if (finished) {
            trajectory.describeTruncation(loop.getRound()).ifPresent(scope::addNote);
        }
        return new RunResult.Play(
                last,
                Both.of(seat -> averages.get(seat).computeMean()),
                averages.x().isMixed() || averages.y().isMixed() ? Optional.of(average) : Optional.empty(),
                hindsight
                        .findSolved(loop.getRound())
                        .map(saddle -> new Both<>(saddle.x().mean(), saddle.y().mean())),
                Both.of(seat -> List.copyOf(game.getGame().domain(seat).labels())),
                trajectory.buildTrail(sampler.getRows()),
                details,
                tables);
    }

    ResolvedConfig getResolvedConfig() {
        return new ResolvedConfig(
                game.getConfig(),
                getHorizon(),
                loop.getLearnerConfig().toConfig(),
                metrics.getConfigs(),
                loop.getFeedbackConfig());
    }

    RoundLoop getLoop() {
        return loop;
    }

    Map<String, Curve> getCurves() {
        return metrics.getCurves();
    }

    Timeline getTimeline() {
        return timeline.toTimeline();
    }

    /** Returns the round in progress, from 1, or the last one played if the run is between rounds. */
    long getCurrentRound() {
        return loop.getRound() + (insidePlay ? 1 : 0);
    }

    private long getHorizon() {
        return checkpoints[checkpoints.length - 1];
    }

    /** Returns the time spent binding and playing, including that before a resume. */
    double getSeconds() {
        return earlierSeconds + (System.nanoTime() - startNanos) * 1e-9;
    }

    @Override
    public void persist(State state) {
        double seconds = state.number("seconds", getSeconds());
        earlierSeconds = state.isRestoring() ? earlierSeconds + seconds : earlierSeconds;
        measuredCount = state.count("measured", measuredCount);
        state.part("match", loop);
        state.part("scoreboard", metrics);
        state.part("timeline", timeline);
        state.part("gradient-calls", loop.getGradientCounter());
    }
}
