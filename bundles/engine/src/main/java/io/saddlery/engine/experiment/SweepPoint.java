package io.saddlery.engine.experiment;

import io.saddlery.engine.text.TreeValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One combination of swept values, and the experiment's data with them set. */
public final class SweepPoint {
    /** Differs from every configured value, so setting it at a path reveals the learners that the path selects. */
    private static final Object SENTINEL = new Object();

    private final List<Assignment> assignments;
    private final Map<String, Object> data;

    /** @param unaffectedLearners the indices of the learners whose runs do not depend on {@code key} */
    private record Assignment(String key, int valueIndex, Object value, Set<Integer> unaffectedLearners) {}

    SweepPoint(Map<String, Object> data) {
        this(List.of(), data);
    }

    private SweepPoint(List<Assignment> assignments, Map<String, Object> data) {
        this.assignments = assignments;
        this.data = data;
    }

    public Map<String, Object> getData() {
        return data;
    }

    /** Returns whether a learner has runs here. It has none if they would repeat those of an earlier point. */
    public boolean includesLearner(int learner) {
        return assignments.stream()
                .noneMatch(assignment -> assignment.valueIndex > 0 && assignment.unaffectedLearners.contains(learner));
    }

    /** Returns the swept values that apply to a learner. */
    public Map<String, Object> getValues(int learner) {
        Map<String, Object> values = new LinkedHashMap<>();
        assignments.stream()
                .filter(assignment -> !assignment.unaffectedLearners.contains(learner))
                .forEach(assignment -> values.put(assignment.key, assignment.value));
        return values;
    }

    /** Returns the index of the value of each swept key that is not in {@code excludedKeys}. */
    public int[] getValueIndices(Set<String> excludedKeys) {
        return assignments.stream()
                .filter(assignment -> !excludedKeys.contains(assignment.key))
                .mapToInt(Assignment::valueIndex)
                .toArray();
    }

    /** Returns the swept keys that apply to only some of the learners. */
    Stream<String> streamGridKeys() {
        return assignments.stream()
                .filter(assignment -> !assignment.unaffectedLearners.isEmpty())
                .map(Assignment::key);
    }

    /** Returns this point extended by each value of an axis, or by the first alone if no included learner uses it. */
    Stream<SweepPoint> extend(OverrideSetter setter, String key, List<Object> values, boolean crossed) {
        Set<Integer> unaffected = crossed ? Set.of() : findUnaffectedLearners(setter, key, values.getFirst());
        boolean used = unaffected.isEmpty()
                || IntStream.range(0, listLearners(data).size())
                        .anyMatch(learner -> !unaffected.contains(learner) && includesLearner(learner));
        return IntStream.range(0, used ? values.size() : 1).mapToObj(index -> {
            Assignment assignment = new Assignment(key, index, values.get(index), unaffected);
            Map<String, Object> extended = data;
            for (String path : SweepKeys.splitPaths(key)) {
                extended = setter.setValue(extended, path, assignment.value);
            }
            return new SweepPoint(
                    Stream.concat(assignments.stream(), Stream.of(assignment)).toList(), extended);
        });
    }

    private Set<Integer> findUnaffectedLearners(OverrideSetter setter, String key, Object firstValue) {
        if (!SweepKeys.isLearnerKey(key)) {
            return Set.of();
        }
        Set<Integer> unaffected =
                IntStream.range(0, listLearners(data).size()).boxed().collect(Collectors.toSet());
        Map<String, Object> current = data;
        for (String path : SweepKeys.splitPaths(key)) {
            List<Object> before = listLearners(current);
            List<Object> after = listLearners(setter.setValue(current, path, SENTINEL));
            unaffected.removeIf(
                    learner -> learner >= after.size() || !after.get(learner).equals(before.get(learner)));
            current = setter.setValue(current, path, firstValue);
        }
        return unaffected;
    }

    private static List<Object> listLearners(Map<String, Object> data) {
        Object learners = data.get("learners");
        return TreeValues.isList(learners) ? TreeValues.asList(learners) : List.of();
    }
}
