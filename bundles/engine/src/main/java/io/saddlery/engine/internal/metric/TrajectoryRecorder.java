package io.saddlery.engine.internal.metric;

import io.saddlery.api.BadInput;
import io.saddlery.api.ResultTable;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Records the mean play of every round, from round 1 to the run's trajectory limit. */
public final class TrajectoryRecorder implements OptionalObserver {
    /** A trajectory is copied into checkpoints and results, and several runs are played at once. */
    private static final double MAX_HEAP_FRACTION = 1.0 / 16;

    private static final int MAX_TRAIL_ROUNDS = 10_000;

    private final double[] meanX;
    private final double[] meanY;
    private final int rowWidth;
    private final int maxTrailRounds;
    /** The x and then the y of each round. */
    private final double[] coordinates;

    private int roundLimit;
    private int roundCount;

    public TrajectoryRecorder(Game game, RunSpec spec, long horizon) {
        meanX = new double[game.x().dimension()];
        meanY = new double[game.y().dimension()];
        rowWidth = meanX.length + meanY.length;
        // Reports plot the first seed, and a dense trail for every seed would double the size of the results.
        maxTrailRounds = spec.seed() == spec.settings().seed() ? MAX_TRAIL_ROUNDS : 0;
        int requestedLimit = spec.settings()
                .trajectoryLimit()
                .orElse(TrajectorySampler.isPlottable(game) ? spec.defaultTrajectoryLimit() : 0);
        roundLimit = (int) Math.min(requestedLimit, horizon);
        double maxLength = Math.min(
                1 << 30, MAX_HEAP_FRACTION * (double) Runtime.getRuntime().maxMemory() / Double.BYTES);
        long maxRounds = (long) (maxLength / (rowWidth + 1));
        if (roundLimit > maxRounds) {
            throw BadInput.at(
                    "trajectory-limit",
                    "must be at most " + maxRounds + " for " + rowWidth + " coordinates in this heap, not "
                            + requestedLimit + "; lower it, or raise -Xmx in JAVA_OPTS");
        }
        coordinates = new double[roundLimit * rowWidth];
    }

    @Override
    public boolean isEnabled() {
        return coordinates.length > 0;
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        if (round <= roundLimit) {
            x.mean(meanX);
            y.mean(meanY);
            System.arraycopy(meanX, 0, coordinates, roundCount * rowWidth, meanX.length);
            System.arraycopy(meanY, 0, coordinates, roundCount * rowWidth + meanX.length, meanY.length);
            roundCount++;
        }
    }

    /** Returns a note for the user if the trajectory ends before the last round played. */
    public Optional<String> describeTruncation(long playedRounds) {
        return roundCount == 0 || roundCount == playedRounds
                ? Optional.empty()
                : Optional.of("trajectories end at round " + roundCount + "; raise trajectory-limit to save more");
    }

    /** Returns the table with the columns round, x1, x2, ..., y1, y2, ..., unless nothing was recorded. */
    public Optional<ResultTable> toTable() {
        if (roundCount == 0) {
            return Optional.empty();
        }
        List<String> columns = new ArrayList<>(List.of("round"));
        IntStream.rangeClosed(1, meanX.length).forEach(i -> columns.add("x" + i));
        IntStream.rangeClosed(1, meanY.length).forEach(i -> columns.add("y" + i));
        List<List<String>> rounds = IntStream.rangeClosed(1, roundCount)
                .mapToObj(round -> List.of(Integer.toString(round)))
                .toList();
        double[][] rows = new double[roundCount][];
        Arrays.setAll(rows, i -> Arrays.copyOfRange(coordinates, i * rowWidth, (i + 1) * rowWidth));
        return Optional.of(new ResultTable(RunResult.Play.TRAJECTORY_TABLE, columns, rounds, rows));
    }

    /** Returns rows for plotting: the first recorded rounds, and then the later ones of the sampler's {@code samples}. */
    public double[][] buildTrail(double[][] samples) {
        int denseCount = samples.length == 0 ? 0 : Math.min(roundCount, maxTrailRounds);
        return Stream.concat(
                        IntStream.range(0, denseCount).mapToObj(this::buildTrailRow),
                        Arrays.stream(samples).filter(sample -> sample[0] > denseCount))
                .toArray(double[][]::new);
    }

    private double[] buildTrailRow(int index) {
        double[] row = new double[1 + rowWidth];
        row[0] = index + 1;
        System.arraycopy(coordinates, index * rowWidth, row, 1, rowWidth);
        return row;
    }

    @Override
    public void persist(State state) {
        if (!state.contains("count")) {
            // The earlier rounds were not recorded, so this run has no trajectory.
            roundLimit = 0;
            return;
        }
        roundLimit = state.count("limit", roundLimit);
        roundCount = state.count("count", roundCount);
        double[] saved = state.variableLengthArray("coordinates", coordinates, roundCount * rowWidth);
        System.arraycopy(saved, 0, coordinates, 0, roundCount * rowWidth);
    }
}
