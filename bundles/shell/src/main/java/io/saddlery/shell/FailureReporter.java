package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import io.saddlery.engine.failure.FailureBoundary;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;

/** Converts a command's exception to one sentence and an exit code. */
final class FailureReporter {
    private FailureReporter() {}

    static int report(Throwable thrown, Invocation invocation, boolean json) {
        if (Boolean.getBoolean("saddlery.trace")) {
            thrown.printStackTrace(invocation.err());
        }
        if (thrown instanceof BadInput || thrown instanceof InvalidPathException) {
            return invocation.reportFailure(ExitCodes.BAD_INPUT, String.valueOf(thrown.getMessage()), json);
        }
        if (invocation.handle().isCancelled()
                && !(thrown instanceof UncheckedIOException || thrown instanceof RunFailure)) {
            return invocation.reportFailure(ExitCodes.INTERRUPTED, "interrupted", json);
        }
        return invocation.reportFailure(ExitCodes.FAILED, describe(thrown), json);
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof RunFailure || thrown instanceof UncheckedIOException) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError) {
            return FailureBoundary.describe(thrown);
        }
        return thrown + "; JAVA_OPTS=-Dsaddlery.trace=true shows where";
    }
}
