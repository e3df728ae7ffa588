package io.saddlery.games.learning;

import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.PointKey;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLossSum;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A sum of a fixed game's losses that has no compact form, stored as the opponent's distinct actions with weights. */
abstract class OpponentLossSum extends AbstractLossSum {
    private final Map<PointKey, Double> weights = new LinkedHashMap<>();
    private final DoubleSupplier scale;
    private @Nullable Opponents opponents;

    /** The actions and their weights, with the actions also by coordinate. */
    static final class Opponents {
        final List<PointKey> actions;
        final double[] weights;
        final double[][] byCoordinate;

        private Opponents(Map<PointKey, Double> weightByAction, int dimension) {
            actions = List.copyOf(weightByAction.keySet());
            weights = weightByAction.values().stream()
                    .mapToDouble(weight -> weight)
                    .toArray();
            byCoordinate = new double[dimension][actions.size()];
            for (int k = 0; k < actions.size(); k++) {
                double[] action = actions.get(k).getPoint();
                for (int j = 0; j < action.length; j++) {
                    byCoordinate[j][k] = action[j];
                }
            }
        }

        /** Returns the shift ⟨action, point⟩ of each action. */
        double[] computeShifts(double[] point) {
            double[] shifts = new double[weights.length];
            Vectors.addTransposed(1, byCoordinate, point, shifts);
            return shifts;
        }
    }

    /** @param scale the number of rounds that the game represents */
    OpponentLossSum(Domain domain, boolean convex, DoubleSupplier scale) {
        super(domain, convex);
        this.scale = scale;
    }

    /** Returns the same instance until the sum changes. */
    final Opponents getOpponents() {
        if (opponents == null) {
            opponents = new Opponents(weights, domain().dimension());
        }
        return opponents;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(AGGREGATED, Property.HOLDS);
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        opponents = null;
        for (int k = 0; k < opponent.size(); k++) {
            weights.merge(
                    new PointKey(opponent.atom(k).clone()),
                    scale.getAsDouble() * weight * opponent.weight(k),
                    (previous, added) -> previous + added > 1e-10 * previous ? previous + added : null);
        }
    }

    @Override
    public void clear() {
        weights.clear();
        opponents = null;
    }

    /** Both players have the same dimension, so a row is {@code dimension} coordinates and a weight. */
    @Override
    public void persist(State state) {
        int dimension = domain().dimension();
        DoubleBuffer table = DoubleBuffer.allocate(weights.size() * (dimension + 1));
        weights.forEach((action, weight) -> table.put(action.getPoint()).put(weight));
        double[] rows = state.variableLengthArray("opponents", table.array(), table.capacity());
        clear();
        for (int offset = 0; offset + dimension < rows.length; offset += dimension + 1) {
            weights.put(new PointKey(Arrays.copyOfRange(rows, offset, offset + dimension)), rows[offset + dimension]);
        }
    }
}
