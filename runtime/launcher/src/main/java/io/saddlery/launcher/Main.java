package io.saddlery.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;

/** The entry point of {@code bin/saddle}. */
public final class Main {
    static final String COMMAND_FILTER = "(name=saddle)";

    /** The timeout for an interrupted command to save its results. */
    private static final long GRACE_SECONDS = 15;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread commandThread = Thread.currentThread();
    private volatile @Nullable Container container;

    private Main() {}

    /** Starts the container in which a command will run. */
    @FunctionalInterface
    public interface Starter {
        Container start() throws IOException, BundleException;
    }

    public static void main(String[] arguments) {
        Installation installation = findInstallation();
        Optional<Path> deploy = Optional.of(Path.of(System.getProperty("saddlery.deploy")));
        System.exit(run(
                List.of(arguments),
                () -> LaunchOptions.of(installation, List.of(arguments), deploy).start()));
    }

    static Installation findInstallation() {
        return new Installation(Path.of(System.getProperty("saddlery.home")));
    }

    /** Runs one command on the standard streams, and returns its exit code. */
    public static int run(List<String> arguments, Starter starter) {
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        // A plug-in's own output must not mix with the results.
        System.setOut(err);
        System.setErr(err);
        return new Main().run(arguments, starter, out, err);
    }

    private int run(List<String> arguments, Starter starter, PrintStream out, PrintStream err) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::shutDown, "shut down"));
        try {
            Preloader preloader = new Preloader();
            preloader.start();
            Container started = starter.start();
            container = started;
            preloader.awaitVectorModule();
            return started.getService(ToolProvider.class, COMMAND_FILTER)
                    .run(out, err, arguments.toArray(new String[0]));
        } catch (InterruptedException early) {
            return 130;
        } catch (IOException | BundleException | RuntimeException failure) {
            err.println("saddle: the container could not start: " + failure);
            return 1;
        } finally {
            finished.countDown();
        }
    }

    /** Runs at every exit. After Ctrl-C the command is still running, and is interrupted. */
    private void shutDown() {
        try {
            if (finished.getCount() > 0) {
                commandThread.interrupt();
                finished.await(GRACE_SECONDS, TimeUnit.SECONDS);
            }
            Container started = container;
            if (started != null) {
                started.deleteTempFiles();
            }
        } catch (IOException | InterruptedException failure) {
            System.err.println("warning: temporary files were not deleted: " + failure);
        }
    }
}
