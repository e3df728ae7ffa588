package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.util.List;
import java.util.Map;

/** What a command printed, and its exit code. */
record CommandOutput(int code, String out, String err) {
    CommandOutput requireSuccess() {
        assertThat(code).as("%s%n%s", err, out).isZero();
        return this;
    }

    /** Each line of the output, all of which must be JSON. */
    List<Map<String, Object>> parseLines() {
        return out.lines().map(line -> TreeValues.asMap(Json.read(line))).toList();
    }

    Map<String, Object> parseJson() {
        assertThat(parseLines()).as("%s", err).hasSize(1);
        return parseLines().get(0);
    }

    List<Map<String, Object>> parseRuns() {
        return parseRuns(parseJson());
    }

    static List<Map<String, Object>> parseRuns(Map<String, Object> result) {
        assertThat(result).containsKey("runs");
        return TreeValues.asList(result.get("runs"), TreeValues::asMap);
    }

    /** Everything about the runs that must not depend on where and when they were played. */
    List<Object> extractResults() {
        return parseRuns().stream()
                .<Object>map(run -> List.of(run.get("rounds"), run.get("metrics"), run.get("last"), run.get("average")))
                .toList();
    }
}
