package io.saddlery.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.Plugin;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.RunResult;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No plug-in can make the engine report a wrong metric or an inapplicable bound. */
class CertificationTest {
    private static final String TEN_ROUNDS = "rounds: 10\ncheckpoints: 1\n";

    private record ScriptedMetric(String name, Function<MetricContext, Metric> script)
            implements MetricFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of(name, "Follows a script.");
        }

        @Override
        public Metric create(Descriptor.None none, MetricContext context) {
            return script.apply(context);
        }
    }

    private record MutatingLearner(Consumer<Feedback> mutation) implements LearnerFactory<Descriptor.None>, Learner {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("mutating", "Writes to its feedback.");
        }

        @Override
        public Learner create(Descriptor.None none, LearnerContext context) {
            return this;
        }

        @Override
        public void play(Strategy x, Strategy y) {
            x.set(new double[] {1});
            y.set(new double[] {2});
        }

        @Override
        public void update(Feedback feedback) {
            mutation.accept(feedback);
        }
    }

    private record ScriptedAdversary(boolean seesCurrentPlay) implements Adversary {
        @Override
        public void observe(long round, Strategy x, Strategy y) {}
    }

    /** A solver whose saddle point of the first n rounds is (point, point). */
    private static void offerSolver(Offers offers, Supplier<Double> point) {
        offers.share(
                SaddleSolver.KEY,
                (_, _) -> new Solution(
                        Strategy.pure(point.get()), Strategy.pure(point.get()), Figure.exact(0), Solution.Stop.GAP));
    }

    private static ScriptedMetric createSaddleMetric(String name, double increment) {
        return new ScriptedMetric(name, context -> {
            HindsightSolver hindsight = context.game().require(HindsightSolver.KEY);
            return rounds -> {
                double[] point = hindsight.solveFirstRounds(rounds).x().atom(0);
                point[0] += increment;
                return Figure.exact(point[0]);
            };
        });
    }

    private static void assertFailsAsReadOnly(Plugin<?> plugin, String yaml) {
        RunResult run = StubPlugins.createEngine(plugin).run(TEN_ROUNDS + yaml).getFirst();
        assertThat(run.status()).isEqualTo(RunResult.Status.FAILED);
        assertThat(run.reason()).contains("read-only");
        assertThat(run.curves()).isEmpty();
    }

    @Test
    void failsALearnerThatWritesToThePlay() {
        String yaml = "game: linear\nlearners: mutating";
        assertFailsAsReadOnly(
                new MutatingLearner(feedback -> feedback.played(Seat.Y).atom(0)[0] = 3), yaml);
        assertFailsAsReadOnly(
                new MutatingLearner(feedback -> feedback.played(Seat.X).add(new double[1], 0)), yaml);
    }

    @Test
    void ignoresAWriteToTheGradient() {
        Saddlery saddlery = StubPlugins.createEngine(new MutatingLearner(feedback -> feedback.gradient(Seat.X)[0] = 9));
        assertThat(saddlery.run(TEN_ROUNDS + "game: linear\nlearners: mutating")
                        .getFirst()
                        .metric("total")
                        .value())
                .isEqualTo(10 * (1 + 2 * 2));
    }

    @Test
    void failsAMetricThatWritesToThePlay() {
        String yaml = "game: linear\nlearners: descent\nmetrics: [mutating, total]";
        assertFailsAsReadOnly(
                new ScriptedMetric(
                        "mutating",
                        context -> _ -> Figure.exact(context.last(Seat.X).atom(0)[0]++)),
                yaml);
        assertFailsAsReadOnly(
                new ScriptedMetric("mutating", context -> {
                    context.tally(Observer.class, () -> (_, x, _) -> x.atom(0)[0]++);
                    return _ -> Figure.exact(0);
                }),
                yaml);
    }

    @Test
    void failsAGameThatWritesToItsArguments() {
        String yaml = "game: mutating\nlearners: descent";
        assertFailsAsReadOnly(
                new StubPlugins.ScriptedGame(
                        "mutating", (_, offers) -> offers.share(Operator.KEY, (_, x, _, _, _) -> x[0]++)),
                yaml);
        // This payoff is evaluated only on copies of the play.
        assertFailsAsReadOnly(
                new StubPlugins.ScriptedGame(
                        "mutating",
                        (_, offers) -> offers.share(Payoff.KEY, new Payoff() {
                            @Override
                            public double value(long round, double[] x, double[] y) {
                                return x[0]++;
                            }

                            @Override
                            public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {}
                        })),
                yaml);
    }

    @Test
    void givesEachMetricItsOwnCopyOfTheSaddlePoint() {
        Saddlery saddlery = StubPlugins.createEngine(
                new StubPlugins.ScriptedGame("solved", (_, offers) -> offerSolver(offers, () -> 7.0)),
                createSaddleMetric("writer", 1),
                createSaddleMetric("reader", 0));
        assertThat(saddlery.run(TEN_ROUNDS + "game: solved\nlearners: descent\nmetrics: [writer, reader]\nseeds: 2"))
                .extracting(run -> run.metric("reader").value())
                .containsExactly(7.0, 7.0);
    }

    @Test
    void doesNotShareASaddlePointThatTurnsOutToDependOnTheSeed() {
        Saddlery saddlery = StubPlugins.createEngine(
                new StubPlugins.ScriptedGame(
                        "lazy",
                        (context, offers) -> offerSolver(
                                offers, () -> context.random("point").nextDouble())),
                createSaddleMetric("reader", 0));
        assertThat(saddlery.threads(1).run(TEN_ROUNDS + "game: lazy\nlearners: descent\nmetrics: [reader]\nseeds: 3"))
                .hasSize(3)
                .allSatisfy(run -> assertThat(run.metric("reader").value())
                        .isEqualTo(new RandomStream(run.identity().seed())
                                .child("game")
                                .child("point")
                                .nextDouble()));
    }

    @ParameterizedTest
    @CsvSource({"false, false, true", "false, true, true", "true, false, true", "true, true, false"})
    void dropsOnlyARandomizedBoundAgainstAGameThatSeesTheCurrentPlay(
            boolean randomized, boolean seesCurrentPlay, boolean shown) {
        Saddlery saddlery = StubPlugins.createEngine(
                new StubPlugins.ScriptedGame(
                        "adaptive", (_, offers) -> offers.share(Adversary.KEY, new ScriptedAdversary(seesCurrentPlay))),
                new StubPlugins.ScriptedLearner("bounded", context -> {
                    context.guarantee("total", "a theorem", _ -> 1);
                    if (randomized) {
                        context.random("noise");
                    }
                    return (_, _) -> {};
                }));
        Curve curve = saddlery.run(TEN_ROUNDS + "game: adaptive\nlearners: bounded")
                .getFirst()
                .curve("total");
        assertThat(curve.bound().isPresent()).isEqualTo(shown);
    }
}
