package io.saddlery.learners.simplex;

import io.saddlery.api.Descriptor;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.Game;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.BestResponseSolver;
import org.osgi.service.component.annotations.Component;

/** Fictitious play (Brown, 1951; Robinson, 1951): the best response to the opponent's average play. */
@Component
public final class FictitiousPlay implements SeatLearnerFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("fictitious-play", "The best response to the opponent's average play.");
    }

    @Override
    public SeatLearner create(Descriptor.None parameters, SeatContext context) {
        context.assume(Property.CONVEX_CONCAVE);
        return context.game().has(Property.BILINEAR) ? new LinearResponder(context) : new GeneralResponder(context);
    }

    /** In a fixed bilinear game, the sum of the gradients is t times the gradient against the opponent's average. */
    private static final class LinearResponder implements SeatLearner {
        private final LinearOracle oracle;
        private final double[] gradientSum;
        private final double[] point;

        LinearResponder(SeatContext context) {
            oracle = context.oracles().require(LinearOracle.KEY);
            point = context.start();
            gradientSum = new double[point.length];
        }

        @Override
        public void play(Strategy out) {
            out.set(point);
        }

        @Override
        public void update(SeatFeedback feedback) {
            Vectors.addScaled(1, feedback.gradient(), gradientSum);
            oracle.minimise(gradientSum, point);
        }

        @Override
        public void persist(State state) {
            state.array("gradient-sum", gradientSum);
            state.array("point", point);
        }
    }

    /** Responds to the opponent's mean play, in the game of the round just played. */
    private static final class GeneralResponder implements SeatLearner {
        private final BestResponseSolver solver;
        private final double[] point;
        private final double[] opponentPlay;
        private final double[] opponentMean;
        private final Strategy opponent;

        GeneralResponder(SeatContext context) {
            solver = new BestResponseSolver(context.game(), context.seat());
            point = context.start();
            opponent = new Strategy(context.game()
                    .require(Game.KEY)
                    .domain(context.seat().other())
                    .dimension());
            opponentPlay = new double[opponent.dimension()];
            opponentMean = new double[opponent.dimension()];
        }

        @Override
        public void play(Strategy out) {
            out.set(point);
        }

        @Override
        public void update(SeatFeedback feedback) {
            feedback.opponent().mean(opponentPlay);
            for (int i = 0; i < opponentMean.length; i++) {
                opponentMean[i] += (opponentPlay[i] - opponentMean[i]) / (double) feedback.age();
            }
            opponent.set(opponentMean);
            if (solver.prepareResponse(feedback.round(), opponent).minimise(null, point) == Double.NEGATIVE_INFINITY) {
                throw new RunFailure("its loss against the opponent's average has no minimum; bound the domain");
            }
        }

        @Override
        public void persist(State state) {
            state.array("opponent-mean", opponentMean);
            state.array("point", point);
        }
    }
}
