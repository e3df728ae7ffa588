package io.saddlery.shell;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.spi.ToolProvider;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The command line, behind an interface of the JDK so that a launcher outside the container can call it. */
@Component(property = "name=saddle")
public final class CliToolProvider implements ToolProvider {
    private final Commands commands;

    @Activate
    public CliToolProvider(@Reference Commands commands) {
        this.commands = commands;
    }

    @Override
    public String name() {
        return "saddle";
    }

    @Override
    public int run(PrintStream out, PrintStream err, String... arguments) {
        boolean terminal = Boolean.getBoolean("saddlery.watched");
        // Not System.in, which Gogo has pointed at the input of whichever command is running.
        InputStream in = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
        return commands.execute(
                List.of(arguments), new Invocation(in, out, err, new CommandHandle(), terminal, () -> true));
    }

    /** Writes when the command has ended. */
    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int code = run(
                new PrintStream(output, true, StandardCharsets.UTF_8),
                new PrintStream(errors, true, StandardCharsets.UTF_8),
                arguments);
        out.append(output.toString(StandardCharsets.UTF_8)).flush();
        err.append(errors.toString(StandardCharsets.UTF_8)).flush();
        return code;
    }
}
