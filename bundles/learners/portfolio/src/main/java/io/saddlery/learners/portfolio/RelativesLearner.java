package io.saddlery.learners.portfolio;

import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.market.Market;

/** The base of the learners that are defined on price relatives, which the gradient gives only up to a factor. */
abstract class RelativesLearner extends WeightVectorLearner {
    private final Market market;
    private final double[] manipulatedRelatives;

    RelativesLearner(SeatContext context) {
        super(context.start());
        market = context.game().require(Market.KEY);
        manipulatedRelatives = new double[weights.length];
    }

    /** Sets the next weights from the round's relatives after manipulation, which are read-only. */
    abstract void updateWeights(double[] relatives);

    @Override
    public final void update(SeatFeedback feedback) {
        double[] relatives = market.priceRelatives(feedback.round());
        feedback.opponent().mean(manipulatedRelatives);
        for (int i = 0; i < relatives.length; i++) {
            manipulatedRelatives[i] = relatives[i] / manipulatedRelatives[i];
        }
        updateWeights(manipulatedRelatives);
    }

    /** These learners keep a history, so an ensemble creates a new one. */
    @Override
    public final boolean restart(double[] point) {
        return false;
    }
}
