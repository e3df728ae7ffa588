package io.saddlery.games.tree;

import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.AnswerFormatter;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import java.util.Optional;

/** A multiple of a tree's bilinear game. Player 1 is x, so the payoff that x minimises is player 1's negated. */
final class TreeGame implements ZeroSumGame {
    private final TreeModel model;
    private final SequenceForm form;
    private final Domain x;
    private final Domain y;
    private final boolean isSum;

    /** 1, except in a sum of rounds. */
    private double weight;

    private TreeGame(TreeModel model, Domain x, Domain y, boolean isSum) {
        this.model = model;
        this.x = x;
        this.y = y;
        this.isSum = isSum;
        weight = isSum ? 0 : 1;
        form = model.getForm();
    }

    static Game create(TreeModel model, GameContext context) {
        SequenceForm form = model.getForm();
        context.note(
                "x is player 1 and y is player 2; 'solve' gives the value to player 1, and the payoffs of a run are its losses");
        return new TreeGame(model, new TreeplexDomain(form.x()), new TreeplexDomain(form.y()), false);
    }

    @Override
    public Domain x() {
        return x;
    }

    @Override
    public Domain y() {
        return y;
    }

    @Override
    public long label(long round) {
        return 0;
    }

    /** Both players start by choosing uniformly at every information set. */
    @Override
    public double[] start(Seat seat) {
        Treeplex treeplex = form.getTreeplex(seat);
        return treeplex.toPlan(new double[treeplex.sequenceCount()]);
    }

    @Override
    public double value(long round, double[] planX, double[] planY) {
        return -weight * form.computePayoff(planX, planY);
    }

    @Override
    public void gradient(long round, double[] planX, double[] planY, double[] gx, double[] gy) {
        form.computeGradient(Seat.X, planY, -weight, gx);
        form.computeGradient(Seat.Y, planX, -weight, gy);
    }

    @Override
    public void offer(Offers offers) {
        ZeroSumGame.super.offer(offers);
        offers.share(Property.BILINEAR, Property.HOLDS);
        offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
        offers.share(Property.MONOTONE, Property.HOLDS);
        offers.deny(StronglyConvex.KEY, "the payoff is bilinear");
        offers.derive(SaddleSolver.KEY, game -> Optional.of((_, criteria) -> solve(criteria, game.workerPool())));
        if (!isSum) {
            offers.supply(RoundSum.KEY, () -> new Sum(new TreeGame(model, x, y, true)));
            offers.share(AnswerFormatter.KEY, new BehaviorFormatter(model));
            offers.supply(Smooth.KEY, () -> new Smooth(form.computeNormBound(), 1));
            offers.supply(Lipschitz.KEY, this::computeLipschitz);
        }
    }

    /** Every coordinate of a plan is between 0 and 1, so the absolute sums of the entries bound the gradients. */
    private Lipschitz computeLipschitz() {
        return new Lipschitz(
                Math.hypot(Vectors.norm(form.sumMagnitudes(Seat.X)), Vectors.norm(form.sumMagnitudes(Seat.Y))));
    }

    private Solution solve(StopCriteria criteria, WorkerPool workers) {
        double scale = weight;
        StopCriteria unscaled = StopCriteria.of(scale > 0 ? criteria.gap() / scale : Double.MAX_VALUE)
                .withListener((lower, upper) -> criteria.listener().onProgress(scale * lower, scale * upper));
        Solution solution = model.solve(unscaled, workers);
        return new Solution(solution.x(), solution.y(), solution.value().times(scale), solution.stop());
    }

    /** All rounds are equal, so their sum is the game with a weight. */
    private record Sum(TreeGame total) implements RoundSum {
        @Override
        public void add(long round, double weight) {
            total.weight += weight;
        }

        @Override
        public void clear() {
            total.weight = 0;
        }

        @Override
        public void persist(State state) {
            total.weight = state.number("weight", total.weight);
        }
    }
}
