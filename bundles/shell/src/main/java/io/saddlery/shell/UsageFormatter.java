package io.saddlery.shell;

import io.saddlery.shell.CommandSyntax.Operand;
import io.saddlery.shell.CommandSyntax.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Formats the help texts. */
final class UsageFormatter {
    private static final int LINE_WIDTH = 100;
    private static final int DESCRIPTION_COLUMN = 28;

    private UsageFormatter() {}

    static String formatUsage(AbstractCommand command) {
        CommandSyntax syntax = command.createSyntax(Path.of(""));
        StringBuilder text = new StringBuilder("Usage: saddle " + command.getName() + " [OPTIONS]");
        for (Operand operand : syntax.getOperands()) {
            text.append(' ').append(formatLabel(operand));
        }
        text.append('\n').append(wrapWords(command.getDescription(), 0));
        for (Operand operand : syntax.getOperands()) {
            text.append(formatRow(formatLabel(operand), operand.description()));
        }
        for (Option option : syntax.getOptions()) {
            text.append(formatRow(option.name() + " " + option.label(), option.description()));
        }
        return text.append(formatRow("-h, --help", "Show this help.")).toString();
    }

    static String formatOverview() {
        List<List<String>> rows = new ArrayList<>();
        for (String name : CommandParser.NAMES) {
            rows.add(List.of("  " + name, CommandParser.createCommand(name).getDescription()));
        }
        return "Usage: saddle COMMAND [--json] [--threads N] [--deploy DIR] [--features NAME,...] ...\n\n"
                + TextLayout.formatColumns(rows)
                + "\n'saddle COMMAND --help' tells more, and 'saddle --version' names the release.\n"
                + "Exit codes: 0 done, 1 a run or plug-in failed, 2 bad input, 3 stopped before the gap, 130 interrupted.\n";
    }

    private static String formatLabel(Operand operand) {
        return switch (operand.arity()) {
            case ONE -> operand.label();
            case AT_MOST_ONE -> "[" + operand.label() + "]";
            case AT_LEAST_ONE -> operand.label() + "...";
        };
    }

    private static String formatRow(String label, String description) {
        String start = "  " + label + "  ";
        return start
                + " ".repeat(Math.max(0, DESCRIPTION_COLUMN - start.length()))
                + wrapWords(description, DESCRIPTION_COLUMN);
    }

    /** Breaks a text that starts at column {@code indent} into lines with that indentation. */
    private static String wrapWords(String text, int indent) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            if (lines.isEmpty() || indent + lines.getLast().length() + word.length() >= LINE_WIDTH) {
                lines.add(word);
            } else {
                lines.add(lines.removeLast() + " " + word);
            }
        }
        return String.join("\n" + " ".repeat(indent), lines) + "\n";
    }
}
