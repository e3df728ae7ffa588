package io.saddlery.learners.simplex;

import io.saddlery.api.State;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.learner.LinearLossLearner;
import io.saddlery.numerics.learner.RegretMatching;
import java.util.Arrays;

/** Regret matching for one player. */
final class RegretMatcher implements LinearLossLearner {
    enum Variant {
        PLAIN,
        /** Cumulative regrets are clamped at 0. */
        PLUS,
        /** The last regret is also added once more, as a prediction of the next. */
        PREDICTIVE_PLUS
    }

    private final Variant variant;
    private final double[] point;
    private final double[] regrets;
    private final double[] predictedRegrets;

    RegretMatcher(double[] start, Variant variant) {
        this.variant = variant;
        point = start;
        regrets = new double[start.length];
        predictedRegrets = new double[start.length];
    }

    @Override
    public double[] getPoint() {
        return point;
    }

    @Override
    public void observeLoss(double[] loss) {
        RegretMatching.computeRegrets(point, loss, 0, point.length, predictedRegrets);
        double minRegret = variant == Variant.PLAIN ? Double.NEGATIVE_INFINITY : 0;
        for (int i = 0; i < point.length; i++) {
            regrets[i] = Math.max(minRegret, regrets[i] + predictedRegrets[i]);
            predictedRegrets[i] += regrets[i];
        }
        if (variant == Variant.PREDICTIVE_PLUS) {
            RegretMatching.matchRegrets(predictedRegrets, 0, point.length, point);
        } else if (!RegretMatching.matchRegrets(regrets, 0, point.length, point)) {
            Arrays.fill(point, 1.0 / point.length);
        }
    }

    @Override
    public boolean restart(double[] start) {
        Vectors.copy(start, point);
        Arrays.fill(regrets, 0);
        return true;
    }

    @Override
    public void persist(State state) {
        state.array("point", point);
        state.array("regrets", regrets);
    }
}
