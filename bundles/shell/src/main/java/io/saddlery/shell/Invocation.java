package io.saddlery.shell;

import io.saddlery.engine.text.Json;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/**
 * Where a command reads and writes.
 *
 * @param terminal whether standard error is a terminal
 * @param foreground whether the command is in the foreground
 * @param workingDirectory the base of relative paths; the empty path for the working directory of the process
 */
public record Invocation(
        InputStream in,
        PrintStream out,
        PrintStream err,
        CommandHandle handle,
        boolean terminal,
        BooleanSupplier foreground,
        Path workingDirectory) {
    public Invocation {
        // Paths in messages and results stay relative until a shell changes its directory.
        if (workingDirectory.normalize().equals(Path.of("").toAbsolutePath())) {
            workingDirectory = Path.of("");
        }
    }

    /** Creates an invocation in the working directory of the process. */
    public Invocation(
            InputStream in,
            PrintStream out,
            PrintStream err,
            CommandHandle handle,
            boolean terminal,
            BooleanSupplier foreground) {
        this(in, out, err, handle, terminal, foreground, Path.of(""));
    }

    /** Reports a failure in one sentence, and returns its exit code. */
    public int reportFailure(int code, String message, boolean json) {
        String line = TextLayout.sanitise(message);
        err.println("error: " + line);
        if (json) {
            out.println(Json.write(new TreeMap<>(Map.of("error", line, "exit", code))));
            out.flush();
        }
        return code;
    }

    /** Shows a command's progress on one line while the condition holds. An interrupt cancels this invocation. */
    public void showProgress(CommandHandle observed, TimedWait waiter) {
        boolean drawn = false;
        while (await(waiter)) {
            String status = terminal && foreground.getAsBoolean() ? observed.getStatus() : "";
            if (drawn || !status.isEmpty()) {
                drawStatus(status);
            }
            drawn = !status.isEmpty();
        }
        if (drawn) {
            drawStatus("");
        }
    }

    private boolean await(TimedWait waiter) {
        try {
            return waiter.isRunningAfter(150);
        } catch (InterruptedException interrupted) {
            handle.cancel();
            return true;
        }
    }

    /** The cursor is left at the start, so that whatever is printed next does not trail the bar. */
    private void drawStatus(String status) {
        err.print("\r\u001b[K" + status + "\r");
        err.flush();
    }

    /** Waits for a condition, with a short timeout. */
    @FunctionalInterface
    public interface TimedWait {
        boolean isRunningAfter(long milliseconds) throws InterruptedException;
    }
}
