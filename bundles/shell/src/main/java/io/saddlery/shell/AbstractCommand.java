package io.saddlery.shell;

import io.saddlery.engine.catalog.Plugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command, with the options that all of them take. */
abstract class AbstractCommand {
    /** The common options that are followed by a value. */
    static final List<String> OPTIONS_WITH_VALUES = List.of("--threads", "--deploy", "--features");

    final List<String> deploy = new ArrayList<>();
    final List<String> features = new ArrayList<>();
    boolean json;
    boolean help;

    @Nullable
    Integer threads;

    private final String name;
    private final String description;

    AbstractCommand(String name, String description) {
        this.name = name;
        this.description = description;
    }

    final String getName() {
        return name;
    }

    final String getDescription() {
        return description;
    }

    /** Returns the syntax whose setters write to this command. */
    final CommandSyntax createSyntax(Path workingDirectory) {
        CommandSyntax syntax = new CommandSyntax(workingDirectory);
        declareArguments(syntax);
        syntax.addFlag(
                "--json", "Print one line of JSON, and nothing else, on standard output.", value -> json = value);
        syntax.addOption(
                "--threads",
                "N",
                "Use N threads (default: all cores).",
                text -> threads = CommandSyntax.parseInt(text));
        syntax.addOption("--deploy", "DIR", "Load plug-ins from this directory; may be repeated.", deploy::add);
        syntax.addOption(
                "--features",
                "NAME,...",
                "Start only core and these features.",
                text -> Collections.addAll(features, text.split(",", 0)));
        return syntax;
    }

    /** Adds the command's own operands and options. */
    void declareArguments(CommandSyntax syntax) {}

    abstract CommandResult execute(CommandContext context);

    /** The completions of the positional argument at a zero-based index; empty for a file name. */
    List<String> listCompletions(int argumentIndex, Plugins plugins) {
        return List.of();
    }

    /** Whether its output includes the deployment problems, so that warnings need not repeat them. */
    boolean listsProblems() {
        return false;
    }
}
