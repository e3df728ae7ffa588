package io.saddlery.games.learning;

import io.saddlery.api.Offers;
import io.saddlery.api.game.BestResponse;
import io.saddlery.numerics.PointKey;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The adversary's loss summed over models. It is concave, so its minimum is at a vertex of the box. */
final class AdversaryLossSum extends OpponentLossSum {
    private static final int MAX_ITERATIONS = 20;

    private final RobustGame game;
    /** The curves in {@link #table}, which the next table reuses. */
    private Map<PointKey, ShiftCurve> curves = Map.of();

    private @Nullable ShiftCurveTable table;

    AdversaryLossSum(RobustGame game, DoubleSupplier scale) {
        super(game.y(), false, scale);
        this.game = game;
    }

    private ShiftCurveTable getTable() {
        Opponents models = getOpponents();
        if (table == null || table.models != models) {
            Map<PointKey, ShiftCurve> previous = curves;
            curves = new LinkedHashMap<>();
            for (PointKey model : models.actions) {
                ShiftCurve curve = previous.get(model);
                curves.put(model, curve == null ? new ShiftCurve(game, model.getPoint()) : curve);
            }
            table = new ShiftCurveTable(game, models, List.copyOf(curves.values()));
        }
        return table;
    }

    @Override
    public double value(double[] delta) {
        return -getTable().computePayoff(delta);
    }

    @Override
    public void gradient(double[] delta, double[] out) {
        getTable().computeGradient(delta, out);
        Vectors.scale(-1, out);
    }

    @Override
    public void offer(Offers offers) {
        super.offer(offers);
        offers.supply(BestResponse.KEY, VertexSearch::new);
    }

    /**
     * Moves to the vertex that minimises the linearised loss, until that vertex repeats. The lower bound lets each model
     * face its own worst perturbation, so it is independent of the search, and tight if the models agree in their signs.
     */
    private final class VertexSearch implements BestResponse {
        private double lowerBound;
        private boolean certified;

        @Override
        public double minimise(double @Nullable [] linear, double[] delta) {
            double[] radii = game.radii();
            double[] linearTerm = linear == null ? new double[delta.length] : linear;
            double[] gradient = new double[delta.length];
            double[] previous = new double[0];
            for (int iteration = 0; iteration < MAX_ITERATIONS && !Arrays.equals(previous, delta); iteration++) {
                previous = delta.clone();
                gradient(delta, gradient);
                Arrays.setAll(delta, j -> gradient[j] + linearTerm[j] > 0 ? -radii[j] : radii[j]);
            }
            double value = value(delta) + Vectors.dot(linearTerm, delta);
            lowerBound = -getTable().maxPayoff
                    - IntStream.range(0, delta.length)
                            .mapToDouble(j -> radii[j] * Math.abs(linearTerm[j]))
                            .sum();
            certified = value - lowerBound <= 1e-3 * Math.abs(value);
            return value;
        }

        @Override
        public double lowerBound() {
            return lowerBound;
        }

        @Override
        public boolean isCertified() {
            return certified;
        }
    }
}
