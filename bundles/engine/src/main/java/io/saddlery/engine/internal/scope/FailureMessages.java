package io.saddlery.engine.internal.scope;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.failure.FailureBoundary;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Attributes a failure to one of a run's plug-ins, by the stack trace. */
public final class FailureMessages {
    private FailureMessages() {}

    /** The innermost frame of a stack trace that belongs to a plug-in. */
    public record PluginFrame(PluginEntry plugin, StackTraceElement frame) {
        public String formatLocation() {
            return "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
        }
    }

    /** Returns one line that starts with {@code prefix}, such as "ogda failed in round 7", and gives the cause. */
    public static String format(RunScope scope, String prefix, Throwable failure) {
        String description = FailureBoundary.describe(failure);
        boolean selfExplanatory = FailureBoundary.hasUserMessage(failure) || failure instanceof OutOfMemoryError;
        return prefix + ": "
                + findPluginFrame(scope, failure.getStackTrace())
                        .filter(_ -> !selfExplanatory)
                        .map(origin ->
                                "the " + origin.plugin() + " threw " + description + " " + origin.formatLocation())
                        .orElse(description);
    }

    /** Calls plug-in code. {@link BadInput} propagates, and any other failure becomes a {@link RunFailure}. */
    public static <T> T callPlugins(RunScope scope, String prefix, Supplier<T> action) {
        return FailureBoundary.call(action, failure -> {
            throw failure instanceof BadInput badInput
                    ? badInput
                    : new RunFailure(format(scope, prefix, failure), failure);
        });
    }

    /** Finds the innermost frame in a plug-in's package, preferring the plug-in whose class it is. */
    public static Optional<PluginFrame> findPluginFrame(RunScope scope, StackTraceElement[] stackTrace) {
        return Stream.of(stackTrace)
                .flatMap(frame ->
                        findOwner(scope, frame.getClassName()).map(owner -> new PluginFrame(owner, frame)).stream())
                .findFirst();
    }

    private static Optional<PluginEntry> findOwner(RunScope scope, String className) {
        String packageName = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        return scope.getUsedPlugins().stream()
                .filter(entry -> entry.plugin().getClass().getPackageName().equals(packageName))
                .min(Comparator.comparing((PluginEntry entry) -> !(className + "$")
                                .startsWith(entry.plugin().getClass().getName() + "$"))
                        .thenComparing(PluginEntry::toString));
    }
}
