package io.saddlery.conformance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Plugin;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Adversary;
import io.saddlery.engine.Plan;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.RunResult;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Checks a learner, a metric, a feedback model or an adaptive game by running it. */
final class RunChecks {
    static final String REPRODUCIBLE_CHECK = "same seed, same result";
    private static final String RESUME_CHECK = "resumes from saved state";
    private static final String LOOK_AHEAD_CHECK = "does not look ahead";
    private static final String HORIZON_CHECK = "a curve's point is the metric at that horizon";
    private static final int SWITCH_ROUND = 12;

    private final TestRun run;
    private final FindingCollector findings;

    private RunChecks(TestRun run, FindingCollector findings) {
        this.run = run;
        this.findings = findings;
    }

    static void checkAll(TestRun run, PluginEntry plugin, FindingCollector findings) {
        RunChecks checks = new RunChecks(run, findings);
        boolean isLearner = plugin.kind() == Kind.LEARNER;
        RunResult baseline = run.plan().execute().getFirst();
        if (baseline.reason().contains("read-only")) {
            // The engine itself fails a run that modifies a played strategy. A proxy can also name the argument.
            if (isLearner) {
                checks.checkThroughProxies(plugin);
            }
            findings.fail(Assertions.UNMODIFIED_CHECK, baseline.reason());
            return;
        }
        String completionCheck = switch (plugin.kind()) {
            case LEARNER -> "plays inside the domain";
            case FEEDBACK -> "gives finite observations and valid actions";
            default -> "gives values within their bounds";
        };
        findings.check(completionCheck, () -> {
            TestRun.assertDone(baseline);
            baseline.curves().values().forEach(curve -> curve.figures().forEach(RunChecks::assertWithinBounds));
        });
        if (baseline.status() != RunResult.Status.DONE) {
            return;
        }
        findings.check(
                REPRODUCIBLE_CHECK,
                () -> assertSameResult(
                        baseline, TestRun.execute(run.plan(TestRun.ROUNDS, 2)), "a second run, on two threads,"));
        if (isLearner) {
            checks.checkThroughProxies(plugin);
            checks.checkLookAhead(plugin);
        } else if (plugin.kind() == Kind.FEEDBACK) {
            checks.checkLookAhead(plugin);
        } else {
            checks.checkMetric(plugin, baseline);
        }
        checks.checkResume(baseline);
        checks.checkAllocation(plugin);
    }

    /** Only a game that reacts to the play has state to resume from. */
    static void checkAdaptiveGame(TestRun run, FindingCollector findings) {
        if (run.createGame().has(Adversary.KEY)) {
            new RunChecks(run, findings).checkResume(TestRun.execute(run.plan()));
        }
    }

    private static void assertWithinBounds(Figure figure) {
        Assertions.assertAtMost("a lower bound", figure.lower(), "its value", figure.value(), 0);
        Assertions.assertAtMost("a value", figure.value(), "its upper bound", figure.upper(), 0);
    }

    private static void assertSameResult(RunResult expected, RunResult actual, String name) {
        Assertions.assertTrue(hasSamePlay(expected, actual), name + " played differently");
        Assertions.assertTrue(expected.metrics().equals(actual.metrics()), name + " gave other metric values");
    }

    private static boolean hasSamePlay(RunResult a, RunResult b) {
        return a.metric(ChecksumMetric.NAME).equals(b.metric(ChecksumMetric.NAME))
                && Stream.of(Seat.values())
                        .allMatch(seat ->
                                Arrays.equals(a.average().get(seat), b.average().get(seat)));
    }

    private void checkThroughProxies(PluginEntry plugin) {
        List<Plugin<?>> proxies = LearnerProxy.createAll(plugin.plugin(), 1);
        List<Plugin<?>> repeatingProxies = LearnerProxy.createAll(plugin.plugin(), 2);
        for (int i = 0; i < proxies.size(); i++) {
            TestRun once = run.withLearner(proxies.get(i));
            TestRun twice = run.withLearner(repeatingProxies.get(i));
            if (i > 0 && !once.isAccepted()) {
                continue;
            }
            findings.check(Assertions.UNMODIFIED_CHECK, () -> {
                RunResult expected = once.plan(SWITCH_ROUND + 1, 1).execute().getFirst();
                Assertions.assertTrue(
                        expected.status() == RunResult.Status.DONE,
                        expected.reason().replace(LearnerProxy.NAME, plugin.name()));
                findings.check(
                        "playing changes nothing",
                        () -> Assertions.assertTrue(
                                hasSamePlay(expected, executeShortRun(twice)),
                                "calling play twice in a round changed the play; learn and draw samples in update"));
            });
        }
    }

    private void checkLookAhead(PluginEntry plugin) {
        if (plugin.hasTrait(Descriptor.Trait.CLAIRVOYANT)) {
            findings.skip(LOOK_AHEAD_CHECK, "it declares itself clairvoyant");
        } else if (run.usesReferenceGame()) {
            TestRun switched = run.withGameParameter("switch-round", SWITCH_ROUND);
            findings.check(
                    LOOK_AHEAD_CHECK,
                    () -> Assertions.assertTrue(
                            hasSamePlay(executeShortRun(run), executeShortRun(switched)),
                            "changing the rounds after " + SWITCH_ROUND
                                    + " changed the play before they were revealed"));
        } else {
            findings.skip(LOOK_AHEAD_CHECK, "it runs on no game whose later rounds the suite can change");
        }
    }

    /** Plays up to the first round after the switch, which keeps the checks of expensive learners short. */
    private static RunResult executeShortRun(TestRun run) {
        return TestRun.execute(run.plan(SWITCH_ROUND + 1, 1));
    }

    private void checkMetric(PluginEntry plugin, RunResult baseline) {
        findings.check(
                Assertions.UNMODIFIED_CHECK,
                () -> Assertions.assertTrue(
                        hasSamePlay(
                                baseline,
                                TestRun.execute(TestRun.ofGame(run.saddlery(), run.directory(), run.game())
                                        .plan())),
                        "the recorded play differs from that of a run without this metric; strategies are read-only"));
        Curve curve = baseline.curve(plugin.name());
        long horizon = curve.rounds()[0];
        if (!run.hasSamePrefix(horizon)) {
            findings.skip(HORIZON_CHECK, "the game's rounds depend on the horizon");
            return;
        }
        findings.check(HORIZON_CHECK, () -> {
            Figure actual = curve.figures().getFirst();
            Figure expected = TestRun.execute(run.plan(horizon, 1)).metric(plugin.name());
            double tolerance = actual.certified()
                    ? actual.upper() - actual.lower() + expected.upper() - expected.lower()
                    : 0.05 * Math.abs(expected.value());
            if (!(Math.abs(actual.value() - expected.value()) <= tolerance)) {
                Assertions.assertClose(
                        "the curve at round " + horizon, actual.value(), "a run of that length", expected.value(), 1);
            }
        });
    }

    /** Interrupts a run twice, so that state is also saved by an object that was itself restored. */
    private void checkResume(RunResult baseline) {
        MemoryCheckpoints checkpoints = new MemoryCheckpoints();
        FindingCollector attempt = new FindingCollector();
        attempt.check(RESUME_CHECK, () -> {
            for (long stopRound : new long[] {1, baseline.rounds() * 2 / 3}) {
                Control control = new Control();
                Plan plan = run.plan(TestRun.ROUNDS, 1, 2, control, round -> {
                    if (round == stopRound) {
                        control.cancel();
                    }
                });
                RunResult stopped = checkpoints.play(plan);
                Assertions.assertTrue(stopped.status() != RunResult.Status.FAILED, stopped.reason());
            }
            assertSameResult(
                    baseline,
                    TestRun.assertDone(checkpoints.play(run.plan())),
                    "a resumed run (does persist omit a field?)");
        });
        Finding finding = attempt.toList().getFirst();
        if (finding.verdict() == Finding.Verdict.FAILED) {
            findings.fail(RESUME_CHECK, finding.detail());
        } else if (checkpoints.load().isEmpty()) {
            findings.skip(RESUME_CHECK, "it has no persist method, so it is resumed by replay");
        } else {
            findings.addAll(attempt);
        }
    }

    /** Only the first setting counts, because in others the game's own sums may have to store their rounds. */
    private void checkAllocation(PluginEntry plugin) {
        if (plugin.hasTrait(Descriptor.Trait.ALLOCATES)) {
            findings.skip(AllocationMeter.CHECK, "it declares that it allocates");
        } else if (!findings.contains(AllocationMeter.CHECK)) {
            findings.check(AllocationMeter.CHECK, () -> {
                AllocationMeter meter = new AllocationMeter();
                Control control = new Control();
                Plan plan = run.plan(1_000_000, 1, 1, control, _ -> {
                    if (meter.recordCall()) {
                        control.cancel();
                    }
                });
                RunResult result = plan.execute().getFirst();
                Assertions.assertTrue(result.status() != RunResult.Status.FAILED, result.reason());
                meter.assertNoAllocation();
            });
        }
    }
}
