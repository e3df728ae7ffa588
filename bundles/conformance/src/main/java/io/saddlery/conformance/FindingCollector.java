package io.saddlery.conformance;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs checks, and keeps one {@link Finding} for each check name. */
final class FindingCollector {
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private String setting = "";

    /** Names the game or domains of the following checks, for their failure messages. */
    void setSetting(String description) {
        setting = description;
    }

    /** Runs a check, which passes by returning and fails by throwing. */
    void check(String name, Runnable check) {
        try {
            check.run();
            add(new Finding(name, Finding.Verdict.PASSED, ""));
        } catch (RunFailure | BadInput e) {
            fail(name, String.valueOf(e.getMessage()));
        } catch (Throwable e) {
            fail(name, "it threw " + e);
        }
    }

    <T> void checkIfPresent(String name, Optional<T> capability, Consumer<T> check) {
        capability.ifPresent(present -> check(name, () -> check.accept(present)));
    }

    void fail(String name, String detail) {
        add(new Finding(name, Finding.Verdict.FAILED, detail + (setting.isEmpty() ? "" : " (" + setting + ")")));
    }

    void skip(String name, String reason) {
        add(new Finding(name, Finding.Verdict.SKIPPED, reason));
    }

    boolean contains(String name) {
        return findings.containsKey(name);
    }

    void addAll(FindingCollector other) {
        other.findings.values().forEach(this::add);
    }

    private void add(Finding finding) {
        findings.merge(
                finding.check(), finding, (old, next) -> next.verdict().compareTo(old.verdict()) > 0 ? next : old);
    }

    List<Finding> toList() {
        return List.copyOf(findings.values());
    }
}
