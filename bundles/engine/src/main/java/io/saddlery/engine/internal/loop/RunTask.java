package io.saddlery.engine.internal.loop;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.failure.InfrastructureException;
import io.saddlery.engine.internal.learner.LearnerConfig;
import io.saddlery.engine.internal.scope.Environment;
import io.saddlery.engine.internal.scope.FailureMessages;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.internal.scope.RunStoppedException;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.engine.run.Timeline;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes one run from binding to its result, which is plain data whether the run finishes, stops, fails or hangs. */
public final class RunTask {
    /** How long a cancelled run may stay inside plug-in code before it is abandoned. */
    private static final Duration UNRESPONSIVE_TIMEOUT = Duration.ofSeconds(3);

    private final RunScope scope;
    private final RunSpec spec;
    /** Set by whichever comes first, the run's own result or its abandonment. */
    private final AtomicBoolean resultClaimed = new AtomicBoolean();

    private volatile @Nullable Run run;
    private volatile @Nullable Thread thread;
    private OptionalLong unresponsiveSince = OptionalLong.empty();

    public RunTask(Environment environment, RunSpec spec) {
        this.scope = new RunScope(environment, spec.seed());
        this.spec = spec;
    }

    public RunScope getScope() {
        return scope;
    }

    public RunSpec getSpec() {
        return spec;
    }

    /**
     * Binds the run ahead of {@link #play}.
     *
     * @return the configuration, or nothing if a plug-in failed, which {@link #play} will then report
     * @throws BadInput if the run's configuration is invalid or needs more than the heap
     */
    public Optional<ResolvedConfig> bind() {
        thread = Thread.currentThread();
        return FailureBoundary.call(
                () -> Optional.of(createRun(Distributor.LOCAL, Optional.empty()).getResolvedConfig()),
                failure -> switch (failure) {
                    case BadInput badInput -> throw badInput;
                    case OutOfMemoryError _ ->
                        throw new BadInput(
                                "this needs more than the heap of "
                                        + (Runtime.getRuntime().maxMemory() >> 20)
                                        + " MB; make it smaller, or raise -Xmx in JAVA_OPTS",
                                failure);
                    default -> Optional.empty();
                });
    }

    /** Binds the run, and returns one of its learner's batch jobs by the index that a {@link Distributor} receives. */
    public BatchRunner.Job createJob(int index) {
        return createRun(Distributor.LOCAL, Optional.empty())
                .getLoop()
                .getServices()
                .getJob(index);
    }

    private Run createRun(Distributor distributor, Optional<Map<String, double[]>> savedState) {
        run = null; // Frees an earlier binding before the new one allocates.
        Run created = new Run(scope, spec, distributor, savedState);
        run = created;
        return created;
    }

    /**
     * Plays the run on the calling thread. Whatever a plug-in throws is reported in the result.
     *
     * @throws InfrastructureException if a checkpoint cannot be saved or the cluster fails
     * @throws CancellationException if {@link #abandonIfUnresponsive} has already returned a result
     */
    public RunResult play(Distributor distributor, Checkpoints checkpoints) {
        thread = Thread.currentThread();
        // The state is released once it is restored, since the run's next checkpoint needs as much heap again.
        AtomicReference<@Nullable Map<String, double[]>> savedState =
                new AtomicReference<>(checkpoints.load().orElse(null));
        boolean needsBinding = savedState.get() != null || !distributor.equals(Distributor.LOCAL);
        RunResult result = FailureBoundary.call(
                () -> {
                    Run bound = needsBinding ? null : run;
                    return playToEnd(
                            bound == null
                                    ? createRun(distributor, Optional.ofNullable(savedState.getAndSet(null)))
                                    : bound,
                            checkpoints);
                },
                this::handleFailure);
        if (resultClaimed.getAndSet(true)) {
            throw new CancellationException("run " + spec.index() + " was abandoned");
        }
        return result;
    }

    private RunResult playToEnd(Run bound, Checkpoints checkpoints) {
        boolean finished = bound.playToEnd(() -> saveCheckpoint(bound, checkpoints));
        long rounds = bound.getLoop().getRound();
        Optional<RunResult.Play> play = rounds > 0 ? Optional.of(bound.summarizePlay(finished)) : Optional.empty();
        return finished
                ? createResult(RunResult.Status.DONE, "", rounds, bound.getCurves(), play)
                : createStoppedResult(play);
    }

    private void saveCheckpoint(Run bound, Checkpoints checkpoints) {
        if (resultClaimed.get()) {
            throw new RunStoppedException();
        }
        try {
            // The inner boundary keeps an UncheckedIOException from a plug-in apart from one from the disk.
            checkpoints.save(new Stateful() {
                @Override
                public void persist(State state) {
                    FailureMessages.callPlugins(scope, "its state could not be saved", () -> {
                        bound.persist(state);
                        return state;
                    });
                }
            });
        } catch (UncheckedIOException e) {
            throw new InfrastructureException(String.valueOf(e.getMessage()), e);
        } catch (RunFailure e) {
            if (!(e.getCause() instanceof OutOfMemoryError)) {
                throw e;
            }
            scope.addNote(
                    "warning: a checkpoint did not fit in the heap, so a resumed run may repeat rounds; raise -Xmx in JAVA_OPTS");
        }
    }

    private RunResult handleFailure(Throwable failure) {
        // Code whose bundle has been removed may fail in any way, and that is not its fault.
        if (failure instanceof RunStoppedException || scope.findRemovedPlugin().isPresent()) {
            return createStoppedResult(Optional.empty());
        }
        String prefix = createIdentity().learner() + " failed " + describeCurrentRound();
        return createUnmeasuredResult(RunResult.Status.FAILED, FailureMessages.format(scope, prefix, failure));
    }

    /**
     * Polled by one other thread after cancellation. Time outside plug-in code, such as that spent writing a large
     * checkpoint, does not count towards the timeout.
     *
     * @return a result that names the plug-in, once the run has been inside plug-in code for the whole timeout
     */
    public Optional<RunResult> abandonIfUnresponsive() {
        Optional<FailureMessages.PluginFrame> origin = Optional.ofNullable(thread)
                .flatMap(owner -> FailureMessages.findPluginFrame(scope, owner.getStackTrace()));
        long now = System.nanoTime();
        unresponsiveSince = origin.isEmpty() ? OptionalLong.empty() : OptionalLong.of(unresponsiveSince.orElse(now));
        if (now - unresponsiveSince.orElse(now) < UNRESPONSIVE_TIMEOUT.toNanos() || resultClaimed.getAndSet(true)) {
            return Optional.empty();
        }
        return origin.map(frame -> createUnmeasuredResult(
                RunResult.Status.INTERRUPTED,
                createIdentity().learner() + " was abandoned " + describeCurrentRound() + ": the " + frame.plugin()
                        + " did not return within " + UNRESPONSIVE_TIMEOUT.toSeconds()
                        + " s of the interrupt " + frame.formatLocation()));
    }

    private long getCurrentRound() {
        return Optional.ofNullable(run).map(Run::getCurrentRound).orElse(0L);
    }

    private String describeCurrentRound() {
        return getCurrentRound() == 0 ? "before round 1" : "in round " + getCurrentRound();
    }

    private RunResult createUnmeasuredResult(RunResult.Status status, String reason) {
        return createResult(status, reason, Math.max(0, getCurrentRound() - 1), Map.of(), Optional.empty());
    }

    private RunResult createStoppedResult(Optional<RunResult.Play> play) {
        Optional<Run> bound = Optional.ofNullable(run);
        long rounds = bound.map(stopped -> stopped.getLoop().getRound()).orElse(0L);
        Optional<PluginEntry> removed = scope.findRemovedPlugin();
        String reason = removed.map(plugin -> " stopped after round " + rounds + ": the " + plugin + " ("
                        + plugin.bundle() + " " + plugin.version() + ") was updated or removed")
                .orElse(" was interrupted after round " + rounds);
        return createResult(
                removed.isPresent() ? RunResult.Status.STOPPED : RunResult.Status.INTERRUPTED,
                createIdentity().learner() + reason,
                rounds,
                bound.map(Run::getCurves).orElse(Map.of()),
                play);
    }

    private RunResult createResult(
            RunResult.Status status,
            String reason,
            long rounds,
            Map<String, Curve> curves,
            Optional<RunResult.Play> play) {
        Optional<Run> bound = Optional.ofNullable(run);
        boolean isMeasured = play.isPresent() || !curves.isEmpty();
        return new RunResult(
                createIdentity(),
                status,
                reason,
                rounds,
                bound.map(Run::getSeconds).orElse(0.0),
                curves,
                bound.filter(_ -> isMeasured).map(Run::getTimeline).orElse(Timeline.EMPTY),
                play,
                bound.map(played -> played.getLoop().getServices().getCosts()).orElse(Map.of()),
                scope.getNotes(),
                scope.getBundleVersions());
    }

    private RunResult.Identity createIdentity() {
        Run bound = run;
        if (bound == null) {
            String name =
                    guessName(spec.settings().learners().get(spec.learner()).config());
            return new RunResult.Identity(
                    spec.index(),
                    OptionalInt.of(spec.learner()),
                    name,
                    name,
                    Map.of(),
                    spec.sweep(),
                    spec.seed(),
                    false);
        }
        LearnerConfig learner = bound.getLoop().getLearnerConfig();
        return new RunResult.Identity(
                spec.index(),
                OptionalInt.of(spec.learner()),
                learner.getName(),
                learner.getLabel(),
                learner.getParameters(),
                spec.sweep(),
                spec.seed(),
                learner.isClairvoyant());
    }

    /** Names a learner that could not be bound, from its item in the experiment. */
    private static String guessName(@Nullable Object item) {
        return switch (item) {
            case Map<?, ?> map when map.containsKey("type") -> String.valueOf(map.get("type"));
            case Map<?, ?> pair -> guessName(pair.get("x")) + " vs " + guessName(pair.get("y"));
            case null, default -> String.valueOf(item);
        };
    }
}
