package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mixed play on a game that gives only a payoff and its gradient, and across saved state. */
class NonconvexPluginsTest {
    private static final double TOWNSEND_VALUE = 0.5581144;
    private static final Saddlery SADDLERY = Saddlery.onClasspath().with(new TownsendFactory(), new StateSwapFactory());

    public static final class TownsendFactory implements GameFactory<TownsendFactory.TownsendParameters> {
        public record TownsendParameters(
                @Param("Whether to declare L0.") boolean lipschitz) {}

        @Override
        public Descriptor<TownsendParameters> descriptor() {
            return Descriptor.of("townsend", "Townsend's function.", TownsendParameters.class);
        }

        @Override
        public Game create(TownsendParameters parameters, GameContext context) {
            return new Townsend(
                    context.domain("box", Map.of("lower", -2.25, "upper", 2.5)),
                    context.domain("box", Map.of("lower", -2.5, "upper", 1.75)),
                    parameters.lipschitz());
        }
    }

    private record Townsend(Domain x, Domain y, boolean lipschitz) implements ZeroSumGame {
        @Override
        public long label(long round) {
            return 0;
        }

        @Override
        public double value(long round, double[] u, double[] v) {
            return Math.pow(Math.cos((u[0] - 0.1) * v[0]), 2) + u[0] * Math.sin(3 * u[0] + v[0]);
        }

        @Override
        public void gradient(long round, double[] u, double[] v, double[] gu, double[] gv) {
            double slope = -Math.sin(2 * (u[0] - 0.1) * v[0]);
            gu[0] = slope * v[0] + Math.sin(3 * u[0] + v[0]) + 3 * u[0] * Math.cos(3 * u[0] + v[0]);
            gv[0] = slope * (u[0] - 0.1) + u[0] * Math.cos(3 * u[0] + v[0]);
        }

        @Override
        public void offer(Offers offers) {
            ZeroSumGame.super.offer(offers);
            if (lipschitz) {
                offers.share(Lipschitz.KEY, new Lipschitz(Math.hypot(11, 4.9)));
            }
        }
    }

    /** Optionally restores its learner's saved state into a second instance after every round. */
    public static final class StateSwapFactory implements LearnerFactory<StateSwapFactory.Parameters> {
        public record Parameters(
                @Param("The learner.") PluginSpec base,
                @Param("Whether to hand over.") boolean swap) {}

        @Override
        public Descriptor<Parameters> descriptor() {
            return Descriptor.of("relay", "Saves and restores in every round.", Parameters.class);
        }

        @Override
        public Learner create(Parameters parameters, LearnerContext context) {
            List<Learner> instances = Stream.generate(() -> context.bindLearner(parameters.base())
                            .create(
                                    0,
                                    context.seat(Seat.X).start(),
                                    context.seat(Seat.Y).start()))
                    .limit(2)
                    .collect(Collectors.toCollection(ArrayList::new));
            return new Learner() {
                @Override
                public void play(Strategy x, Strategy y) {
                    instances.get(0).play(x, y);
                }

                @Override
                public void update(Feedback feedback) {
                    instances.get(0).update(feedback);
                    if (parameters.swap()) {
                        State.restore(
                                instances.get(1), State.save(instances.get(0)).orElseThrow());
                        Collections.reverse(instances);
                    }
                }
            };
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void certifiesOnlyWithDeclaredConstant(boolean lipschitz) {
        String game = "game: {type: townsend, lipschitz: " + lipschitz + "}\n";
        Figure gap = SADDLERY.run(game + "rounds: 300\nlearners: [oftpl-mixed]\nmetrics: [average-gap]\ncheckpoints: 1")
                .get(0)
                .metric("average-gap");
        assertThat(gap.certified()).isEqualTo(lipschitz);
        assertThat(gap.value()).isBetween(0.0, 0.05);
        Figure value = SADDLERY.solve(game, StopCriteria.of(1e-6)).solution().value();
        assertThat(value.certified()).isEqualTo(lipschitz);
        assertThat(value.upper() - value.lower()).isLessThanOrEqualTo(1e-6);
        assertThat(value.value()).isCloseTo(TOWNSEND_VALUE, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "1, abs(x1 - 0.3) + cos(9*x1*y1)", "1, (x1 - y1 - sin(t))^2", "2, cos(3*x1*y2) + 9*(x2 - 0.01)^2",
        "3, (x1 - y2 - sin(t))^2*x3", "3, cos(3*x1*y2) + x3*y3", "3, cos(3*x1*y2 + t*x2)"
    })
    void resumesBitForBit(int dimension, String payoff) {
        String box = "{type: box, dimension: " + dimension + "}";
        List<RunResult> runs = SADDLERY.run("game: {type: formula, x: " + box + ", y: " + box + ", payoff: '" + payoff
                + "'}\nrounds: " + (dimension == 3 ? 6 : 150)
                + "\nmetrics: [average-payoff]\nsweep: {learners.swap: [false, true]}\n"
                + "learners: [{type: relay, swap: false, base: {type: oftpl-mixed, samples: 40}}]");
        assertThat(runs.get(1).metric("average-payoff")).isEqualTo(runs.get(0).metric("average-payoff"));
        assertThat(runs.get(1).last().x()).isEqualTo(runs.get(0).last().x());
    }

    @ParameterizedTest
    @CsvSource({"boosting, oftpl", "dro-logistic, ogda", "robust-logistic, ogda"})
    void convergesToCertifiedValue(String type, String learner) {
        Path file = Path.of(System.getProperty("saddlery.checkout"), "examples/learning/synthetic-samples.csv");
        String game = "game: {type: " + type + ", file: '" + file + "'}\n";
        Figure value = SADDLERY.solve(game, StopCriteria.of(1e-8)).solution().value();
        RunResult run = SADDLERY.run(
                        game + "rounds: 1000\nlearners: [" + learner + "]\nmetrics: [average-gap]\ncheckpoints: 1")
                .get(0);
        Figure gap = run.metric("average-gap");
        double guaranteed =
                (double) run.played().details().get(type.equals("boosting") ? "least-margin" : "worst-case-objective");
        assertThat(gap.certified()).isTrue();
        assertThat(gap.upper()).isLessThan(0.01);
        assertThat(guaranteed).isCloseTo(value.value(), within(gap.upper() + 1e-8));
    }
}
