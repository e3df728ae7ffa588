package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The part of a tree game that all runs share: its sequence form, with any fixed information sets removed. */
final class TreeModel {
    private final SequenceForm original;
    private final SequenceForm form;
    private final FixedSets fixedX;
    private final FixedSets fixedY;

    /** Hindsight metrics request this at every checkpoint. It is the same whichever run computes it. */
    private volatile @Nullable Solution exactSolution;

    TreeModel(SequenceForm form) {
        this(form, Map.of());
    }

    /** {@code fixed} has, for some players, the action probabilities of information sets by index. */
    TreeModel(SequenceForm original, Map<Seat, Map<Integer, double[]>> fixed) {
        this.original = original;
        fixedX = new FixedSets(original.x(), fixed.getOrDefault(Seat.X, Map.of()));
        fixedY = new FixedSets(original.y(), fixed.getOrDefault(Seat.Y, Map.of()));
        form = fixed.isEmpty() ? original : FixedSets.restrict(original, fixedX, fixedY);
    }

    SequenceForm getForm() {
        return form;
    }

    SequenceForm.Player getOriginalPlayer(Seat seat) {
        return original.getPlayer(seat);
    }

    /** Returns the probability of every action of the original tree, given a plan of the restricted game. */
    double[] computeBehavior(Seat seat, double[] plan) {
        return seat.pick(fixedX, fixedY).expandBehavior(form.getTreeplex(seat).toBehavior(plan));
    }

    Solution solve(StopCriteria criteria, WorkerPool workers) {
        Solution solution = criteria.gap() == 0 ? exactSolution : null;
        if (solution == null) {
            solution = new TreeSolver(form, criteria, workers).solve();
            if (criteria.gap() == 0
                    && (solution.stop() == Solution.Stop.GAP || solution.stop() == Solution.Stop.STALLED)) {
                exactSolution = solution;
            }
        }
        return solution;
    }
}
