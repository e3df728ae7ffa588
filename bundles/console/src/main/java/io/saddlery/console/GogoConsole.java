package io.saddlery.console;

import io.saddlery.api.BadInput;
import io.saddlery.shell.Console;
import io.saddlery.shell.ExitCodes;
import io.saddlery.shell.Invocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.threadio.ThreadIO;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Opens Gogo on the terminal if the input is interactive, and on a script otherwise. */
@Component
public final class GogoConsole implements Console {
    private final Services services;
    private final AtomicBoolean opened = new AtomicBoolean();

    /** The container's services that a shell uses. */
    record Services(BundleContext context, CommandProcessor processor, ThreadIO threads, DeployWatcher deployWatcher) {}

    @Activate
    public GogoConsole(
            BundleContext context,
            @Reference CommandProcessor processor,
            @Reference ThreadIO threads,
            @Reference DeployWatcher watcher) {
        services = new Services(context, processor, threads, watcher);
    }

    @Override
    public int open(Optional<Path> script, List<String> options, Invocation invocation) {
        if (opened.getAndSet(true)) {
            throw new BadInput("this is the shell already; run a script in it with 'source FILE'");
        }
        if (script.isEmpty() && !options.contains("--json") && Prompt.isInteractive()) {
            try (Prompt prompt = new Prompt(services)) {
                Interpreter interpreter =
                        new Interpreter(services, options, prompt.createInvocation(invocation.handle()));
                return run(interpreter, () -> prompt.runLoop(interpreter), invocation);
            } catch (IOException failure) {
                throw new UncheckedIOException("the terminal cannot be used: " + failure, failure);
            }
        }
        Interpreter interpreter = new Interpreter(services, options, invocation);
        return run(
                interpreter,
                () -> {
                    if (script.isPresent()) {
                        interpreter.runFile(script.get());
                    } else {
                        interpreter.runLines(invocation.in());
                    }
                    interpreter.getJobs().awaitAll(() -> false);
                    return interpreter.getExitCode();
                },
                invocation);
    }

    private static int run(Interpreter interpreter, Callable<Integer> lines, Invocation invocation) {
        try {
            return invocation.handle().callUnlessCancelled(lines).orElse(ExitCodes.INTERRUPTED);
        } finally {
            interpreter.getJobs().cancelAll();
        }
    }
}
