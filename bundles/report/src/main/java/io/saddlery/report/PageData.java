package io.saddlery.report;

import io.saddlery.api.Figure;
import io.saddlery.engine.Provenance;
import io.saddlery.engine.experiment.SweepKeys;
import io.saddlery.engine.text.TreeValues;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Builds the JSON tree that the page's scripts draw. */
final class PageData {
    private PageData() {}

    /** A redacted group, with the index of its experiment. */
    private record Row(RunGroup group, int sourceIndex) {
        String getLearnerId() {
            return sourceIndex + " " + group.learnerIndex() + " " + group.getLearner();
        }
    }

    static Map<String, Object> build(List<PageSource> sources, List<Map<String, Object>> answers) throws IOException {
        List<Redactor> redactors = new ArrayList<>();
        List<Object> experiments = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        for (PageSource source : sources) {
            SavedResults results = source.results();
            Redactor redactor = new Redactor(results.provenance());
            results.groupRuns().forEach(group -> rows.add(new Row(redactor.redactGroup(group), redactors.size())));
            redactors.add(redactor);
            Map<String, Object> experiment = redactor.encodeProvenance(source.name());
            experiment.put("planned", results.plannedRunCount());
            experiment.put("present", results.runs().size());
            experiments.add(experiment);
        }
        List<RunGroup> groups = rows.stream().map(Row::group).toList();
        List<String> sweptKeys = RunGroup.listSweptKeys(groups);
        PageTables tables = new PageTables();
        List<Object> encodedRows = encodeRows(rows, sources, redactors, new PageGroups(tables));
        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        CsvReports.formatSummary(groups).writeTo(csv);
        return RunResultCodec.buildOrderedMap(
                "experiments", experiments,
                "metrics", RunGroup.listMetrics(groups),
                "directions", encodeDirections(groups),
                "swept", sweptKeys,
                "learnerKeys",
                        sweptKeys.stream().filter(SweepKeys::isLearnerKey).toList(),
                "groups", encodedRows,
                "labelColumns", tables.listLabelColumns(),
                "answers", answers.stream().map(PageData::encodeAnswer).toList(),
                "csv", csv.toString(StandardCharsets.UTF_8),
                "latex", LatexTable.format(groups));
    }

    /** Encodes the rows by rank, so that the budgets go to the best, and returns them in their original order. */
    private static List<Object> encodeRows(
            List<Row> rows, List<PageSource> sources, List<Redactor> redactors, PageGroups encoder) {
        Map<Integer, Object> encoded = new TreeMap<>();
        for (int index : GroupRanking.rankIndices(
                rows.stream().map(Row::group).toList(),
                rows.stream().map(Row::getLearnerId).toList())) {
            Row row = rows.get(index);
            Map<String, Object> data =
                    encoder.encodeGroup(row.group, sources.get(row.sourceIndex), redactors.get(row.sourceIndex));
            data.put("rank", encoded.size());
            data.put("experimentIndex", row.sourceIndex);
            data.put("learnerId", row.getLearnerId());
            encoded.put(index, data);
        }
        return List.copyOf(encoded.values());
    }

    private static Map<String, String> encodeDirections(List<RunGroup> groups) {
        Map<String, String> directions = new LinkedHashMap<>();
        for (RunGroup group : groups) {
            RunGroup.listMetrics(List.of(group))
                    .forEach(metric ->
                            directions.putIfAbsent(metric, RunResultCodec.toConfigName(group.getDirection(metric))));
        }
        return directions;
    }

    private static Map<String, Object> encodeAnswer(Map<String, Object> summary) {
        Provenance provenance = Provenance.fromData(summary);
        Redactor redactor = new Redactor(provenance);
        Figure value = new Figure(
                TreeValues.asDouble(summary.get("value")),
                TreeValues.asDouble(summary.get("lower")),
                TreeValues.asDouble(summary.get("upper")),
                TreeValues.asBoolean(summary.get("certified")));
        Map<String, Object> data = new LinkedHashMap<>(summary);
        // A game tree's behavior strategies are large, and its details have the table that the page shows.
        data.remove("behavior");
        data.putAll(redactor.encodeProvenance(provenance.name()));
        data.put(
                "notes",
                TreeValues.asList(summary.get("notes"), note -> redactor.redactText(TreeValues.asString(note))));
        data.put("valueText", FigureText.formatValue(value));
        data.put("boundsText", FigureText.formatBounds(value));
        return data;
    }
}
