package io.saddlery.conformance;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Locale;

/** Comparisons that fail a check by throwing {@link RunFailure}. Tolerances are relative to the caller's scale. */
final class Assertions {
    static final String UNMODIFIED_CHECK = "does not modify its arguments";
    private static final double RELATIVE_TOLERANCE = 1e-8;

    private Assertions() {}

    static void assertTrue(boolean condition, String message) {
        if (!condition) {
            throw new RunFailure(message);
        }
    }

    static void assertAtMost(String name, double value, String limitName, double limit, double scale) {
        if (!(value <= limit
                || (Double.isFinite(value) && value <= limit + RELATIVE_TOLERANCE * (scale + Math.abs(value))))) {
            throw new RunFailure(
                    String.format(Locale.ROOT, "%s is %.9g, above %s, %.9g", name, value, limitName, limit));
        }
    }

    static void assertClose(String name, double value, String expectedName, double expected, double scale) {
        if (!(value == expected || Math.abs(value - expected) <= RELATIVE_TOLERANCE * (scale + Math.abs(expected)))) {
            throw new RunFailure(
                    String.format(Locale.ROOT, "%s is %.9g, but %s is %.9g", name, value, expectedName, expected));
        }
    }

    static void assertInside(String name, Domain domain, double[] point) {
        double scale = Vectors.norm(point) + (Double.isFinite(domain.diameter()) ? domain.diameter() : 1);
        assertTrue(Vectors.allFinite(point), name + " has a coordinate that is not finite");
        double violation = domain.violation(point);
        assertTrue(
                violation <= 10 * RELATIVE_TOLERANCE * scale,
                String.format(Locale.ROOT, "%s lies outside the %s, by %.3g", name, domain.name(), violation));
    }

    /** Compares an argument after a call with a copy from before it. */
    static void assertUnmodified(String name, double[] original, double[] argument) {
        int index = Arrays.mismatch(original, argument);
        if (index >= 0) {
            throw new RunFailure("it changed element " + index + " of " + name + " from " + original[index] + " to "
                    + argument[index] + "; that array is read-only, so copy it first");
        }
    }

    static void assertUnmodified(String name, Strategy original, Strategy argument) {
        assertTrue(original.size() == argument.size(), "it changed the number of atoms of " + name);
        for (int i = 0; i < original.size(); i++) {
            assertTrue(original.weight(i) == argument.weight(i), "it changed weight " + i + " of " + name);
            assertUnmodified("atom " + i + " of " + name, original.atom(i), argument.atom(i));
        }
    }
}
