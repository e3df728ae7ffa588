package io.saddlery.learners.experts;

import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;

/** An ensemble's view of a round: the operator that its experts learn from, and the loss that weights them. */
interface ExpertLoss extends Operator {
    double computeLoss(long round, Strategy x, Strategy y);
}
