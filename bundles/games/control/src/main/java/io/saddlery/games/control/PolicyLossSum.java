package io.saddlery.games.control;

import io.saddlery.api.Offers;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLossSum;
import io.saddlery.numerics.loss.LocalSearch;
import io.saddlery.numerics.loss.Objective;
import io.saddlery.numerics.loss.PerturbedLoss;
import io.saddlery.numerics.loss.SearchDomain;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player's cumulative loss. If all its terms are equal, its best response comes from a Riccati equation. */
final class PolicyLossSum extends AbstractLossSum {
    private final ControlGame game;
    private final Seat seat;
    private final LossSum delegate;
    private final double[] firstOpponent;
    private long firstRound;
    private boolean hasDistinctTerms;

    PolicyLossSum(ControlGame game, Seat seat, LossSum delegate) {
        super(game.domain(seat), !game.choosesGain(seat));
        this.game = game;
        this.seat = seat;
        this.delegate = delegate;
        firstOpponent = new double[game.domain(seat.other()).dimension()];
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        delegate.add(round, opponent, weight);
        if (firstRound == 0) {
            firstRound = round;
            Vectors.copy(opponent.atom(0), firstOpponent);
        }
        hasDistinctTerms |= !opponent.isPure()
                || game.label(round) != game.label(firstRound)
                || !Arrays.equals(opponent.atom(0), firstOpponent);
    }

    @Override
    public void clear() {
        delegate.clear();
        firstRound = 0;
        hasDistinctTerms = false;
    }

    @Override
    public double value(double[] point) {
        return delegate.total().value(point);
    }

    @Override
    public void gradient(double[] point, double[] out) {
        delegate.total().gradient(point, out);
    }

    @Override
    public void offer(Offers offers) {
        if (game.choosesGain(seat)) {
            offers.supply(BestResponse.KEY, GainResponse::new);
        }
    }

    @Override
    public void persist(State state) {
        state.part("listed", delegate);
        state.array("opponent", firstOpponent);
        firstRound = state.count("round", firstRound);
        hasDistinctTerms = state.flag("varied", hasDistinctTerms);
    }

    private final class GainResponse implements BestResponse, Objective {
        private final LocalSearch search = new LocalSearch(SearchDomain.unconstrained(domain().dimension()));
        private final PerturbedLoss perturbedLoss = new PerturbedLoss(PolicyLossSum.this);
        private final Payoff payoff = game.createPayoff();
        private double lowerBound = Double.NEGATIVE_INFINITY;

        @Override
        public double minimise(double @Nullable [] linear, double[] point) {
            lowerBound = Double.NEGATIVE_INFINITY;
            if (hasDistinctTerms || firstRound == 0 || linear != null) {
                perturbedLoss.setLinearTerm(1, linear);
                double minimum = search.minimise(this, point, 0);
                // An unstable start is a failure, which evaluating the loss directly reports.
                return minimum == Double.POSITIVE_INFINITY ? value(point) : minimum;
            }
            Optional<Riccati.Result> best = game.findBestGain(firstRound, seat, firstOpponent);
            if (best.isEmpty()) {
                return Double.NEGATIVE_INFINITY;
            }
            Vectors.copy(best.get().entries(), point);
            double value = value(point);
            // The sum is one round's loss times the total weight.
            double weight = Math.abs(
                    value / payoff.value(firstRound, seat.pick(point, firstOpponent), seat.pick(firstOpponent, point)));
            double error = weight * best.get().computeErrorBound();
            lowerBound = Double.isFinite(error) ? value - error : Double.NEGATIVE_INFINITY;
            return value;
        }

        @Override
        public double evaluate(double[] point) {
            try {
                return perturbedLoss.evaluate(point);
            } catch (RunFailure _) {
                // The gain is unstable in some round, so the search backtracks.
                return Double.POSITIVE_INFINITY;
            }
        }

        @Override
        public void computeGradient(double[] point, double[] out) {
            perturbedLoss.computeGradient(point, out);
        }

        @Override
        public double lowerBound() {
            return lowerBound;
        }

        @Override
        public boolean isCertified() {
            return lowerBound > Double.NEGATIVE_INFINITY;
        }
    }
}
