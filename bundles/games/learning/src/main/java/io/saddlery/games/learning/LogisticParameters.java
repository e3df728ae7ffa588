package io.saddlery.games.learning;

import io.saddlery.api.Param;
import io.saddlery.api.game.GameContext;
import java.nio.file.Path;
import java.util.Optional;

/** The parameters that the logistic regression games share. */
record LogisticParameters(
        @Param(value = "c in the penalty c·‖w‖².", fallback = "0.005", positive = true)
        double ridge,

        @Param(
                value = "Whether to centre each feature and divide it by its population standard deviation.",
                fallback = "false")
        boolean standardise,

        @Param(value = "Whether to add a constant feature, which is penalised but never perturbed.", fallback = "false")
        boolean intercept,

        @Param(LabelledExamples.LABEL) Optional<String> label,
        @Param(LabelledExamples.SHEET) Optional<String> sheet) {
    LogisticLoss readLoss(Path file, GameContext context) {
        return new LogisticLoss(LabelledExamples.read(file, label, sheet, context), ridge, standardise, intercept);
    }
}
