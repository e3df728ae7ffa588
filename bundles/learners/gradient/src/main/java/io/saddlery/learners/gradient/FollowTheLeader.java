package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.numerics.gap.WarmStartSolver;
import org.osgi.service.component.annotations.Component;

/** Plays the cumulative saddle point of the rounds so far (Rivera, Wang and Xu, 2018). */
@Component
public final class FollowTheLeader implements LearnerFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("follow-the-leader", "Plays the saddle point of the sum of the rounds so far.")
                .needing(RoundSum.KEY)
                .with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Learner create(Descriptor.None parameters, LearnerContext context) {
        return new LeaderLearner(context);
    }

    private static final class LeaderLearner implements Learner {
        private final Game game;
        private final RoundSum sum;
        private final WarmStartSolver solver;
        private boolean roundsIdentical = true;

        LeaderLearner(LearnerContext context) {
            game = context.game().require(Game.KEY);
            sum = context.game().require(RoundSum.KEY);
            solver = new WarmStartSolver(
                    context.game().of(sum.total()).require(SaddleSolver.KEY),
                    context.seat(Seat.X).start(),
                    context.seat(Seat.Y).start());
        }

        @Override
        public void play(Strategy x, Strategy y) {
            x.set(solver.getStrategy(Seat.X));
            y.set(solver.getStrategy(Seat.Y));
        }

        @Override
        public void update(Feedback feedback) {
            long round = feedback.round();
            boolean first = feedback.age() == 1;
            sum.add(round, 1);
            // Adding the same function again does not move the saddle point.
            roundsIdentical &= first || game.label(round) == game.label(round - 1);
            if (first || !roundsIdentical) {
                solver.solve(1);
            }
        }

        @Override
        public boolean restart(double[] x, double[] y) {
            sum.clear();
            solver.restart(x, y);
            roundsIdentical = true;
            return true;
        }

        @Override
        public void persist(State state) {
            state.part("sum", sum);
            state.part("leader", solver);
            roundsIdentical = state.flag("alike", roundsIdentical);
        }
    }
}
