package io.saddlery.conformance;

/**
 * The outcome of one check on one plug-in.
 *
 * @param check the name of the check
 * @param verdict the outcome
 * @param detail for a failure, the observed values and the setting; for a skipped check, the reason
 */
public record Finding(String check, Verdict verdict, String detail) {
    /** In ascending precedence: a check that runs in several settings reports the highest. */
    public enum Verdict {
        SKIPPED,
        PASSED,
        FAILED
    }

    /** Throws an {@code AssertionError} if the check failed. */
    public void verify() {
        if (verdict == Verdict.FAILED) {
            throw new AssertionError(check + ": " + detail);
        }
    }
}
