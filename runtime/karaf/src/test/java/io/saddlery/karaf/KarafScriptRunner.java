package io.saddlery.karaf;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.apache.karaf.shell.api.console.Session;
import org.apache.karaf.shell.api.console.SessionFactory;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/**
 * Runs a script in Karaf's shell, then ends the process. Karaf 4.4's console calls {@code Subject.getSubject}, which
 * throws on Java 25; a child session does not call it.
 */
public final class KarafScriptRunner implements BundleActivator {
    static final String SCRIPT_FILE = "script";

    @Override
    public void start(BundleContext context) {
        new Thread(() -> {
                    PrintStream out =
                            new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
                    try {
                        runScript(context, out);
                    } catch (Exception failure) {
                        failure.printStackTrace(out);
                    } finally {
                        Runtime.getRuntime().halt(0);
                    }
                })
                .start();
    }

    private static void runScript(BundleContext context, PrintStream out) throws Exception {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
        while (!isFeatureInstalled() && Instant.now().isBefore(deadline)) {
            Thread.sleep(100);
        }
        Session parent = (Session) Proxy.newProxyInstance(
                Session.class.getClassLoader(), new Class<?>[] {Session.class}, (_, _, _) -> null);
        Session session = context.getService(context.getServiceReference(SessionFactory.class))
                .create(InputStream.nullInputStream(), out, out, parent);
        session.put(Session.SCOPE, "shell:bundle:*");
        for (String line : Files.readAllLines(Path.of(SCRIPT_FILE))) {
            session.execute(line);
        }
    }

    @Override
    public void stop(BundleContext context) {}

    private static boolean isFeatureInstalled() throws IOException {
        return Files.readString(Path.of("data/log/karaf.log")).matches("(?s).*io.saddlery.gogo/.*Done\\..*");
    }
}
