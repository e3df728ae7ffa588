package io.saddlery.console;

import io.saddlery.deploy.Deployer;
import io.saddlery.shell.Commands;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.log.Logger;
import org.osgi.service.log.LoggerFactory;

/**
 * Redeploys when a deploy directory changes while the shell is open. It polls, which also works for a directory that is
 * created later or is on a network drive. Felix File Install is not used: it hides unresolved bundles, replaces a
 * duplicate bundle silently, and cannot watch a path that contains a comma.
 */
@Component(service = DeployWatcher.class, immediate = true)
public final class DeployWatcher {
    private static final long POLL_INTERVAL_MILLIS = 100;

    /** Optional, so that the shell stays open while their bundles are restarted. */
    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Commands commands;

    private volatile @Nullable Deployer deployer;
    private final Logger log;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("saddlery-deploy-watcher").daemon().factory());
    private volatile Consumer<String> warnings = System.err::println;

    @Activate
    public DeployWatcher(@Reference(service = LoggerFactory.class) Logger log) {
        this.log = log;
    }

    /** The framework does not log the exception of {@code Bundle.start()}; Declarative Services log their own. */
    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    void bindDeployer(Deployer bound) {
        bound.setStartFailureListener((file, failure) -> log.error("{} could not start", file, failure));
        deployer = bound;
    }

    void unbindDeployer(Deployer unbound) {
        unbound.setStartFailureListener((_, _) -> {});
        if (unbound.equals(deployer)) {
            deployer = null;
        }
    }

    @Activate
    void startPolling() {
        var _ = poller.scheduleWithFixedDelay(this::poll, 0, POLL_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Deactivate
    void stopPolling() {
        poller.shutdown();
    }

    private void poll() {
        try {
            Deployer current = deployer;
            if (current != null && current.pollStableChanges()) {
                findCommands().ifPresent(present -> present.redeploy().forEach(warnings));
            }
        } catch (RuntimeException failure) {
            // An exception would cancel all later polls.
            if (!poller.isShutdown()) {
                warnings.accept("warning: redeployment failed: " + failure);
            }
        }
    }

    /** The current service, whose bundle can be stopped and started from the shell. */
    Optional<Commands> findCommands() {
        return Optional.ofNullable(commands);
    }

    void setWarningStream(PrintStream stream) {
        warnings = stream::println;
    }
}
