package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import io.saddlery.conformance.Conformance;
import io.saddlery.conformance.Finding;
import io.saddlery.deploy.Deployer;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.shell.CommandSyntax.Arity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

final class CheckCommand extends AbstractCommand {
    private static final String EXAMPLE = "experiment.yaml";

    private String target = "";
    private final List<Path> examples = new ArrayList<>();

    CheckCommand() {
        super("check", "Run the conformance suite on a plug-in, or on all those in a jar.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "JAR|NAME",
                Arity.ONE,
                "A .jar, .kar or .java file, or the name of a deployed plug-in.",
                text -> target = text);
        syntax.addOption(
                "--example",
                "FILE",
                "An experiment that uses it, for parameters and a game to try; may be repeated.",
                text -> examples.add(syntax.resolvePath(text)));
    }

    @Override
    CommandResult execute(CommandContext context) {
        Path file = context.getWorkingDirectory().resolve(target);
        if (Files.isRegularFile(file)) {
            return context.deployer()
                    .callWithTemporaryDeployment(file, status -> check(listDeployedPlugins(status, context), context));
        }
        if (target.matches(".*\\.(jar|kar|java)")) {
            throw new BadInput("there is no file " + target + "; build it first, or check the path");
        }
        return check(context.getPlugins().requireAll(target), context);
    }

    private List<PluginEntry> listDeployedPlugins(Deployer.DeploymentStatus status, CommandContext context) {
        status.problem()
                .or(() -> context.getPlugins().problems().stream()
                        .filter(line -> status.bundles().stream().anyMatch(bundle -> line.startsWith(bundle + " ")))
                        .findFirst())
                .ifPresent(problem -> {
                    throw new RunFailure(problem);
                });
        List<PluginEntry> plugins = context.getPlugins().all().stream()
                .filter(plugin -> status.bundles().contains(plugin.bundle()))
                .toList();
        if (plugins.isEmpty()) {
            throw new RunFailure(target
                    + " provides no game, learner, oracle, metric or feedback model; mark its class with @Component");
        }
        return plugins;
    }

    private CommandResult check(List<PluginEntry> plugins, CommandContext context) {
        Conformance suite = new Conformance(context.engine(), listExamples(context));
        List<Map<String, Object>> data = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        List<String> failures = new ArrayList<>();
        for (PluginEntry plugin : plugins) {
            List<List<String>> rows = new ArrayList<>();
            for (Finding finding : suite.check(plugin)) {
                String verdict = finding.verdict().name().toLowerCase(Locale.ROOT);
                rows.add(List.of("  " + verdict, finding.check(), finding.detail()));
                data.add(new TreeMap<>(Map.of(
                        "plugin",
                        plugin.name(),
                        "kind",
                        plugin.kind(),
                        "check",
                        finding.check(),
                        "verdict",
                        verdict,
                        "detail",
                        finding.detail())));
                if (finding.verdict() == Finding.Verdict.FAILED) {
                    failures.add("error: the " + plugin + " fails '" + finding.check() + "'");
                }
            }
            text.append(TextLayout.sanitise(plugin + " (" + plugin.bundle() + " " + plugin.version() + ")"))
                    .append('\n')
                    .append(TextLayout.formatColumns(rows));
        }
        return CommandResult.of(
                        () -> new TreeMap<>(Map.of("passed", failures.isEmpty(), "checks", data)), text::toString)
                .withExitCode(failures.isEmpty() ? ExitCodes.DONE : ExitCodes.FAILED, failures);
    }

    /** The --example experiments, then the one in the jar's project, then the installed examples. */
    private List<Path> listExamples(CommandContext context) {
        List<Path> all = new ArrayList<>(examples);
        Path projectExample = context.getWorkingDirectory()
                .resolve(target)
                .toAbsolutePath()
                .resolveSibling("../" + EXAMPLE)
                .normalize();
        if (all.isEmpty() && target.endsWith(".jar") && Files.isRegularFile(projectExample)) {
            all.add(projectExample);
        }
        if (CommandContext.findHome(context.bundleContext()).isEmpty()) {
            return all;
        }
        try (Stream<Path> files = Files.walk(context.getHome().resolve("examples"))) {
            files.filter(file -> file.toString().endsWith(".yaml")).sorted().forEachOrdered(all::add);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the installation's examples: " + e.getMessage(), e);
        }
        return all;
    }

    @Override
    List<String> listCompletions(int argument, Plugins plugins) {
        return new DescribeCommand().listCompletions(argument, plugins);
    }
}
