package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.deploy.Deployer;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Catalog;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.text.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Parses and runs a command, and prints its result or its failure. */
@Component(service = Commands.class, immediate = true)
public final class Commands {
    private final Catalog catalog;
    private final Deployer deployer;
    private final BundleContext bundleContext;
    private List<String> reportedProblems = List.of();

    @Activate
    public Commands(@Reference Catalog catalog, @Reference Deployer deployer, BundleContext context) {
        this.catalog = catalog;
        this.deployer = deployer;
        this.bundleContext = context;
        // The class is loaded only when a name is unknown.
        catalog.setInactivePluginFinder(
                (kinds, name) -> new InactiveBundleScanner(context, deployer).describeInactive(kinds, name));
    }

    @Deactivate
    void removeInactivePluginFinder() {
        catalog.setInactivePluginFinder((_, _) -> Optional.empty());
    }

    public static List<String> listNames() {
        return CommandParser.NAMES;
    }

    /** Returns the text that {@code saddle NAME --help} prints. */
    public static String formatUsage(String name) {
        return UsageFormatter.formatUsage(CommandParser.createCommand(name));
    }

    /** Returns the exit code. The work is done on another thread, so an interrupt of this one only cancels it. */
    public int execute(List<String> arguments, Invocation invocation) {
        AtomicReference<CommandResult> result = new AtomicReference<>(CommandResult.withoutOutput(ExitCodes.FAILED));
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        boolean json = arguments.contains("--json");
        Thread worker = new Thread(
                () -> {
                    try (InputSpool inputs =
                            new InputSpool(invocation, Runtime.getRuntime().maxMemory())) {
                        result.set(render(runCommand(arguments, invocation, inputs), json));
                    }
                },
                "saddlery-command");
        worker.setUncaughtExceptionHandler((thread, thrown) -> failure.set(thrown));
        worker.start();
        invocation.showProgress(invocation.handle(), millis -> {
            worker.join(millis);
            return worker.isAlive();
        });
        invocation.handle().setStatus(String::new);
        Throwable thrown = failure.get();
        if (thrown != null) {
            return FailureReporter.report(thrown, invocation, json);
        }
        CommandResult finished = Objects.requireNonNull(result.get());
        invocation.out().print(finished.text().get());
        invocation.out().flush();
        finished.errorMessages().forEach(line -> invocation.err().println(TextLayout.sanitise(line)));
        return finished.exitCode();
    }

    /** The result, with the requested format as its text. */
    private static CommandResult render(CommandResult result, boolean json) {
        Map<String, ?> data = json ? result.json().get() : Map.of();
        String text = data.isEmpty() ? result.text().get() : Json.write(data) + "\n";
        return new CommandResult(result.exitCode(), Map::of, () -> text, result.errorMessages());
    }

    private CommandResult runCommand(List<String> arguments, Invocation invocation, InputSpool inputs) {
        CommandContext context = new CommandContext(
                Saddlery.of(catalog).withPathResolver(inputs::resolveFile).withSourceResolver(inputs::findSource),
                this,
                deployer,
                bundleContext,
                invocation,
                inputs);
        List<String> rest = new ArrayList<>(arguments);
        int index = CommandParser.findCommandIndex(arguments);
        if (index == arguments.size()) {
            return runWithoutCommand(arguments, context);
        }
        String name = rest.remove(index);
        if (name.equals("help")) {
            int topicIndex = CommandParser.findCommandIndex(rest);
            return createHelpResult(
                    topicIndex < rest.size() ? formatUsage(rest.get(topicIndex)) : UsageFormatter.formatOverview());
        }
        AbstractCommand command = CommandParser.createCommand(name);
        CommandParser.parse(command, rest, invocation.workingDirectory());
        if (command.help) {
            return createHelpResult(UsageFormatter.formatUsage(command));
        }
        prepare(command, context);
        if (invocation.handle().isCancelled()) {
            return CommandResult.withoutOutput(
                    invocation.reportFailure(ExitCodes.INTERRUPTED, "interrupted", command.json));
        }
        return command.execute(
                command.threads == null
                        ? context
                        : context.withInvocation(context.engine().threads(command.threads), invocation, inputs));
    }

    private static CommandResult runWithoutCommand(List<String> arguments, CommandContext context) {
        if (arguments.contains("--version")) {
            return CommandResult.of(
                    () -> Map.of("version", context.getVersion()), () -> "Saddlery " + context.getVersion() + "\n");
        }
        if (arguments.isEmpty() || arguments.contains("--help") || arguments.contains("-h")) {
            return createHelpResult(UsageFormatter.formatOverview());
        }
        throw new BadInput("no command was given; use one of " + String.join(", ", CommandParser.NAMES));
    }

    private static CommandResult createHelpResult(String text) {
        return CommandResult.of(() -> Map.of("help", text), () -> text);
    }

    private void prepare(AbstractCommand command, CommandContext context) {
        List<String> warnings = deploy(command.deploy, context.getWorkingDirectory());
        if (command.json || !command.listsProblems()) {
            warnings.forEach(context.invocation().err()::println);
        }
        for (String feature : command.features) {
            Feature.requireStarted(feature, context);
        }
    }

    /** Adds deploy directories, and then calls {@link #redeploy}. */
    List<String> deploy(List<String> directories, Path workingDirectory) {
        for (String directory : directories) {
            Path resolved = workingDirectory.resolve(directory);
            if (directory.isEmpty() || !Files.isDirectory(resolved)) {
                throw new BadInput("--deploy: there is no directory '" + directory + "'; create it, or check the path");
            }
            deployer.addDirectory(resolved);
        }
        return redeploy();
    }

    /** Synchronises the container with the deploy directories, and returns the new warnings. */
    public synchronized List<String> redeploy() {
        deployer.run();
        List<String> problems = new ArrayList<>(deployer.listProblems());
        problems.addAll(catalog.plugins().problems());
        List<String> newWarnings = new ArrayList<>();
        for (String problem : problems) {
            if (!reportedProblems.contains(problem)) {
                newWarnings.add("warning: " + TextLayout.sanitise(problem));
            }
        }
        reportedProblems = problems;
        return newWarnings;
    }

    /** The completions of the last argument; empty where a file name is expected. */
    public List<String> complete(List<String> arguments) {
        AbstractCommand command = CommandParser.createCommand(arguments.get(0));
        String prefix = arguments.get(arguments.size() - 1);
        if (prefix.startsWith("-")) {
            return CommandParser.listOptions(command);
        }
        Plugins plugins = catalog.plugins();
        if (prefix.startsWith("learners=")) {
            return plugins.listByKind(Kind.LEARNER).stream()
                    .map(learner -> "learners=" + learner.name())
                    .toList();
        }
        if (prefix.startsWith("metrics=")) {
            return plugins.listByKind(Kind.METRIC).stream()
                    .map(metric -> "metrics=" + metric.name())
                    .toList();
        }
        long argumentIndex =
                arguments.stream().filter(word -> !word.startsWith("-")).count() - 2;
        return command.listCompletions((int) argumentIndex, plugins);
    }
}
