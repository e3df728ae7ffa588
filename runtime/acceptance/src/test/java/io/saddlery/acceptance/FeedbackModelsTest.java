package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares what a fixed play observes under each model with the model's distribution. */
class FeedbackModelsTest {
    private static final int ROUNDS = 40_000;
    private static final double[] X = {0.25, 0.75};
    private static final double[] Y = {0.5, 0, 0.5};
    /** At (X, Y), ∇ₓf = (2, 5) and −∇ᵧf = (−3.25, −4.25, −5.25). */
    private static final String MATRIX = "game: {type: matrix, payoffs: [[1, 2, 3], [4, 5, 6]], rows: minimise}\n";

    private static final String BOXES =
            "game: {type: quadratic, x: {type: box, dimension: 2, lower: -1, upper: 1}, y: {type: ball, dimension: 2, radius: 1}}\n";

    /** Plays (X, Y), and passes each round's feedback to a callback. */
    private record FixedLearner(boolean bandit, Function<LearnerContext, Consumer<Feedback>> callbackFactory)
            implements LearnerFactory<Descriptor.None> {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            Descriptor<Descriptor.None> descriptor = Descriptor.of("fixed", "Plays a fixed point.");
            return bandit ? descriptor.with(Descriptor.Trait.BANDIT) : descriptor;
        }

        @Override
        public Learner create(Descriptor.None none, LearnerContext context) {
            Consumer<Feedback> callback = callbackFactory.apply(context);
            return new Learner() {
                @Override
                public void play(Strategy x, Strategy y) {
                    x.set(X);
                    y.set(Y);
                }

                @Override
                public void update(Feedback feedback) {
                    callback.accept(feedback);
                }
            };
        }
    }

    private static RunResult runFixed(
            String feedback, boolean bandit, Function<LearnerContext, Consumer<Feedback>> callbackFactory) {
        return Saddlery.onClasspath()
                .with(new FixedLearner(bandit, callbackFactory))
                .run(MATRIX + "learners: fixed\nmetrics: average-payoff\nrounds: " + ROUNDS + "\nfeedback: " + feedback)
                .getFirst();
    }

    private static double computeMeanProduct(List<double[]> samples, int first, int second) {
        return samples.stream()
                .mapToDouble(sample -> sample[first] * sample[second])
                .average()
                .orElseThrow();
    }

    @Test
    void addsIndependentNoiseToEveryOperatorCall() {
        List<double[]> noise = new ArrayList<>();
        RunResult run = runFixed("{type: gaussian, sigma: 2}", false, context -> {
            Operator operator = context.game().require(Operator.KEY);
            return feedback -> {
                double[] fx = new double[2];
                double[] fy = new double[3];
                operator.apply(feedback.round(), X, Y, fx, fy);
                double firstCall = fx[0] - 2;
                operator.apply(feedback.round(), X, Y, fx, fy);
                noise.add(new double[] {
                    feedback.gradient(Seat.X)[0] - 2,
                    feedback.gradient(Seat.X)[1] - 5,
                    feedback.gradient(Seat.Y)[0] + 3.25,
                    firstCall,
                    fx[0] - 2,
                    1
                });
            };
        });
        for (int i = 0; i < 5; i++) {
            for (int j = i; j < 6; j++) {
                assertThat(computeMeanProduct(noise, i, j))
                        .as("moment %s, %s", i, j)
                        .isCloseTo(i == j ? 4 : 0, within(0.12));
            }
        }
        assertThat(run.metric("average-payoff").value()).isCloseTo(4.25, within(1e-12));
        assertThat(run.timeline().gradientCalls()).endsWith(3L * ROUNDS);
    }

    @Test
    void samplesOpponentActionsByTheirProbabilities() {
        List<double[]> gradients = new ArrayList<>();
        runFixed(
                "sampled",
                false,
                _ -> feedback ->
                        gradients.add(new double[] {feedback.gradient(Seat.X)[0], feedback.gradient(Seat.Y)[0], 1}));
        assertThat(gradients.stream().map(gradient -> gradient[0]).distinct()).containsExactlyInAnyOrder(1.0, 3.0);
        assertThat(gradients.stream().map(gradient -> gradient[1]).distinct()).containsExactlyInAnyOrder(-1.0, -4.0);
        assertThat(computeMeanProduct(gradients, 0, 2)).isCloseTo(2, within(0.03));
        assertThat(computeMeanProduct(gradients, 1, 2)).isCloseTo(-3.25, within(0.03));
        assertThat(computeMeanProduct(gradients, 0, 1)).isCloseTo(-6.5, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bandit", "exact"})
    void givesLossOfDrawnActions(String model) {
        double[] frequencies = new double[6];
        RunResult run = runFixed(model, true, _ -> feedback -> {
            int entry = 3 * feedback.action(Seat.X) + feedback.action(Seat.Y);
            assertThat(feedback.loss(Seat.X)).isEqualTo(entry + 1.0).isEqualTo(-feedback.loss(Seat.Y));
            frequencies[entry] += 1.0 / ROUNDS;
        });
        assertThat(run.reason()).isEmpty();
        assertThat(frequencies).containsExactly(new double[] {0.125, 0, 0.125, 0.375, 0, 0.375}, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"'{type: gaussian, sigma: 1}', false", "sampled, false", "bandit, true"})
    void hidesExactGame(String model, boolean bandit) {
        List<Boolean> available = new ArrayList<>();
        runFixed(model, bandit, context -> {
            Capabilities game = context.game();
            for (Capabilities view : List.of(game, game.of(game.require(Game.KEY)))) {
                List.of(Payoff.KEY, LossSum.X, RoundSum.KEY).forEach(key -> available.add(view.has(key)));
                available.add(view.has(Operator.KEY) == bandit);
            }
            return _ -> {};
        });
        assertThat(available).isNotEmpty().containsOnly(false);
    }

    @Test
    void failsBanditLearnerThatRequestsGradient() {
        assertThat(runFixed("bandit", true, _ -> feedback -> feedback.gradient(Seat.X))
                        .reason())
                .contains("gives only losses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: gaussian, sigma: -1} | ogda | feedback.sigma | not -1
            sampled | ogda | feedback | 'box'
            bandit | extragradient | learners[0] | one-point-gradient fits
            {type: gaussian, sigma: 1} | follow-the-leader | gives only gradients | extragradient
            {type: gaussian, sigma: 1} | mmflh | in advance | fit
            {type: gaussian, sigma: 1} | one-point-gradient | its own losses | fit
            exact | {type: ogda, updates: alternating} | learners[0].updates | gda
            exact | {type: gda, updates: alternate} | learners[0].updates | alternating
            """)
    void rejectsBeforeFirstRound(String feedback, String learner, String location, String cause) {
        assertThatThrownBy(() ->
                        Saddlery.onClasspath().run(BOXES + "feedback: " + feedback + "\nlearners: [" + learner + "]"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(location, cause);
    }

    @Test
    void matchesExactPlayWithoutNoiseAndShowsNoBound() {
        List<RunResult> runs = Saddlery.onClasspath()
                .run(BOXES
                        + "learners: ogda\nmetrics: sdual-gap\nsweep: {feedback: [exact, {type: gaussian, sigma: 0}]}");
        assertThat(runs.get(1).last().x()).isEqualTo(runs.get(0).last().x());
        assertThat(runs.get(0).curve("sdual-gap").bound()).isPresent();
        assertThat(runs.get(1).curve("sdual-gap").bound()).isEmpty();
    }

    @Test
    void givesSameNoiseOnAnyThreadCount() {
        String experiment = BOXES
                + "feedback: {type: gaussian, sigma: 1}\nlearners: [{type: mmflh-causal, base: extragradient}, oftpl]\nmetrics: average-payoff\nrounds: 300\nseeds: 2";
        List<List<String>> plays = new ArrayList<>();
        for (int threadCount : new int[] {1, 3}) {
            plays.add(Saddlery.onClasspath().threads(threadCount).run(experiment).stream()
                    .map(run -> Arrays.toString(run.last().x()))
                    .toList());
        }
        assertThat(plays.get(0)).isEqualTo(plays.get(1)).doesNotHaveDuplicates();
    }
}
