package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLossSum;
import java.util.Arrays;

/** y's loss where it cannot manipulate: its domain is one point, so the value and the gradient there describe it. */
final class SingletonDomainLoss extends AbstractLossSum {
    private final Payoff payoff;
    private final double[] ones;
    private final double[] gx;
    private final double[] gy;
    private final CompensatedSum value = new CompensatedSum();
    private final double[] gradientSum;

    SingletonDomainLoss(PortfolioDomains domains, Payoff payoff) {
        super(domains.y(), true);

        this.payoff = payoff;
        ones = Vectors.filled(domains.countAssets(), 1);
        gx = new double[ones.length];
        gy = new double[ones.length];
        gradientSum = new double[ones.length];
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        for (int i = 0; i < opponent.size(); i++) {
            double factor = -weight * opponent.weight(i);
            value.add(factor * payoff.value(round, opponent.atom(i), ones));
            payoff.gradient(round, opponent.atom(i), ones, gx, gy);
            Vectors.addScaled(factor, gy, gradientSum);
        }
    }

    @Override
    public void clear() {
        value.clear();
        Arrays.fill(gradientSum, 0);
    }

    @Override
    public double value(double[] point) {
        return value.getValue();
    }

    @Override
    public void gradient(double[] point, double[] out) {
        Vectors.copy(gradientSum, out);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(BestResponse.KEY, () -> new TangentBoundedResponse(ones.length) {
            @Override
            double findMinimum(double[] linear, double[] point) {
                return value.getValue();
            }

            @Override
            double computeDescent(double[] linear, double[] point) {
                return 0;
            }
        });
    }

    @Override
    public void persist(State state) {
        state.part("value", value);
        state.array("slope", gradientSum);
    }
}
