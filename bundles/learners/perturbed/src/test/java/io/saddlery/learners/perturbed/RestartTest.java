package io.saddlery.learners.perturbed;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.engine.run.RunResult;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checks that restarting a learner is equivalent to creating a new one. */
class RestartTest {
    /** Resets its base learner after round 5, by restarting it or by creating a new one. */
    static final class RestartingLearner implements LearnerFactory<RestartingLearner.Parameters> {
        public record Parameters(
                @Param("The learner.") PluginSpec base,
                @Param("Whether to reuse it.") boolean reuse) {}

        @Override
        public Descriptor<Parameters> descriptor() {
            return Descriptor.of("restarting", "Resets its base learner once.", Parameters.class);
        }

        @Override
        public Learner create(Parameters parameters, LearnerContext context) {
            LearnerContext.LearnerBuilder family = context.bindLearner(parameters.base());
            double[] vertex = {1, 0, 0};
            return new Learner() {
                private Learner base = family.create(
                        0, context.seat(Seat.X).start(), context.seat(Seat.Y).start());

                @Override
                public void play(Strategy x, Strategy y) {
                    base.play(x, y);
                }

                @Override
                public void update(Feedback feedback) {
                    base.update(feedback);
                    if (feedback.round() == 5 && parameters.reuse()) {
                        assertThat(base.restart(vertex, vertex)).isTrue();
                    } else if (feedback.round() == 5) {
                        base = family.create(0, vertex, vertex);
                    }
                }
            };
        }
    }

    @Test
    void restartedLearnerMatchesNewLearner() {
        for (String base : List.of("oftpl", "{type: ftpl, eta: 1}", "{x: oftpl, y: online-frank-wolfe}")) {
            String learners = "{type: restarting, base: %s, reuse: true}, {type: restarting, base: %1$s, reuse: false}"
                    .formatted(base);
            List<RunResult> runs = TestGames.SADDLERY
                    .with(new RestartingLearner())
                    .run(TestGames.createExperiment(
                            TestGames.createRandomGame(TestGames.createSimplex(3), 3, 1), learners, 12, "metrics: []"));
            assertThat(runs.getFirst().average().x())
                    .isEqualTo(runs.get(1).average().x());
            assertThat(runs.getFirst().average().y())
                    .isEqualTo(runs.get(1).average().y());
        }
    }
}
