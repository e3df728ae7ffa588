package io.saddlery.console;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.Json;
import io.saddlery.shell.Commands;
import io.saddlery.shell.ExitCodes;
import io.saddlery.shell.Invocation;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.felix.gogo.jline.Converters;
import org.apache.felix.gogo.jline.Posix;
import org.apache.felix.gogo.jline.Procedural;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Process;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Publishes the commands to Gogo: Saddlery's, those for jobs, and some of Gogo's own. */
final class CommandRegistrar {
    private static final String HELP = """

            In the shell, leave out 'saddle'. Quote a word that has spaces or any of [ ] { } ( ) * ? $ in it. Also:
              COMMAND &       run in the background; Ctrl-Z sends the running command there
              jobs            list background jobs
              watch [N]       follow a job's progress; Ctrl-C leaves it running
              cancel [N]      stop a job, and keep its results
              wait            wait for every job
              source FILE     run a script
              cd DIR          change the directory of relative paths
              log [N] [LEVEL] show the log, with the stack traces of bundles that failed to start
              exit [CODE]     leave
              lb, start, stop, headers, inspect ...   Felix's own; 'felix:help' lists them
            """;

    private final GogoConsole.Services services;
    private final Interpreter interpreter;
    private final List<String> options;
    private final Invocation console;

    /** A command of the scope {@code saddle}, which returns its exit code. */
    private interface CommandBody {
        int run(List<String> arguments, Invocation io) throws InterruptedException;
    }

    CommandRegistrar(GogoConsole.Services services, Interpreter interpreter, List<String> options, Invocation console) {
        this.services = services;
        this.interpreter = interpreter;
        this.options = options;
        this.console = console;
    }

    void register() {
        for (String name : Commands.listNames()) {
            registerCommand(name, (arguments, io) -> runCommand(name, arguments, io));
        }
        registerFunctions("saddle", (Function) this::showHelp, "help");
        registerCommand(
                "jobs", (arguments, io) -> printJobs(interpreter.getJobs().listBackgroundJobs(), arguments, io));
        registerCommand("watch", this::watchJob);
        registerCommand("cancel", (arguments, io) -> {
            findJob(arguments).handle.cancel();
            return watchJob(arguments, io);
        });
        registerCommand("wait", (arguments, io) -> {
            interpreter.getJobs().awaitAll(io.handle()::isCancelled);
            return isJson(arguments)
                    ? printJobs(interpreter.getJobs().listBackgroundJobs(), arguments, io)
                    : ExitCodes.DONE;
        });
        registerCommand("cd", this::changeDirectory);
        registerCommand("source", this::runScript);
        registerCommand("exit", this::requestExit);
        registerCommand("quit", this::requestExit);
        BundleContext context = services.context();
        context.registerService(
                Converter.class, new Converters(context.getBundle(0).getBundleContext()), null);
        Posix posix = new Posix(services.processor());
        // Gogo treats any output that is not redirected as a terminal.
        String colour = "--color=" + (console.terminal() ? "auto" : "never");
        Function grep = (session, arguments) -> {
            posix._main(
                    session,
                    Stream.concat(Stream.of("grep", colour), arguments.stream().map(String::valueOf))
                            .toArray(String[]::new));
            return null;
        };
        registerFunctions("gogo", grep, "grep");
        registerFunctions(
                "gogo",
                (Function) (session, arguments) -> FelixCommands.startBundles(session, arguments, context.getBundles()),
                "start");
        registerFunctions("gogo", (Function) FelixCommands::formatLog, "log");
        registerFunctions("gogo", new Procedural(), "each", "if", "not", "while", "until", "break", "continue");
        registerFunctions("gogo", posix, "cat", "echo", "head", "tail", "sleep", "sort", "wc", "pwd");
    }

    private int runCommand(String name, List<String> arguments, Invocation io) {
        Commands commands = services.deployWatcher()
                .findCommands()
                .orElseThrow(() ->
                        new BadInput("a bundle that the commands need is stopped; find it with 'lb', and start it"));
        return commands.execute(
                Stream.of(options, List.of(name), arguments)
                        .flatMap(List::stream)
                        .toList(),
                io);
    }

    private boolean isJson(List<String> arguments) {
        return options.contains("--json") || arguments.contains("--json");
    }

    private JobRegistry.Entry findJob(List<String> arguments) {
        return interpreter
                .getJobs()
                .find(arguments.stream()
                        .filter(argument -> !argument.equals("--json"))
                        .toList());
    }

    private int printJobs(List<JobRegistry.Entry> entries, List<String> arguments, Invocation io) {
        if (isJson(arguments)) {
            io.out()
                    .println(Json.write(Map.of(
                            "jobs",
                            entries.stream().map(JobRegistry.Entry::toJson).toList())));
        } else {
            entries.forEach(io.out()::println);
        }
        return ExitCodes.DONE;
    }

    private int watchJob(List<String> arguments, Invocation io) {
        JobRegistry.Entry entry = findJob(arguments);
        io.showProgress(entry.handle, millis -> {
            Thread.sleep(entry.isDone() ? 0 : millis);
            return !entry.isDone() && !io.handle().isCancelled();
        });
        return isJson(arguments) ? printJobs(List.of(entry), arguments, io) : ExitCodes.DONE;
    }

    /** Shows the usage of a Saddlery command, or Felix's description of one in another scope. */
    private @Nullable Object showHelp(CommandSession session, List<Object> arguments) throws Exception {
        List<String> words = arguments.stream()
                .map(argument -> String.valueOf(argument).replaceFirst("^saddle:", ""))
                .toList();
        String topic =
                words.stream().filter(word -> !word.startsWith("-")).findFirst().orElse("");
        boolean isConsoleTopic = topic.isEmpty() || HELP.matches("(?s).*\\n  " + Pattern.quote(topic) + " .*");
        if (!isConsoleTopic
                && !Commands.listNames().contains(topic)
                && session.get(topic.contains(":") ? topic : "*:" + topic) instanceof Function) {
            return FelixCommands.execute(session, "help", arguments);
        }
        invoke(
                (_, io) -> {
                    int code = runCommand(
                            "help",
                            words.stream()
                                    .filter(word -> !isConsoleTopic || !word.equals(topic))
                                    .toList(),
                            io);
                    io.out().print(isConsoleTopic && !isJson(words) ? HELP : "");
                    return code;
                },
                words,
                session);
        return null;
    }

    private int changeDirectory(List<String> arguments, Invocation io) {
        if (arguments.size() != 1) {
            throw new BadInput("'cd' takes one directory");
        }
        Path directory = io.workingDirectory()
                .resolve(arguments.getFirst())
                .toAbsolutePath()
                .normalize();
        if (!Files.isDirectory(directory)) {
            throw new BadInput("cd: there is no directory " + directory + "; check the path");
        }
        interpreter.setWorkingDirectory(directory);
        return ExitCodes.DONE;
    }

    private int runScript(List<String> arguments, Invocation io) {
        if (arguments.size() != 1) {
            throw new BadInput("'source' takes one file");
        }
        interpreter.runFile(io.workingDirectory().resolve(arguments.get(0)));
        return ExitCodes.DONE;
    }

    private int requestExit(List<String> arguments, Invocation io) {
        if (!String.join(" ", arguments).matches("\\d{0,3}")) {
            throw new BadInput("'exit' takes a code such as 0, or nothing");
        }
        interpreter.requestExit(arguments.stream().mapToInt(Integer::parseInt).findFirst());
        return ExitCodes.DONE;
    }

    /** A {@link Function} gets its arguments as typed; given to a method, {@code 007} would become 7. */
    private void registerCommand(String name, CommandBody body) {
        Function function = (session, arguments) -> {
            invoke(body, arguments.stream().map(String::valueOf).toList(), session);
            return null;
        };
        registerFunctions("saddle", function, name);
    }

    private void invoke(CommandBody body, List<String> arguments, CommandSession session) throws InterruptedException {
        Process process = Process.Utils.current();
        JobRegistry.Entry job = interpreter.getJobs().getEntry(process.job());
        PrintStream out = new PrintStream(process.out(), false, StandardCharsets.UTF_8);
        PrintStream err = new PrintStream(process.err(), true, StandardCharsets.UTF_8);
        Invocation io = new Invocation(
                process.in(),
                out,
                err,
                job.handle,
                console.terminal() && process.isTty(2),
                job::isInForeground,
                session.currentDir());
        // A plug-in's own output must not mix with the results.
        services.threads().setStreams(process.in(), err, err);
        job.activeCommandCount.incrementAndGet();
        try {
            int code = runOrReport(body, arguments, io);
            process.error(code);
            job.recordExitCode(code);
            // A cancelled job does not fail the script.
            interpreter.recordExitCode(job.handle.isCancelled() && !job.isInForeground() ? ExitCodes.DONE : code);
        } finally {
            out.flush();
            job.activeCommandCount.decrementAndGet();
            services.threads().close();
        }
    }

    private int runOrReport(CommandBody body, List<String> arguments, Invocation io) throws InterruptedException {
        try {
            return body.run(arguments, io);
        } catch (BadInput error) {
            return io.reportFailure(ExitCodes.BAD_INPUT, error.getMessage(), isJson(arguments));
        }
    }

    private void registerFunctions(String scope, Object commands, String... names) {
        Map<String, Object> properties =
                Map.of(CommandProcessor.COMMAND_SCOPE, scope, CommandProcessor.COMMAND_FUNCTION, names);
        services.context().registerService(Object.class, commands, FrameworkUtil.asDictionary(properties));
    }
}
