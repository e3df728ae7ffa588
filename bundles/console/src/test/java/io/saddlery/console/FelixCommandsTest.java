package io.saddlery.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.util.List;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;

class FelixCommandsTest {
    private final CommandProcessorImpl processor = new CommandProcessorImpl();
    private final CommandSession session = processor.createSession(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());

    @Test
    void addsDefaultLogLevel() throws Exception {
        processor.addCommand("felix", (Function) (_, arguments) -> arguments, "log");

        assertThat(FelixCommands.formatLog(session, List.of())).isEqualTo("[warn]");
        assertThat(FelixCommands.formatLog(session, List.of("5"))).isEqualTo("[5, warn]");
        assertThat(FelixCommands.formatLog(session, List.of("5", "debug"))).isEqualTo("[5, debug]");
    }

    @Test
    void reportsEmptyLog() throws Exception {
        processor.addCommand("felix", (Function) (_, _) -> "", "log");

        assertThat(FelixCommands.formatLog(session, List.of("error")))
                .isEqualTo("no log entries of level error or above");
    }

    @Test
    void convertsSymbolicNamesToBundleIds() throws Exception {
        processor.addCommand("felix", (Function) (_, arguments) -> arguments, "start");
        Bundle bundle = (Bundle) Proxy.newProxyInstance(
                Bundle.class.getClassLoader(),
                new Class<?>[] {Bundle.class},
                (_, method, _) -> method.getName().equals("getBundleId") ? (Object) 42L : "com.example");

        assertThat(FelixCommands.startBundles(session, List.of("com.example", "7"), new Bundle[] {bundle}))
                .isEqualTo(List.of("42", "7"));
    }
}
