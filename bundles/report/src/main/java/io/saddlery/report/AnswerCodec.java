package io.saddlery.report;

import io.saddlery.api.Figure;
import io.saddlery.api.game.Solution;
import io.saddlery.engine.Answer;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.text.TreeValues;
import java.util.Map;

/** Converts a solver's answer to a JSON tree. */
public final class AnswerCodec {
    private AnswerCodec() {}

    /** Returns what {@code solve --json} prints. For a mixed answer x and y are the means, and {@code mixed} has the atoms. */
    public static Map<String, Object> encodeSummary(Answer answer) {
        Solution solution = answer.solution();
        Figure value = solution.value();
        Map<String, Object> data = RunResultCodec.buildOrderedMap(
                "value", value.value(),
                "lower", value.lower(),
                "upper", value.upper(),
                "certified", value.certified(),
                "stop", RunResultCodec.toConfigName(solution.stop()),
                "x", solution.x().mean(),
                "y", solution.y().mean(),
                "seconds", answer.seconds(),
                "rounds", answer.rounds(),
                "labels", answer.labels().toData(labels -> labels),
                "details", answer.details(),
                "notes", answer.notes());
        if (solution.x().isDistribution() || solution.y().isDistribution()) {
            data.put("mixed", new Both<>(solution.x(), solution.y()).toData(TreeValues::encodeStrategy));
        }
        if (answer.xMaximises()) {
            data.put("maximiser", "x");
        }
        answer.fields().forEach(data::putIfAbsent);
        return data;
    }
}
