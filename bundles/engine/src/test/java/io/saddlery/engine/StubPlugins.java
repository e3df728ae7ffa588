package io.saddlery.engine;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.Plugin;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.engine.catalog.Catalog;
import io.saddlery.engine.run.Checkpoints;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The smallest plug-ins that exercise the engine, with answers that can be computed by hand. */
final class StubPlugins {
    private StubPlugins() {}

    static Saddlery createEngine(Plugin<?>... more) {
        return Saddlery.of(new Catalog())
                .with(new Interval(), new LinearGameFactory(), new Descent(), new Total())
                .with(more);
    }

    /** The interval from −radius to radius. */
    static final class Interval implements DomainFactory<Interval.IntervalParameters> {
        record IntervalParameters(
                @Param(value = "half its length", fallback = "100", positive = true)
                double radius) {}

        @Override
        public Descriptor<IntervalParameters> descriptor() {
            return Descriptor.of("interval", "An interval.", IntervalParameters.class);
        }

        @Override
        public Domain create(IntervalParameters parameters, Context context) {
            return new Domain() {
                @Override
                public String name() {
                    return "interval";
                }

                @Override
                public int dimension() {
                    return 1;
                }

                @Override
                public double diameter() {
                    return 2 * parameters.radius();
                }

                @Override
                public double[] start() {
                    return new double[1];
                }

                @Override
                public double violation(double[] point) {
                    return Math.max(0, Math.abs(point[0]) - parameters.radius());
                }

                @Override
                public void offer(Offers offers) {
                    offers.share(
                            LinearOracle.KEY, (cost, out) -> out[0] = Math.copySign(parameters.radius(), -cost[0]));
                }
            };
        }
    }

    /** f = slope · (x + 2y). */
    static final class LinearGameFactory implements GameFactory<LinearGameFactory.GameParameters> {
        record GameParameters(
                @Param(value = "x's domain", fallback = "interval")
                Domain x,

                @Param(value = "y's domain", fallback = "interval")
                Domain y,

                @Param(value = "the slope", fallback = "1") double slope,
                @Param("an unused file") Optional<Path> file) {}

        private record LinearGame(Domain x, Domain y, double slope) implements ZeroSumGame {
            @Override
            public double value(long round, double[] x, double[] y) {
                return slope * (x[0] + 2 * y[0]);
            }

            @Override
            public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
                gx[0] = slope;
                gy[0] = 2 * slope;
            }
        }

        @Override
        public Descriptor<GameParameters> descriptor() {
            return Descriptor.of("linear", "A plane.", GameParameters.class);
        }

        @Override
        public Game create(GameParameters parameters, GameContext context) {
            return new LinearGame(parameters.x(), parameters.y(), parameters.slope());
        }
    }

    /** Gradient descent with a fixed step and no projection. */
    static final class Descent implements SeatLearnerFactory<Descent.DescentParameters> {
        record DescentParameters(
                @Param(value = "the step", fallback = "1", positive = true)
                double stepSize) {}

        @Override
        public Descriptor<DescentParameters> descriptor() {
            return Descriptor.of("descent", "Gradient descent.", DescentParameters.class)
                    .needing(LinearOracle.KEY);
        }

        @Override
        public SeatLearner create(DescentParameters parameters, SeatContext context) {
            double[] point = context.start();
            return new SeatLearner() {
                @Override
                public void play(Strategy out) {
                    out.set(point);
                }

                @Override
                public void update(SeatFeedback feedback) {
                    point[0] -= parameters.stepSize() * feedback.gradient()[0];
                }

                @Override
                public void persist(State state) {
                    state.array("point", point);
                }
            };
        }
    }

    /** The payoff at the average play, times the rounds: the total, since the payoff is linear. */
    static final class Total implements MetricFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("total", "The total payoff.");
        }

        @Override
        public boolean isDefaultFor(Capabilities game) {
            return true;
        }

        @Override
        public Metric create(Descriptor.None none, MetricContext context) {
            Payoff payoff = context.game().require(Payoff.KEY);
            return rounds ->
                    Figure.exact(rounds * payoff.expected(1, context.average(Seat.X), context.average(Seat.Y)));
        }
    }

    /** f = x + 2y in every round, with further offers from a script, which take precedence. */
    record ScriptedGame(String name, BiConsumer<GameContext, Offers> script) implements GameFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of(name, "Follows a script.");
        }

        @Override
        public Game create(Descriptor.None none, GameContext context) {
            Domain interval = context.domain("interval", Map.of());
            return new Game() {
                @Override
                public Domain x() {
                    return interval;
                }

                @Override
                public Domain y() {
                    return interval;
                }

                @Override
                public long label(long round) {
                    return 0;
                }

                @Override
                public void offer(Offers offers) {
                    offers.share(Payoff.KEY, new LinearGameFactory.LinearGame(interval, interval, 1));
                    script.accept(context, offers);
                }
            };
        }
    }

    /** Keeps the latest checkpoint. */
    static class MemoryCheckpoints implements Checkpoints {
        private Optional<Map<String, double[]>> state = Optional.empty();

        @Override
        public Optional<Map<String, double[]>> load() {
            return state;
        }

        @Override
        public void save(Stateful run) {
            state = State.save(run);
        }
    }

    /** Plays x = 0, and a y that starts at 0 and that a script may change after each round. */
    record ScriptedLearner(
            String name, Function<LearnerContext, BiConsumer<Long, double[]>> script, Consumer<State> onPersist)
            implements LearnerFactory<Descriptor.None> {
        ScriptedLearner(String name, Function<LearnerContext, BiConsumer<Long, double[]>> script) {
            this(name, script, State::markIncomplete);
        }

        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of(name, "Follows a script.");
        }

        @Override
        public Learner create(Descriptor.None none, LearnerContext context) {
            BiConsumer<Long, double[]> afterRound = script.apply(context);
            double[] point = new double[1];
            return new Learner() {
                @Override
                public void play(Strategy x, Strategy y) {
                    x.set(new double[1]);
                    y.set(point);
                }

                @Override
                public void update(Feedback feedback) {
                    afterRound.accept(feedback.round(), point);
                }

                @Override
                public void persist(State state) {
                    state.array("point", point);
                    onPersist.accept(state);
                }
            };
        }
    }
}
