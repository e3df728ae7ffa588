package io.saddlery.engine.internal.loop;

import java.util.List;
import java.util.Optional;

/** One run's game, horizon, learner, metrics and feedback model as an experiment would give them, including default values. */
public record ResolvedConfig(
        Object game, long rounds, Object learner, List<Object> metrics, Optional<Object> feedback) {}
