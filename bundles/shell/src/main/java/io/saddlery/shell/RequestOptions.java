package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.shell.serve.NullValues;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Parses a request's {@code options} as the command line's, so that each option is declared once. */
final class RequestOptions {
    private static final List<String> COMMAND_LINE_ONLY = List.of("json", "help", "features");

    private RequestOptions() {}

    static AbstractCommand parseCommand(
            String name, Optional<String> argument, Map<String, Object> parameters, Path directory) {
        List<String> arguments = new ArrayList<>();
        TreeValues.callAtKey("options", () -> TreeValues.asMap(parameters.getOrDefault("options", Map.of())))
                .forEach((option, value) ->
                        arguments.addAll(TreeValues.callAtKey(option, () -> formatOption(option, value))));
        argument.ifPresent(operand -> arguments.addAll(List.of("--", operand)));
        AbstractCommand command = CommandParser.createCommand(name);
        CommandParser.parse(command, arguments, directory);
        return command;
    }

    /** A list repeats the option, and a mapping repeats it with {@code KEY=VALUE}, as {@code --set} needs. */
    private static List<String> formatOption(String option, Object value) {
        if (COMMAND_LINE_ONLY.contains(option)) {
            throw new BadInput("this option applies to the command line, not to a request; remove it");
        }
        List<String> values = value instanceof Map<?, ?> settings
                ? NullValues.restore(settings).entrySet().stream()
                        .map(entry -> entry.getKey() + "="
                                + (entry.getValue() == null ? "null" : Json.write(entry.getValue())))
                        .toList()
                : TreeValues.asList(value, TreeValues::asString);
        return values.stream().map(text -> "--" + option + "=" + text).toList();
    }
}
