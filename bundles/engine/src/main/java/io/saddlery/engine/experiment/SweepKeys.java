package io.saddlery.engine.experiment;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Parses the keys of an experiment's {@code sweep}. */
public final class SweepKeys {
    private static final Pattern LEARNER_PATH = Pattern.compile("learners($|[.\\[])");

    private SweepKeys() {}

    /** Returns the paths of a swept key, which all take the same value. */
    public static List<String> splitPaths(String key) {
        return Arrays.stream(key.split(",", -1)).map(String::strip).toList();
    }

    /** Returns whether a swept key configures only learners, and so leaves the problem that they solve unchanged. */
    public static boolean isLearnerKey(String key) {
        return splitPaths(key).stream()
                .allMatch(path -> LEARNER_PATH.matcher(path).lookingAt());
    }
}
