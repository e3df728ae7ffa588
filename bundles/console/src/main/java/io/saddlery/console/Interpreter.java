package io.saddlery.console;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.shell.ExitCodes;
import io.saddlery.shell.Invocation;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Job;
import org.osgi.framework.Bundle;

/** Runs lines in a Gogo session, and remembers the last failure. */
final class Interpreter {
    private final Invocation io;
    private final boolean json;
    private final JobRegistry jobs;
    private final Bundle framework;
    private final CommandSession session;
    private volatile int exitCode;
    private volatile OptionalInt requestedCode = OptionalInt.empty();
    private volatile boolean exiting;

    Interpreter(GogoConsole.Services services, List<String> options, Invocation io) {
        this.io = io;
        json = options.contains("--json");
        jobs = new JobRegistry(io.err());
        framework = services.context().getBundle(0);
        session = new InterruptSafeSession(services.processor(), io.in(), io.out(), io.err());
        session.setJobListener(jobs);
        session.put("SCOPE", "saddle:gogo:*");
        services.deployWatcher().setWarningStream(io.err());
        new CommandRegistrar(services, this, options, io).register();
    }

    Path getWorkingDirectory() {
        return session.currentDir();
    }

    void setWorkingDirectory(Path directory) {
        session.currentDir(directory);
        // Felix's own commands, such as ls and install, read this variable instead.
        session.put("_cwd", directory.toFile());
    }

    JobRegistry getJobs() {
        return jobs;
    }

    int getExitCode() {
        return requestedCode.orElse(exitCode);
    }

    /** The code given to {@code exit}, if any. */
    OptionalInt getRequestedCode() {
        return requestedCode;
    }

    void recordExitCode(int code) {
        if (code != ExitCodes.DONE) {
            exitCode = code;
        }
    }

    void requestExit(OptionalInt code) {
        requestedCode = code;
        exiting = true;
    }

    boolean isExiting() {
        return exiting || io.handle().isCancelled() || framework.getState() != Bundle.ACTIVE;
    }

    /** The names of the commands, without their scopes. */
    List<String> listCommandNames() {
        return ((Set<?>) session.get(".commands"))
                .stream()
                        .map(name -> name.toString().replaceFirst(".*:", ""))
                        .distinct()
                        .sorted()
                        .toList();
    }

    void runFile(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            runLines(in);
        } catch (IOException failure) {
            throw new BadInput(file + ": the script cannot be read; check the path", failure);
        }
    }

    /** Runs each line as it arrives. Nothing is read ahead, so that {@code stream} can take the lines after its own. */
    void runLines(InputStream in) throws IOException {
        ByteArrayOutputStream pending = new ByteArrayOutputStream();
        boolean ended = false;
        while (!ended && !isExiting()) {
            int next = in.read();
            ended = next < 0;
            if (!ended && next != '\r') {
                pending.write(next);
            }
            if ((ended || next == '\n')
                    && execute(pending.toString(StandardCharsets.UTF_8).replace("\uFEFF", ""), ended)) {
                pending.reset();
            }
        }
    }

    /** Returns false if the input ends inside a quote or a bracket and may continue. */
    boolean execute(String text, boolean complete) {
        try {
            Object result = text.isBlank() ? null : session.execute(text);
            if (result != null) {
                (json ? io.err() : io.out())
                        .println(session.format(result, Converter.INSPECT)
                                .toString()
                                .stripTrailing());
            }
        } catch (EOFException unfinished) {
            if (!complete) {
                return false;
            }
            reportFailure(ExitCodes.BAD_INPUT, "the input ends inside a quote or a bracket; close it");
        } catch (CommandNotFoundException unknown) {
            reportFailure(
                    ExitCodes.BAD_INPUT,
                    NameSuggester.describeUnknown("command", unknown.getCommand(), listCommandNames()));
        } catch (InterruptedException | CancellationException interrupted) {
            recordExitCode(ExitCodes.INTERRUPTED);
        } catch (BadInput | SyntaxError | IllegalArgumentException | IOException error) {
            reportFailure(ExitCodes.BAD_INPUT, String.valueOf(error.getMessage()));
        } catch (Exception failure) {
            reportFailure(ExitCodes.FAILED, failure.toString());
        }
        io.out().flush();
        return true;
    }

    private void reportFailure(int code, String message) {
        recordExitCode(io.reportFailure(code, message, json));
    }

    /** Ctrl-C. */
    void interrupt() {
        Job job = session.foregroundJob();
        if (job != null && !jobs.cancelForeground(job)) {
            job.interrupt();
        }
    }

    /** Ctrl-Z. */
    void sendToBackground() {
        Optional.ofNullable(session.foregroundJob()).ifPresent(Job::background);
    }
}
