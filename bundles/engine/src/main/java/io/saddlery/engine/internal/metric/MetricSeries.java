package io.saddlery.engine.internal.metric;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.metric.Metric;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.internal.learner.LearnerServices;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One metric of a run, and its values at the checkpoints so far. */
final class MetricSeries implements Stateful {
    // The offsets of one reading's fields in the readings array, which is a stored format.
    private static final int ROUND = 0;
    private static final int VALUE = 1;
    private static final int LOWER = 2;
    private static final int UPPER = 3;
    private static final int CERTIFIED = 4;
    private static final int THEOREM_BOUND = 5;
    private static final int FIELD_COUNT = 6;

    private final PluginEntry plugin;
    private final Metric metric;
    private final Optional<LearnerServices.Guarantee> guarantee;
    private double[] readings = new double[0];
    private int length;

    MetricSeries(PluginEntry plugin, Metric metric, Optional<LearnerServices.Guarantee> guarantee) {
        this.plugin = plugin;
        this.metric = metric;
        this.guarantee = guarantee;
    }

    PluginEntry getPlugin() {
        return plugin;
    }

    /** Appends the metric's value after {@code round} rounds, unless that is already the last reading. */
    void measure(long round) {
        if (length > 0 && readings[length - FIELD_COUNT + ROUND] == (double) round) {
            return;
        }
        Figure figure = computeFigure(round);
        if (length == readings.length) {
            readings = Arrays.copyOf(readings, 2 * length + FIELD_COUNT);
        }
        readings[length + ROUND] = (double) round;
        readings[length + VALUE] = figure.value();
        readings[length + LOWER] = Double.isNaN(figure.lower()) ? Double.NEGATIVE_INFINITY : figure.lower();
        readings[length + UPPER] = Double.isNaN(figure.upper()) ? Double.POSITIVE_INFINITY : figure.upper();
        readings[length + CERTIFIED] = figure.certified() ? 1 : 0;
        readings[length + THEOREM_BOUND] = guarantee
                .map(theorem -> theorem.bound().applyAsDouble(round))
                .filter(bound -> !bound.isNaN())
                .orElse(Double.POSITIVE_INFINITY);
        length += FIELD_COUNT;
    }

    Figure computeFigure(long round) {
        Figure figure = metric.figure(round);
        if (Double.isNaN(figure.value())) {
            throw new RunFailure("the " + plugin + " is not a number");
        }
        return figure;
    }

    Curve toCurve() {
        long[] rounds = new long[length / FIELD_COUNT];
        double[] bounds = new double[guarantee.isPresent() ? rounds.length : 0];
        List<Figure> figures = new ArrayList<>();
        for (int offset = 0; offset < length; offset += FIELD_COUNT) {
            figures.add(new Figure(
                    readings[offset + VALUE],
                    readings[offset + LOWER],
                    readings[offset + UPPER],
                    readings[offset + CERTIFIED] != 0));
        }
        Arrays.setAll(rounds, i -> (long) readings[i * FIELD_COUNT + ROUND]);
        Arrays.setAll(bounds, i -> readings[i * FIELD_COUNT + THEOREM_BOUND]);
        return new Curve(
                rounds,
                figures,
                guarantee.map(LearnerServices.Guarantee::theorem).orElse(""),
                bounds,
                getDirection());
    }

    Direction getDirection() {
        if (plugin.hasTrait(Descriptor.Trait.UNRANKED)) {
            return Direction.NONE;
        }
        return plugin.hasTrait(Descriptor.Trait.HIGHER_IS_BETTER) ? Direction.HIGHER : Direction.LOWER;
    }

    @Override
    public void persist(State state) {
        readings = state.variableLengthArray("readings", readings, length);
        length = state.isRestoring() ? readings.length : length;
    }
}
