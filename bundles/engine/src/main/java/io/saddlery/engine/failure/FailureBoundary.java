package io.saddlery.engine.failure;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one place where exceptions and errors from plug-in code are caught and described. */
public final class FailureBoundary {
    /** Bounds the search for a root cause, since a chain of causes may be circular. */
    private static final int MAX_CAUSE_DEPTH = 100;

    private FailureBoundary() {}

    /**
     * Calls plug-in code.
     *
     * @param handler receives any {@link Throwable} but an {@link InfrastructureException}, which propagates
     * @return the result of {@code action}, or that of {@code handler} if {@code action} throws
     */
    public static <T> T call(Supplier<T> action, Function<Throwable, T> handler) {
        try {
            return action.get();
        } catch (InfrastructureException e) {
            throw e;
        } catch (Throwable failure) {
            return handler.apply(failure);
        }
    }

    /** Returns one line with the failure's own message and its root cause. */
    public static String describe(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "the heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB is too small; raise -Xmx in JAVA_OPTS";
        }
        String description = hasUserMessage(failure) ? String.valueOf(failure.getMessage()) : format(failure);
        Throwable root = failure;
        for (int depth = 0; depth < MAX_CAUSE_DEPTH && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        String rootMessage = Objects.requireNonNullElse(root.getMessage(), format(root));
        if (!(failure instanceof BadInput) && !description.contains(rootMessage)) {
            description += ", caused by " + format(root);
        }
        return description.replaceAll("\\s*\\R\\s*", " ");
    }

    /** Returns whether the failure's message is written for the user, and so needs no type or source location. */
    public static boolean hasUserMessage(Throwable failure) {
        return failure instanceof RunFailure || failure instanceof BadInput;
    }

    /** Rethrows a failure from another thread or from reflection. The return type lets a caller write {@code throw}. */
    public static RuntimeException rethrow(@Nullable Throwable failure) {
        switch (failure) {
            case RuntimeException unchecked -> throw unchecked;
            case Error error -> throw error;
            case null, default -> throw new UndeclaredThrowableException(failure);
        }
    }

    private static String format(Throwable failure) {
        return failure.getClass().getSimpleName() + (failure.getMessage() == null ? "" : ": " + failure.getMessage());
    }
}
