package io.saddlery.shell;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A command's output. Only the requested format is computed.
 *
 * @param json plain data, or empty if the command has written its own lines
 * @param errorMessages lines for standard error
 */
record CommandResult(int exitCode, Supplier<Map<String, ?>> json, Supplier<String> text, List<String> errorMessages) {
    static CommandResult of(Supplier<Map<String, ?>> json, Supplier<String> text) {
        return new CommandResult(ExitCodes.DONE, json, text, List.of());
    }

    static CommandResult withoutOutput(int code) {
        return new CommandResult(code, Map::of, String::new, List.of());
    }

    /** Also appends lines for standard error. */
    CommandResult withExitCode(int newExitCode, List<String> lines) {
        return new CommandResult(
                newExitCode,
                json,
                text,
                Stream.concat(errorMessages.stream(), lines.stream()).toList());
    }
}
