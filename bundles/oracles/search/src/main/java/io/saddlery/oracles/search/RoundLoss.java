package io.saddlery.oracles.search;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.PointKey;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLossSum;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Evaluates one round's loss against a mixed opponent at many points. */
final class RoundLoss {
    /** The maximum number of cached payoffs. */
    private static final int MAX_CACHED_PAYOFFS = 1 << 21;

    private final Seat seat;
    private final Game game;
    private final Payoff payoff;

    /** The game's own sum, if it is faster than a payoff for each atom. */
    private final @Nullable LossSum sum;
    /** The cached payoffs against each atom, since an opponent on a grid repeats its atoms. */
    private final Map<PointKey, double[]> columns = new HashMap<>();

    private long label;

    RoundLoss(LossSumFactory sums) {
        seat = sums.seat();
        game = sums.game().require(Game.KEY);
        payoff = sums.game().require(Payoff.KEY);
        LossSum candidate = sums.createSum();
        sum = sums.compact() || sums.game().of(candidate.total()).has(AbstractLossSum.AGGREGATED) ? candidate : null;
    }

    /** Between calls {@code points} may only be appended to, unless {@link #clearCache} is called. */
    void evaluate(long round, Strategy opponent, double[][] points, double[] out) {
        if (sum != null) {
            sum.clear();
            sum.add(round, opponent, 1);
            Loss loss = sum.total();
            for (int i = 0; i < out.length; i++) {
                out[i] = loss.value(points[i]);
            }
        } else {
            Arrays.fill(out, 0);
            for (int j = 0; j < opponent.size(); j++) {
                Vectors.addScaled(seat.sign() * opponent.weight(j), getColumn(round, opponent.atom(j), points), out);
            }
        }
        for (int i = 0; i < out.length; i++) {
            if (!(out[i] > Double.NEGATIVE_INFINITY)) {
                throw new RunFailure("the payoff is " + seat.sign() * out[i] + " at " + seat + " = "
                        + Arrays.toString(points[i]) + "; restrict the domain to where the payoff is finite");
            }
        }
    }

    private double[] getColumn(long round, double[] atom, double[][] points) {
        if (game.label(round) != label || (long) columns.size() * points.length > MAX_CACHED_PAYOFFS) {
            clearCache();
            label = game.label(round);
        }
        double[] cached = columns.getOrDefault(new PointKey(atom), new double[0]);
        if (cached.length == points.length) {
            return cached;
        }
        double[] column = Arrays.copyOf(cached, points.length);
        for (int i = cached.length; i < column.length; i++) {
            column[i] = payoff.value(round, seat.pick(points[i], atom), seat.pick(atom, points[i]));
        }
        columns.put(new PointKey(atom.clone()), column);
        return column;
    }

    void clearCache() {
        columns.clear();
    }
}
