package io.saddlery.engine.run;

import io.saddlery.engine.experiment.Settings;
import java.util.Map;

/**
 * One run of an experiment.
 *
 * @param index its index, from 0
 * @param sweep the swept values that apply to its learner
 * @param learner the index of its learner in the settings
 * @param defaultTrajectoryLimit how many rounds of a small game are recorded if the settings give no limit
 */
public record RunSpec(
        int index, Map<String, Object> sweep, Settings settings, int learner, long seed, int defaultTrajectoryLimit) {}
