package io.saddlery.gogo;

import io.saddlery.shell.CommandHandle;
import io.saddlery.shell.Commands;
import io.saddlery.shell.Invocation;
import java.io.File;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Process;
import org.jspecify.annotations.Nullable;

/** Runs one command on a job's streams. A {@link Function} gets its arguments as typed; a method would get 007 as 7. */
class GogoCommand implements Function {
    private final Commands commands;
    private final String name;

    GogoCommand(Commands commands, String name) {
        this.commands = commands;
        this.name = name;
    }

    @Override
    public @Nullable Object execute(CommandSession session, List<Object> arguments) {
        Process process = Process.Utils.current();
        PrintStream out = new PrintStream(process.out(), false, StandardCharsets.UTF_8);
        PrintStream err = new PrintStream(process.err(), true, StandardCharsets.UTF_8);
        process.error(commands.execute(
                Stream.concat(Stream.of(name), arguments.stream().map(String::valueOf))
                        .toList(),
                new Invocation(
                        process.in(), out, err, new CommandHandle(), false, () -> true, getWorkingDirectory(session))));
        out.flush();
        return null;
    }

    /** {@code felix:cd} sets a variable; the {@code cd} of Gogo's JLine shell and of Karaf sets the session's directory. */
    private static Path getWorkingDirectory(CommandSession session) {
        return session.get("_cwd") instanceof File directory
                ? directory.toPath()
                : Objects.requireNonNullElse(session.currentDir(), Path.of(""));
    }
}
