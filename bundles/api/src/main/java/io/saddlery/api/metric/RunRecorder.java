package io.saddlery.api.metric;

import io.saddlery.api.Key;
import io.saddlery.api.ResultTable;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import java.util.List;
import java.util.Map;

/** Records game-specific results of a run, such as a backtest's weights by date. */
public interface RunRecorder extends Observer {
    /** Offered by a {@link Game}. */
    Key<RunRecorder> KEY = Key.of(RunRecorder.class, "an account of the run");

    /**
     * Builds entries for the run's summary.
     *
     * @param nextX what x would play after the last round; read-only
     * @param nextY what y would play after the last round; read-only
     * @return entries whose values are numbers, strings, {@code double[]}, lists and maps
     */
    Map<String, Object> buildDetails(Strategy nextX, Strategy nextY);

    /**
     * Builds the tables that are saved with the run.
     *
     * @param nextX what x would play after the last round; read-only
     * @param nextY what y would play after the last round; read-only
     * @return the tables
     */
    List<ResultTable> buildTables(Strategy nextX, Strategy nextY);
}
