package io.saddlery.learners.gradient;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.curvature.TwoSidedPl;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Online alternating gradient descent-ascent, OMMO's algorithm 3: after each round, x and y step in turn on its payoff
 * until its gap has fallen to a quarter. On a bounded domain each step is projected.
 */
@Component
public final class Agda implements LearnerFactory<Agda.Parameters> {
    /** The source of the step sizes and of their number. */
    public enum Preset {
        PRACTICAL,
        THEORY
    }

    public record Parameters(
            @Param(
                    value =
                            "τ₁; by default 1/(L₁ + L₁²/μ₂), or found by backtracking if the game declares no constants.",
                    positive = true)
            Optional<Double> stepX,

            @Param(
                    value = "τ₂; by default 1/L₁, or found by backtracking if the game declares no constants.",
                    positive = true)
            Optional<Double> stepY,

            @Param(
                    value = "Pairs of steps in each round; by default as many as reduce its gap to a quarter.",
                    min = 1,
                    max = 1_000_000)
            Optional<Integer> innerSteps,

            @Param(value = "`theory` takes the steps and their number from the paper's lemmas.", fallback = "practical")
            Preset preset) {
        public Parameters {
            if (preset == Preset.THEORY && (stepX.isPresent() || stepY.isPresent() || innerSteps.isPresent())) {
                throw BadInput.at(
                        "preset", "theory sets step-x, step-y and inner-steps itself; remove them or the preset");
            }
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "agda", "Online alternating gradient descent-ascent, for two-sided PL games.", Parameters.class)
                .needing(Operator.KEY, Projection.KEY);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        context.assume(TwoSidedPl.KEY);
        AlternatingIterate iterate = new AlternatingIterate(context);
        return new AgdaLearner(iterate, createInnerLoop(parameters, iterate, context));
    }

    private static InnerLoop createInnerLoop(
            Parameters parameters, AlternatingIterate iterate, LearnerContext context) {
        if (parameters.preset() == Preset.THEORY) {
            return new TheoryLoop(iterate, context);
        }
        List<PracticalLoop.Stage> stages = createStages(context.game()).stream()
                .map(stage -> new PracticalLoop.Stage(
                        parameters.stepX().orElse(stage.stepX()),
                        parameters.stepY().orElse(stage.stepY()),
                        stage.budgetFraction()))
                .toList();
        if (parameters.innerSteps().isEmpty()) {
            return new PracticalLoop(iterate, new GapReductionCriterion(iterate, context), stages);
        }
        int stepCount = parameters.innerSteps().get();
        PracticalLoop.Stage steps = stages.getFirst();
        return _ -> {
            for (int step = 0; step < stepCount; step++) {
                iterate.applyStepPair(steps.stepX(), steps.stepY());
            }
        };
    }

    /** Steps from the constants are stable but slow in an ill-conditioned game; only the theory's are proven. */
    private static List<PracticalLoop.Stage> createStages(Capabilities game) {
        PracticalLoop.Stage backtracking =
                new PracticalLoop.Stage(AlternatingIterate.BACKTRACK, AlternatingIterate.BACKTRACK, 1);
        return PlConstants.find(game)
                .map(constants -> List.of(
                        new PracticalLoop.Stage(constants.computePracticalStepX(), constants.computeStepY(), 1.0 / 256),
                        backtracking,
                        new PracticalLoop.Stage(constants.computeTheoryStepX(), constants.computeStepY(), 1)))
                .orElse(List.of(backtracking));
    }

    private record AgdaLearner(AlternatingIterate iterate, InnerLoop loop) implements Learner {
        @Override
        public void play(Strategy x, Strategy y) {
            x.set(iterate.getStrategy(Seat.X));
            y.set(iterate.getStrategy(Seat.Y));
        }

        @Override
        public void update(Feedback feedback) {
            iterate.beginRound(feedback);
            loop.runRound(feedback.round());
        }

        @Override
        public boolean restart(double[] x, double[] y) {
            iterate.restart(x, y);
            loop.restart();
            return true;
        }

        @Override
        public void persist(State state) {
            state.part("point", iterate);
            state.part("loop", loop);
        }
    }
}
