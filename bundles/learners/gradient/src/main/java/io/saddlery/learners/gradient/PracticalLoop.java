package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import java.util.List;

/** The default inner loop: tries pairs of step sizes in order, until the gap has fallen to a quarter. */
final class PracticalLoop implements InnerLoop {
    /** A pair of step sizes, and the fraction of a round's step budget that it may use. */
    record Stage(double stepX, double stepY, double budgetFraction) {}

    private static final int MAX_STEP_BUDGET = 1 << 14;

    private final AlternatingIterate iterate;
    private final GapReductionCriterion criterion;
    private final Stage[] stages;
    private int stepBudget = MAX_STEP_BUDGET;

    PracticalLoop(AlternatingIterate iterate, GapReductionCriterion criterion, List<Stage> stages) {
        this.iterate = iterate;
        this.criterion = criterion;
        this.stages = stages.toArray(Stage[]::new);
    }

    @Override
    public void runRound(long round) {
        criterion.beginRound(round);
        boolean succeeded = criterion.isInitialGapZero() || runStages();
        criterion.endRound(succeeded);
        // If the target is unreachable, as in a bilinear game, later rounds get a smaller budget.
        stepBudget = succeeded ? Math.min(MAX_STEP_BUDGET, 2 * stepBudget) : Math.max(1, stepBudget / 4);
    }

    private boolean runStages() {
        for (Stage stage : stages) {
            for (int step = 0; step < stage.budgetFraction() * stepBudget; step++) {
                if (!iterate.applyStepPair(stage.stepX(), stage.stepY()) || criterion.isReached()) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void restart() {
        criterion.restart();
        stepBudget = MAX_STEP_BUDGET;
    }

    @Override
    public void persist(State state) {
        state.part("quartering", criterion);
        stepBudget = state.count("budget", stepBudget);
    }
}
