package io.saddlery.report;

import io.saddlery.api.ResultTable;
import io.saddlery.engine.run.RunResult;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Encodes runs' tables for the page. It reads their CSV files, because a saved result holds only a preview. */
final class PageTables {
    private static final List<String> BACKTEST_COLUMNS = List.of("decided", "held", "wealth");

    private final PageBudget dayBudget = new PageBudget(500_000);
    private final PageBudget weightBudget = new PageBudget(5_000_000);
    private final PageBudget cellBudget = new PageBudget(1_000_000);
    /** Runs usually share their string columns, such as dates, so each distinct set is embedded once. */
    private final Map<List<List<String>>, Integer> labelColumnIndices = new LinkedHashMap<>();

    /** Returns the sets of string columns that the tables' {@code labelsIndex} refers to. */
    List<List<List<String>>> listLabelColumns() {
        return List.copyOf(labelColumnIndices.keySet());
    }

    /** Encodes a run's tables, except empty ones and the trajectory. */
    List<Map<String, Object>> encodeTables(RunResult run, PageSource source) {
        return run.play().stream()
                .flatMap(play -> play.tables().stream())
                .filter(preview ->
                        preview.numbers().length > 0 && !preview.name().equals(RunResult.Play.TRAJECTORY_TABLE))
                .map(preview -> source.directories().isEmpty()
                        ? encodeInMemoryTable(preview)
                        : encodeSavedTable(preview, findFile(run, preview, source.directories()), source))
                .toList();
    }

    /** Of several attempts at a run, the one with the most rounds is reported, and its file is the largest. */
    private static Path findFile(RunResult run, ResultTable preview, List<Path> directories) {
        return directories.stream()
                .map(directory -> ResultsFolder.resolveTableFile(directory, run, preview))
                .max(Comparator.comparing((Path file) -> Files.exists(file))
                        .thenComparingLong(file -> file.toFile().length()))
                .orElseThrow();
    }

    private Map<String, Object> encodeSavedTable(ResultTable preview, Path file, PageSource source) {
        int labelCount = preview.labels().getFirst().size();
        long maxRows = computeMaxRows(preview);
        Optional<ResultTable> saved = Optional.ofNullable(source.cachedTables().get(file))
                .map(table -> limitRows(table, maxRows + 1))
                .or(() -> SavedFiles.readIfIntact(
                        file, in -> CsvInput.readTable(in, preview.name(), labelCount, maxRows + 1)))
                .filter(table -> table.numbers().length >= Math.min(maxRows + 1, preview.numbers().length));
        return encodeTable(
                preview,
                saved,
                saved.isPresent()
                        ? "the page would be too large; see " + file.getFileName()
                        : file.getFileName() + " is missing or damaged");
    }

    private Map<String, Object> encodeInMemoryTable(ResultTable table) {
        ResultTable preview = TablePreviews.of(table);
        return encodeTable(
                preview, Optional.of(limitRows(table, computeMaxRows(preview) + 1)), "the page would be too large");
    }

    private static ResultTable limitRows(ResultTable table, long maxRows) {
        int rowCount = (int) Math.min(table.numbers().length, maxRows);
        return new ResultTable(
                table.name(),
                table.columns(),
                table.labels().subList(0, rowCount),
                Arrays.copyOf(table.numbers(), rowCount));
    }

    private static boolean isBacktest(ResultTable table) {
        return table.columns().stream().limit(BACKTEST_COLUMNS.size()).toList().equals(BACKTEST_COLUMNS);
    }

    private long computeMaxRows(ResultTable preview) {
        return isBacktest(preview)
                ? dayBudget.getRemainingCount()
                : cellBudget.getRemainingCount() / preview.columns().size();
    }

    /** {@code saved} is the whole table, or its first rows if they are one more than {@link #computeMaxRows}. */
    private Map<String, Object> encodeTable(ResultTable preview, Optional<ResultTable> saved, String omissionReason) {
        boolean isBacktest = isBacktest(preview);
        int labelCount = preview.labels().getFirst().size();
        long maxRows = computeMaxRows(preview);
        boolean isComplete = saved.isPresent() && saved.get().numbers().length <= maxRows;
        // A backtest's preview has both of its ends, which a prefix of its rows lacks.
        ResultTable table = isBacktest && !isComplete ? preview : saved.orElse(preview);
        double[][] rows = table.numbers();
        int width = table.columns().size() - labelCount;
        Map<String, Object> data = RunResultCodec.buildOrderedMap(
                "name",
                table.name(),
                "columns",
                table.columns(),
                "rowCount",
                rows.length,
                "labelsIndex",
                internLabels(table, labelCount),
                "isBacktest",
                isBacktest,
                "isPartial",
                !isComplete,
                "omissionReason",
                omissionReason);
        if (isBacktest) {
            dayBudget.tryReserve(rows.length);
            data.put("wealth", Arrays.stream(rows).mapToDouble(row -> row[0]).toArray());
            if (isComplete && weightBudget.tryReserve((long) rows.length * (width - 1))) {
                data.put("cells", packWeights(rows, width - 1));
            }
        } else {
            cellBudget.tryReserve(Math.min(
                    cellBudget.getRemainingCount(),
                    (long) rows.length * table.columns().size()));
            data.put("cells", packRows(rows));
        }
        return data;
    }

    private int internLabels(ResultTable table, int labelCount) {
        List<List<String>> columns = IntStream.range(0, labelCount)
                .mapToObj(column ->
                        table.labels().stream().map(row -> row.get(column)).toList())
                .toList();
        return labelColumnIndices.computeIfAbsent(columns, _ -> labelColumnIndices.size());
    }

    /** Returns the rows as little-endian float64 in base 64. */
    static String packRows(double[][] rows) {
        int count = Arrays.stream(rows).mapToInt(row -> row.length).sum();
        ByteBuffer bytes = ByteBuffer.allocate(count * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(rows).flatMapToDouble(Arrays::stream).forEach(bytes::putDouble);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    /** Returns the columns after the wealth as little-endian float32 in base 64, which halves the page's size. */
    private static String packWeights(double[][] rows, int assetCount) {
        ByteBuffer bytes =
                ByteBuffer.allocate(rows.length * assetCount * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (double[] row : rows) {
            for (int asset = 1; asset <= assetCount; asset++) {
                bytes.putFloat((float) row[asset]);
            }
        }
        return Base64.getEncoder().encodeToString(bytes.array());
    }
}
