package io.saddlery.engine.internal.metric;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.AtomAccumulator;
import io.saddlery.numerics.CompensatedVector;
import java.util.Arrays;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One player's average strategy: its mean, and its merged atoms once it has played a distribution. */
public final class AverageStrategy implements Stateful {
    private static final int CELLS_PER_DIAMETER = 200;
    private static final int MAX_ATOMS = 4096;

    private final Domain domain;
    private final Capabilities game;
    private final CompensatedVector sum;
    private final boolean singleton;
    private @Nullable AtomAccumulator atoms;
    private final LongToDoubleFunction roundWeight;
    private double totalWeight;

    AverageStrategy(Domain domain, Capabilities game, LongToDoubleFunction roundWeight) {
        this.roundWeight = roundWeight;
        this.domain = domain;
        this.game = game;
        singleton = domain.diameter() == 0;
        sum = new CompensatedVector(domain.dimension());
    }

    void add(long round, Strategy strategy) {
        if (singleton) {
            return;
        }
        double weight = roundWeight.applyAsDouble(round);
        if (!(weight > 0 && Double.isFinite(totalWeight + weight))) {
            throw new RunFailure("the weight of round " + round + " in the average is " + weight
                    + ", but must be finite and greater than 0");
        }
        if (atoms == null && strategy.isDistribution()) {
            atoms = createMixture();
            atoms.add(computeMean(), totalWeight);
        }
        if (atoms == null) {
            sum.add(weight * strategy.weight(0), strategy.atom(0));
        } else {
            for (int i = 0; i < strategy.size(); i++) {
                sum.add(weight * strategy.weight(i), strategy.atom(i));
                atoms.add(strategy.atom(i), weight * strategy.weight(i));
            }
        }
        totalWeight += weight;
    }

    /** Only a convex domain contains the mean of two atoms. In other domains only equal atoms merge, up to the limit. */
    private AtomAccumulator createMixture() {
        boolean convex = game.of(domain).has(Projection.KEY);
        double scale = Double.isFinite(domain.diameter()) && domain.diameter() > 0 ? domain.diameter() : 1;
        return new AtomAccumulator(
                domain.dimension(), scale * (convex ? 1.0 / CELLS_PER_DIAMETER : 1e-9), MAX_ATOMS, convex);
    }

    public double[] computeMean() {
        if (singleton) {
            return domain.start();
        }
        double[] mean = new double[domain.dimension()];
        Arrays.setAll(mean, i -> totalWeight > 0 ? sum.get(i) / totalWeight : 0);
        return mean;
    }

    public boolean isMixed() {
        return atoms != null;
    }

    /** Returns the average as a new strategy. */
    public Strategy toStrategy() {
        return atoms == null ? Strategy.pure(computeMean()) : atoms.toStrategy();
    }

    @Override
    public void persist(State state) {
        totalWeight = state.number("rounds", totalWeight);
        state.part("sum", sum);
        if (state.flag("mixed", isMixed())) {
            atoms = atoms == null ? createMixture() : atoms;
            state.part("atoms", atoms);
        }
    }
}
