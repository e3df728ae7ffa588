package io.saddlery.learners.experts;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.QuadraticLoss;
import io.saddlery.numerics.gap.DenseQuadraticLoss;

/** One player's loss against a fixed opponent, computed once for consecutive equal rounds and shared by the experts. */
final class FixedOpponentLoss {
    private final Game game;
    private final Strategy opponent;
    private final LossSum sum;
    private final Loss loss;
    private final Runnable refreshCoefficients;
    private long round;
    private long label;

    FixedOpponentLoss(Capabilities capabilities, Seat seat, Strategy opponent) {
        this.opponent = opponent;
        game = capabilities.require(Game.KEY);
        sum = capabilities.require(LossSum.key(seat));
        Capabilities total = capabilities.of(sum.total());
        if (total.has(QuadraticLoss.KEY) && !total.has(LinearLoss.KEY)) {
            // A quadratic sum may recompute its coefficients on every read, so they are copied once.
            QuadraticLoss form = total.require(QuadraticLoss.KEY);
            DenseQuadraticLoss copy = new DenseQuadraticLoss(game.domain(seat));
            refreshCoefficients = () -> copy.copyFrom(form);
            loss = copy;
        } else {
            refreshCoefficients = () -> {};
            loss = sum.total();
        }
    }

    /** Returns the loss in a round, valid until the next call. */
    Loss getLoss(long requestedRound) {
        if (requestedRound != round) {
            moveToRound(requestedRound);
        }
        return loss;
    }

    private void moveToRound(long requestedRound) {
        long nextLabel = game.label(requestedRound);
        if (round == 0 || nextLabel != label) {
            sum.clear();
            sum.add(requestedRound, opponent, 1);
            refreshCoefficients.run();
        }
        round = requestedRound;
        label = nextLabel;
    }
}
