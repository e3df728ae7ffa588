package io.saddlery.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The Felix shell, which only {@code saddle shell} installs. */
public interface Console {
    /**
     * Runs the lines of a script or, without one, of the invocation's input.
     *
     * @param options the options prepended to every command, such as {@code --json}
     * @return the exit code
     */
    int open(Optional<Path> script, List<String> options, Invocation invocation);
}
