package io.saddlery.report;

import io.saddlery.api.ResultTable;
import io.saddlery.engine.Provenance;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.PackedDoubles;
import io.saddlery.engine.text.TreeValues;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Converts results that no directory holds to a JSON tree for another process, and that tree to the report page. */
public final class ResultsCodec {
    private ResultsCodec() {}

    /** Returns what {@code run --json} prints, the columns of the two CSV tables, and the input of {@link #decode}. */
    public static Map<String, Object> encode(SavedResults results) {
        List<RunGroup> groups = results.groupRuns();
        Map<String, Object> data = RunResultCodec.encodeSummary(results.runs(), groups);
        data.put("summary", encodeColumns(CsvOutput.collectRows(csv -> CsvReports.writeSummary(groups, csv))));
        data.put("series", encodeColumns(CsvOutput.collectRows(csv -> CsvReports.writeSeries(groups, csv))));
        data.put(
                "tables",
                results.runs().stream().map(ResultsCodec::encodeTables).toList());
        // One string, which the other process need not parse.
        data.put(
                "state",
                Json.write(RunResultCodec.buildOrderedMap(
                        "provenance", results.provenance().toData(),
                        "planned", results.plannedRunCount(),
                        "runs",
                                results.runs().stream()
                                        .map(run -> RunResultCodec.encode(withTables(run, List.of())))
                                        .toList())));
        return data;
    }

    /** Restores results from the {@code state} and {@code tables} that {@link #encode} returned. */
    public static SavedResults decode(Map<String, Object> data) {
        Map<String, Object> state = TreeValues.asMap(Json.read(TreeValues.asString(data.get("state"))));
        List<RunResult> runs =
                TreeValues.asList(state.get("runs"), run -> RunResultCodec.decode(TreeValues.asMap(run)));
        List<List<ResultTable>> tables =
                TreeValues.asList(data.get("tables"), list -> TreeValues.asList(list, ResultsCodec::decodeTable));
        RunResultCodec.requireEqualLengths(runs.size(), tables.size());
        return new SavedResults(
                Provenance.fromData(TreeValues.asMap(state.get("provenance"))),
                (int) TreeValues.asLong(state.get("planned")),
                IntStream.range(0, runs.size())
                        .mapToObj(i -> withTables(runs.get(i), tables.get(i)))
                        .toList());
    }

    public static String renderReport(SavedResults results) {
        return render(
                HtmlReport.of(List.of(new PageSource(results.provenance().name(), results, List.of())), List.of()));
    }

    /** Renders a solver's answer, given as its summary together with its provenance. */
    public static String renderReport(Map<String, Object> answer) {
        return render(HtmlReport.of(List.of(), List.of(answer)));
    }

    private static String render(AtomicFiles.Content page) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            page.writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Maps each name in the first row to its column. A column of floats is packed, with NaN for an empty cell. */
    private static Map<String, Object> encodeColumns(List<List<Object>> rows) {
        Map<String, Object> columns = new LinkedHashMap<>();
        for (int i = 0; i < rows.getFirst().size(); i++) {
            int index = i;
            List<Object> cells =
                    rows.stream().skip(1).map(row -> row.get(index)).toList();
            columns.put(
                    rows.getFirst().get(i).toString(),
                    cells.stream().allMatch(cell -> cell instanceof Double || cell.equals(""))
                            ? new PackedDoubles(cells.stream()
                                    .mapToDouble(cell -> cell instanceof Double number ? number : Double.NaN)
                                    .toArray())
                            : cells);
        }
        return columns;
    }

    private static List<Map<String, Object>> encodeTables(RunResult run) {
        return run.play().stream()
                .flatMap(play -> play.tables().stream())
                .map(table -> RunResultCodec.buildOrderedMap(
                        "name", table.name(),
                        "columns", table.columns(),
                        "labels", table.labels(),
                        "numbers", PageTables.packRows(table.numbers())))
                .toList();
    }

    private static ResultTable decodeTable(Object tree) {
        Map<String, Object> data = TreeValues.asMap(tree);
        List<List<String>> labels =
                TreeValues.asList(data.get("labels"), row -> TreeValues.asList(row, TreeValues::asString));
        double[] cells = PackedDoubles.fromBytes(Base64.getDecoder().decode(TreeValues.asString(data.get("numbers"))))
                .values();
        int width = cells.length / Math.max(1, labels.size());
        double[][] rows = new double[labels.size()][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(cells, row * width, (row + 1) * width));
        return new ResultTable(
                TreeValues.asString(data.get("name")),
                TreeValues.asList(data.get("columns"), TreeValues::asString),
                labels,
                rows);
    }

    private static RunResult withTables(RunResult run, List<ResultTable> tables) {
        return run.withPlay(run.play().map(play -> play.withTables(tables)));
    }
}
