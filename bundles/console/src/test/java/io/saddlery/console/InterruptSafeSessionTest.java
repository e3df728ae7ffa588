package io.saddlery.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Process;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InterruptSafeSessionTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private final CommandProcessorImpl processor = new CommandProcessorImpl();

    // Unlike the byte array streams, their wrappers stop working once they are closed.
    private final CommandSession session = new InterruptSafeSession(
            processor,
            new BufferedInputStream(new ByteArrayInputStream("input".getBytes(UTF_8))),
            new PrintStream(output, true, UTF_8),
            new PrintStream(errors, true, UTF_8));

    @BeforeEach
    void registerCommands() {
        Function print = (_, arguments) -> {
            Process.Utils.current().out().print(arguments);
            Process.Utils.current().err().print(arguments);
            return null;
        };
        Function read = (_, _) -> new String(Process.Utils.current().in().readAllBytes(), UTF_8);
        processor.addCommand("test", print, "print");
        processor.addCommand("test", read, "read");
        processor.addCommand("test", interruptBefore(print), "printInterrupted");
        processor.addCommand("test", interruptBefore(read), "readInterrupted");
    }

    private static Function interruptBefore(Function command) {
        return (session, arguments) -> {
            Thread.currentThread().interrupt();
            return command.execute(session, arguments);
        };
    }

    @Test
    void keepsOutputOpenAfterInterruptedWrite() throws Exception {
        session.execute("printInterrupted first");
        session.execute("print second");

        assertThat(output.toString(UTF_8)).isEqualTo("[second]");
        assertThat(errors.toString(UTF_8)).isEqualTo("[second]");
    }

    @Test
    void keepsInputOpenAfterInterruptedRead() throws Exception {
        assertThatThrownBy(() -> session.execute("readInterrupted")).isInstanceOf(IOException.class);

        assertThat(session.execute("read")).isEqualTo("input");
    }
}
