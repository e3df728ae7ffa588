package io.saddlery.engine;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.internal.loop.RoundLoop;
import io.saddlery.engine.internal.metric.MetricSet;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.text.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The metrics of a {@link Session}, measured after every round. Only the latest figures are kept. */
final class LiveMetrics implements Stateful {
    private final RoundLoop loop;
    private final MetricSet metrics;
    private final List<String> names;

    /** For each metric: its value, its bounds, and 1 if it is certified. */
    private final double[][] figures;

    private boolean enabled = true;

    LiveMetrics(RoundLoop loop, Settings settings) {
        this.loop = loop;
        metrics = new MetricSet(
                loop.getGame(), loop.getServices(), Both.of(loop::getStrategy), settings, new long[0], List.of());

        names = List.copyOf(metrics.getCurves().keySet());
        figures = new double[names.size()][4];
    }

    boolean isEnabled() {
        return enabled;
    }

    /** Call it before the next play overwrites the round's strategies. */
    void measureRound() {
        if (!enabled) {
            return;
        }
        metrics.observe(loop.getRound(), loop.getStrategy(Seat.X), loop.getStrategy(Seat.Y));
        for (int i = 0; i < figures.length; i++) {
            Figure figure = metrics.computeFigure(names.get(i), loop.getRound());
            figures[i] = new double[] {figure.value(), figure.lower(), figure.upper(), figure.certified() ? 1 : 0};
        }
    }

    Map<String, Figure> getFigures() {
        Map<String, Figure> byName = new LinkedHashMap<>();
        for (int i = 0; enabled && loop.getRound() > 0 && i < figures.length; i++) {
            byName.put(names.get(i), new Figure(figures[i][0], figures[i][1], figures[i][2], figures[i][3] != 0));
        }
        return byName;
    }

    /** The key holds the metrics' parameters. A state without that key still resumes, but lacks their earlier rounds. */
    @Override
    public void persist(State state) {
        String key = "metrics " + Json.write(metrics.getConfigs());
        if (enabled && state.contains(key)) {
            state.flag(key, true);
            state.part("metrics", metrics);
            state.array("metrics/figures", figures);
        } else if (state.isRestoring() && loop.getRound() > 0) {
            enabled = false;
        }
    }
}
