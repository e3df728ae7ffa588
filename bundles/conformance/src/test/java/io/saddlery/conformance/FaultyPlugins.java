package io.saddlery.conformance;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.Oracle;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.curvature.LowRankMonotone;
import io.saddlery.api.curvature.TwoSidedPl;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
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
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** Plug-ins of each kind, each of which is correct unless a fault is selected by name. */
final class FaultyPlugins {
    private static final AtomicReference<double[]> ALLOCATION_SINK = new AtomicReference<>();
    private static final AtomicInteger INSTANCE_COUNT = new AtomicInteger();

    private FaultyPlugins() {}

    private static void allocateIf(String fault) {
        if (fault.equals("allocates")) {
            ALLOCATION_SINK.set(new double[4]);
        }
    }

    record FaultyLearner(String fault) implements SeatLearnerFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of(fault, "Projected gradient descent.");
        }

        @Override
        public SeatLearner create(Descriptor.None none, SeatContext context) {
            if (fault.equals("rejects")) {
                throw new BadInput("every game is rejected");
            }
            Projection projection = context.oracles().require(Projection.KEY);
            Payoff unguarded = (Payoff) context.game().require(Game.KEY);
            double[] point = context.start();
            double[] other =
                    context.game().require(Game.KEY).start(context.seat().other());
            double step = fault.equals("unseeded") ? 1.0 / INSTANCE_COUNT.incrementAndGet() : 0.01;
            RandomStream random = context.random("step");
            return new SeatLearner() {
                private int updateCount;

                @Override
                public void play(Strategy out) {
                    if (fault.equals("moves-in-play")) {
                        point[0] += step;
                        projection.project(point);
                    }
                    out.set(point);
                }

                @Override
                public void update(SeatFeedback feedback) {
                    allocateIf(fault);
                    Vectors.addScaled(-step, feedback.gradient(), point);
                    switch (fault) {
                        case "writes-gradient" -> feedback.gradient()[0] = 0;
                        case "writes-opponent" -> feedback.opponent().atom(0)[0] = 0.125;
                        case "omits-counter" -> point[0] += step / ++updateCount;
                        case "draws" -> point[0] += step * random.nextGaussian();
                        default -> {}
                    }
                    if (fault.equals("looks-ahead") && context.seat() == Seat.X) {
                        point[0] += step * unguarded.value(feedback.round() + 1, point, other);
                    }
                    if (!fault.equals("unprojected")) {
                        projection.project(point);
                    }
                }

                @Override
                public void persist(State state) {
                    state.array("point", fault.equals("omits-state") ? point.clone() : point);
                }
            };
        }
    }

    /** Plays the start for both players. */
    record FaultyJointLearner(String fault) implements LearnerFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("faulty", "Plays the start.");
        }

        @Override
        public Learner create(Descriptor.None none, LearnerContext context) {
            double[] startX = context.seat(Seat.X).start();
            double[] startY = context.seat(Seat.Y).start();
            return new Learner() {
                @Override
                public void play(Strategy x, Strategy y) {
                    x.set(startX);
                    y.set(startY);
                }

                @Override
                public void update(Feedback feedback) {
                    switch (fault) {
                        case "writes-gradient" -> feedback.gradient(Seat.Y)[0] *= 0.5;
                        case "writes-play" -> feedback.played(Seat.X).atom(0)[0] += 0.01;
                        default -> {}
                    }
                }
            };
        }
    }

    /** f = xy + x·Σ x_s over the rounds s so far. */
    private static final class AdaptiveGame implements ZeroSumGame, Adversary {
        private final Domain interval;
        private final String fault;
        private double playSum;

        AdaptiveGame(Domain interval, String fault) {
            this.interval = interval;
            this.fault = fault;
        }

        @Override
        public Domain x() {
            return interval;
        }

        @Override
        public Domain y() {
            return interval;
        }

        @Override
        public boolean seesCurrentPlay() {
            return true;
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            playSum += x.atom(0)[0];
        }

        @Override
        public double value(long round, double[] x, double[] y) {
            return x[0] * (y[0] + playSum);
        }

        @Override
        public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
            gx[0] = y[0] + playSum;
            gy[0] = x[0];
        }

        @Override
        public void offer(Offers offers) {
            offers.share(Payoff.KEY, this);
            offers.share(Adversary.KEY, this);
        }

        @Override
        public void persist(State state) {
            if (!fault.equals("adaptive-omits-state")) {
                playSum = state.number("sum", playSum);
            }
        }
    }

    /** f = c·x²/2 + xy − y²/2 + x/t on the square from −1 to 1, with c = 1. */
    record FaultyGame(String fault) implements GameFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("faulty", "A quadratic.");
        }

        @Override
        public Game create(Descriptor.None none, GameContext context) {
            Domain interval = context.domain("box", Map.of("dimension", 1, "lower", -1, "upper", 1));
            if (fault.startsWith("adaptive")) {
                return new AdaptiveGame(interval, fault);
            }
            return new SquareGame(
                    interval,
                    interval,
                    fault,
                    fault.equals("concave") ? -3 : fault.equals("unseeded") ? INSTANCE_COUNT.incrementAndGet() : 1);
        }
    }

    private record SquareGame(Domain x, Domain y, String fault, double curvature) implements ZeroSumGame {
        @Override
        public long label(long round) {
            return fault.equals("label") ? 0 : round;
        }

        @Override
        public double value(long round, double[] x, double[] y) {
            allocateIf(fault);
            return curvature * x[0] * x[0] / 2 + x[0] * y[0] - y[0] * y[0] / 2 + x[0] / round;
        }

        @Override
        public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
            gx[0] = curvature * x[0] + y[0] + 1.0 / round;
            gy[0] = (x[0] - y[0]) * (fault.equals("gradient") ? 1.001 : 1);
            if (fault.equals("writes-point")) {
                x[0] = 0;
            }
        }

        @Override
        public void offer(Offers offers) {
            offers.share(Payoff.KEY, this);
            offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
            offers.share(Property.MONOTONE, Property.HOLDS);
            offers.share(StronglyConvex.KEY, new StronglyConvex(fault.equals("lambda") ? 1.01 : 1));
            offers.share(ExpConcave.KEY, new ExpConcave(fault.equals("alpha") ? 2 : 1.0 / 9));
            offers.share(TwoSidedPl.KEY, new TwoSidedPl(1, fault.equals("mu") ? 1.5 : 1));
            offers.share(
                    LowRankMonotone.KEY, new LowRankMonotone(new int[] {1, 1}, fault.equals("low-rank") ? 5 : 1.0 / 9));
            offers.share(Lipschitz.KEY, new Lipschitz(fault.equals("lipschitz") ? 1 : 4));
            offers.share(Smooth.KEY, new Smooth(fault.equals("smooth") ? 1.4 : Math.sqrt(2), 1));
            Map.of("bilinear", Property.BILINEAR, "separable", Property.SEPARABLE)
                    .forEach((name, key) -> {
                        if (fault.equals(name)) {
                            offers.share(key, Property.HOLDS);
                        }
                    });
            if (fault.equals("sum")) {
                offers.supply(RoundSum.KEY, () -> new RoundSum() {
                    @Override
                    public void add(long round, double weight) {}

                    @Override
                    public void clear() {}

                    @Override
                    public Game total() {
                        return SquareGame.this;
                    }
                });
            }
        }
    }

    /** The square from −1 to 1. */
    record FaultyDomain(String fault) implements DomainFactory<Descriptor.None>, Domain {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of(name(), "A square.");
        }

        @Override
        public Domain create(Descriptor.None none, Context context) {
            return this;
        }

        @Override
        public String name() {
            return "square";
        }

        @Override
        public int dimension() {
            return 2;
        }

        @Override
        public double diameter() {
            return fault.equals("diameter") ? 2 : Math.sqrt(8);
        }

        @Override
        public double[] start() {
            return new double[2];
        }

        @Override
        public double violation(double[] point) {
            return Math.max(0, Math.max(Math.abs(point[0]), Math.abs(point[1])) - 1);
        }

        @Override
        public void offer(Offers offers) {
            offers.share(LinearOracle.KEY, (cost, out) -> {
                allocateIf(fault);
                out[0] = cost[0] > 0 ? -1 : 1;
                out[1] = cost[1] > (fault.equals("linear") ? 0.5 : 0) ? -1 : 1;
                switch (fault) {
                    case "tie" -> out[0] *= cost[0] == cost[1] ? -1 : 1;
                    case "absolute-tolerance" -> out[0] = cost[0] > 1e-12 ? -1 : 1;
                    case "writes-cost" -> cost[0] = 0;
                    default -> {}
                }
            });
            offers.share(Projection.KEY, point -> {
                double shrink = fault.equals("projection") ? 1 + violation(point) : 1;
                for (int i = 0; i < 2; i++) {
                    point[i] = Math.clamp(point[i] / shrink, -1, 1);
                }
            });
            if (fault.equals("quadratic")) {
                offers.share(QuadraticOracle.KEY, (hessian, linear, point) -> true);
            }
        }
    }

    /** Returns the start as its answer: correctly as an estimate, or falsely as certified. */
    record FaultyOracle(String fault) implements Oracle {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("lazy", "Stays at the start.");
        }

        @Override
        public List<Rule<?>> rules() {
            return List.of(
                    new Rule<>(
                            BestResponse.KEY,
                            Rule.LAST_RESORT,
                            subject -> subject.find(Loss.KEY).map(this::createResponse)),
                    new Rule<>(
                            MatrixSolver.KEY,
                            Rule.LAST_RESORT,
                            _ -> Optional.of((payoffs, _, _) -> new Solution(
                                    Strategy.pure(Vectors.filled(payoffs.rows(), 1.0 / payoffs.rows())),
                                    Strategy.pure(Vectors.filled(payoffs.columns(), 1.0 / payoffs.columns())),
                                    fault.equals("matrix") ? Figure.exact(0) : Figure.estimate(0),
                                    Solution.Stop.STALLED))),
                    new Rule<>(
                            SaddleSolver.KEY,
                            Rule.LAST_RESORT,
                            subject -> subject.find(Game.KEY).map(game -> (round, goal) -> {
                                Strategy x = Strategy.pure(game.start(Seat.X));
                                Strategy y = Strategy.pure(game.start(Seat.Y));
                                double value = subject.require(Payoff.KEY).expected(round, x, y);
                                return new Solution(
                                        x,
                                        y,
                                        fault.equals("solver") ? Figure.exact(value) : Figure.estimate(value),
                                        Solution.Stop.STALLED);
                            })));
        }

        private BestResponse createResponse(Loss loss) {
            return new BestResponse() {
                private double last;

                @Override
                public double minimise(double[] linear, double[] point) {
                    last = loss.value(point);
                    return last;
                }

                @Override
                public double lowerBound() {
                    return last;
                }

                @Override
                public boolean isCertified() {
                    return fault.equals("response");
                }
            };
        }
    }

    record FaultyMetric(String fault) implements MetricFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("faulty", "The first coordinate of x's average.");
        }

        @Override
        public Metric create(Descriptor.None none, MetricContext context) {
            long[] checkpoints = context.checkpoints();
            return rounds -> {
                if (fault.equals("writes-play")) {
                    context.last(Seat.X).atom(0)[0] = 0.125;
                }
                double value = context.average(Seat.X).atom(0)[0]
                        + (fault.equals("horizon") ? checkpoints[checkpoints.length - 1] : 0);
                return fault.equals("bounds") ? new Figure(value, value + 1, value + 2, true) : Figure.exact(value);
            };
        }
    }
}
