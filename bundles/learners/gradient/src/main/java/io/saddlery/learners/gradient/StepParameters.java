package io.saddlery.learners.gradient;

import io.saddlery.api.Param;
import java.util.Optional;

/** The parameters of the learners whose step adapts to their prediction errors. */
public record StepParameters(
        @Param(value = "A fixed step; by default it adapts to how fast the operator changes.", positive = true)
        Optional<Double> step) {}
