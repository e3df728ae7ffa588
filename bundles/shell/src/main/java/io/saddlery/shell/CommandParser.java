package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.shell.CommandSyntax.Arity;
import io.saddlery.shell.CommandSyntax.Operand;
import io.saddlery.shell.CommandSyntax.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a command by name and parses its arguments. */
final class CommandParser {
    static final List<String> NAMES = List.of(
            "run",
            "solve",
            "stream",
            "serve",
            "report",
            "list",
            "describe",
            "reference",
            "new",
            "check",
            "feature",
            "shell");

    private final AbstractCommand command;
    private final CommandSyntax syntax;

    private CommandParser(AbstractCommand command, Path workingDirectory) {
        this.command = command;
        syntax = command.createSyntax(workingDirectory);
    }

    /** Only the command that was named is loaded, which keeps a start short. */
    static AbstractCommand createCommand(String name) {
        return switch (name) {
            case "run" -> new RunCommand();
            case "solve" -> new SolveCommand();
            case "stream" -> new StreamCommand();
            case "serve" -> new ServeCommand();
            case "report" -> new ReportCommand();
            case "list" -> new ListCommand();
            case "describe" -> new DescribeCommand();
            case "reference" -> new ReferenceCommand();
            case "new" -> new NewCommand();
            case "check" -> new CheckCommand();
            case "feature" -> new FeatureCommand();
            case "shell" -> new ShellCommand();
            default -> throw new BadInput(NameSuggester.describeUnknown("command", name, NAMES));
        };
    }

    /** The index of the command name, after any common options; the argument count if there is none. */
    static int findCommandIndex(List<String> arguments) {
        int index = 0;
        while (index < arguments.size() && arguments.get(index).startsWith("-")) {
            index += AbstractCommand.OPTIONS_WITH_VALUES.contains(arguments.get(index)) ? 2 : 1;
        }
        return Math.min(index, arguments.size());
    }

    /** Sets the command's fields from its arguments, and resolves its paths against {@code workingDirectory}. */
    static void parse(AbstractCommand command, List<String> arguments, Path workingDirectory) {
        int separatorIndex = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
        List<String> leading = arguments.subList(0, separatorIndex);
        command.help = leading.contains("--help") || leading.contains("-h");
        if (!command.help) {
            CommandParser parser = new CommandParser(command, workingDirectory);
            List<String> operands = parser.parseOptions(leading);
            operands.addAll(arguments.subList(Math.min(separatorIndex + 1, arguments.size()), arguments.size()));
            parser.parseOperands(operands);
        }
    }

    static List<String> listOptions(AbstractCommand command) {
        return Stream.concat(
                        command.createSyntax(Path.of("")).getOptions().stream().map(Option::name), Stream.of("--help"))
                .toList();
    }

    /** Sets the options, and returns the other arguments. */
    private List<String> parseOptions(List<String> arguments) {
        List<String> operands = new ArrayList<>();
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            Option option = findOption(argument);
            if (option != null) {
                setValue("option '" + option.name() + "'", option.setter(), readValue(option, argument, rest));
            } else if (argument.startsWith("-") && !argument.matches("-(\\.?\\d.*)?")) {
                throw new BadInput(
                        NameSuggester.describeUnknown("option", getOptionName(argument), listOptions(command)));
            } else {
                operands.add(argument);
            }
        }
        return operands;
    }

    private static String getOptionName(String argument) {
        return argument.split("=", 2)[0];
    }

    private @Nullable Option findOption(String argument) {
        String name = getOptionName(argument);
        for (Option option : syntax.getOptions()) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        return null;
    }

    private String readValue(Option option, String argument, Iterator<String> rest) {
        if (!argument.equals(option.name())) {
            return argument.substring(option.name().length() + 1);
        }
        if (option.isFlag()) {
            return "true";
        }
        String value = rest.hasNext() ? rest.next() : null;
        if (value == null || findOption(value) != null) {
            throw createError("missing required parameter for option '" + option.name() + "' (" + option.label() + ")");
        }
        return value;
    }

    private void parseOperands(List<String> values) {
        Iterator<String> rest = values.iterator();
        for (Operand operand : syntax.getOperands()) {
            if (rest.hasNext()) {
                do {
                    setValue(operand.label(), operand.setter(), rest.next());
                } while (operand.arity() == Arity.AT_LEAST_ONE && rest.hasNext());
            } else if (operand.arity() != Arity.AT_MOST_ONE) {
                throw createError("missing required parameter: '" + operand.label() + "'");
            }
        }
        if (rest.hasNext()) {
            throw createError(NameSuggester.quote(rest.next()) + " is one argument too many");
        }
    }

    private void setValue(String target, Consumer<String> setter, String value) {
        try {
            setter.accept(value);
        } catch (BadInput invalid) {
            throw createError(
                    "invalid value for " + target + ": " + NameSuggester.quote(value) + " " + invalid.getMessage());
        }
    }

    private BadInput createError(String message) {
        return new BadInput(message + "; see 'saddle " + command.getName() + " --help'");
    }
}
