package io.saddlery.report;

import io.saddlery.api.ResultTable;
import io.saddlery.engine.run.RunResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cuts a run's tables, once they are saved whole as CSV, down to what a plot can show. */
final class TablePreviews {
    private static final int MAX_ROWS = 400;
    private static final int MAX_COLUMNS = 13;

    private TablePreviews() {}

    static RunResult of(RunResult run) {
        Optional<RunResult.Play> play = run.play()
                .map(original -> original.withTables(
                        original.tables().stream().map(TablePreviews::of).toList()));
        return run.withPlay(play);
    }

    /** Keeps evenly spaced rows with both ends, and the first number column with the largest of the others. */
    static ResultTable of(ResultTable table) {
        if (table.name().equals(RunResult.Play.TRAJECTORY_TABLE)) {
            // The trail is its preview.
            return new ResultTable(table.name(), table.columns(), List.of(), new double[0][]);
        }
        double[][] numbers = table.numbers();
        if (numbers.length == 0) {
            return table;
        }
        int rowCount = Math.min(MAX_ROWS, numbers.length);
        int[] rows = IntStream.range(0, rowCount)
                .map(i -> (int) ((long) i * (numbers.length - 1) / Math.max(1, rowCount - 1)))
                .toArray();
        double[] mass = new double[numbers[0].length];
        Arrays.setAll(
                mass,
                column -> column == 0
                        ? Double.POSITIVE_INFINITY
                        : Arrays.stream(rows)
                                .mapToDouble(row -> Math.abs(numbers[row][column]))
                                .sum());
        int[] columns = IntStream.range(0, mass.length)
                .boxed()
                .sorted(Comparator.comparingDouble(column -> -mass[column]))
                .limit(MAX_COLUMNS)
                .mapToInt(column -> column)
                .sorted()
                .toArray();
        int labelColumnCount = table.columns().size() - mass.length;
        List<String> names = new ArrayList<>(table.columns().subList(0, labelColumnCount));
        Arrays.stream(columns).forEach(column -> names.add(table.columns().get(labelColumnCount + column)));
        return new ResultTable(
                table.name(),
                names,
                Arrays.stream(rows).mapToObj(table.labels()::get).toList(),
                Arrays.stream(rows)
                        .mapToObj(row -> Arrays.stream(columns)
                                .mapToDouble(column -> numbers[row][column])
                                .toArray())
                        .toArray(double[][]::new));
    }
}
