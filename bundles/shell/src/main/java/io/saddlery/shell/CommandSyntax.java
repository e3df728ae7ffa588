package io.saddlery.shell;

import io.saddlery.api.BadInput;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The operands and options of a command, each with the setter of its value. They are declared in code, as reading
 * annotations would add a fifth to the time of a small command.
 */
final class CommandSyntax {
    private final Path workingDirectory;
    private final List<Operand> operands = new ArrayList<>();
    private final List<Option> options = new ArrayList<>();

    /** How many arguments an operand takes. */
    enum Arity {
        ONE,
        AT_MOST_ONE,
        AT_LEAST_ONE
    }

    /** A positional argument. */
    record Operand(String label, Arity arity, String description, Consumer<String> setter) {}

    /** An option, whose setter is called for each occurrence. A flag has an empty {@code label}. */
    record Option(String name, String label, String description, Consumer<String> setter) {
        boolean isFlag() {
            return label.isEmpty();
        }
    }

    CommandSyntax(Path workingDirectory) {
        this.workingDirectory = workingDirectory;
    }

    void addOperand(String label, Arity arity, String description, Consumer<String> setter) {
        operands.add(new Operand(label, arity, description, setter));
    }

    void addOption(String name, String label, String description, Consumer<String> setter) {
        options.add(new Option(name, label, description, setter));
    }

    void addFlag(String name, String description, Consumer<Boolean> setter) {
        addOption(name, "", description, text -> setter.accept(parseBoolean(text)));
    }

    List<Operand> getOperands() {
        return operands;
    }

    List<Option> getOptions() {
        return options;
    }

    /** Resolves a path against the working directory; {@code -} stays standard input. */
    Path resolvePath(String text) {
        try {
            return text.equals("-") ? Path.of(text) : workingDirectory.resolve(text);
        } catch (InvalidPathException invalid) {
            throw new BadInput("is not a path", invalid);
        }
    }

    static double parseDouble(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException invalid) {
            throw new BadInput("is not a number", invalid);
        }
    }

    static int parseInt(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException invalid) {
            throw new BadInput("is not an integer", invalid);
        }
    }

    private static boolean parseBoolean(String text) {
        if (!text.isEmpty() && !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new BadInput("is not true or false");
        }
        return Boolean.parseBoolean(text);
    }
}
