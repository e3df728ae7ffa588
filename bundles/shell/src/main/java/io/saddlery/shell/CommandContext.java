package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.deploy.Deployer;
import io.saddlery.engine.Executor;
import io.saddlery.engine.LocalExecutor;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Plugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** The services that a command uses. */
record CommandContext(
        Saddlery engine,
        Commands commands,
        Deployer deployer,
        BundleContext bundleContext,
        Invocation invocation,
        InputSpool inputs) {
    CommandContext withInvocation(Saddlery newEngine, Invocation newInvocation, InputSpool newInputs) {
        return new CommandContext(newEngine, commands, deployer, bundleContext, newInvocation, newInputs);
    }

    CommandHandle getHandle() {
        return invocation.handle();
    }

    Plugins getPlugins() {
        return engine.catalog().plugins();
    }

    /** The cluster, if the container was started on one. */
    Executor getExecutor() {
        ServiceReference<Executor> cluster = bundleContext.getServiceReference(Executor.class);
        return cluster == null ? new LocalExecutor() : bundleContext.getService(cluster);
    }

    String getVersion() {
        return bundleContext.getBundle().getVersion().toString();
    }

    Path getWorkingDirectory() {
        return invocation.workingDirectory();
    }

    Path getHome() {
        return findHome(bundleContext)
                .orElseThrow(() ->
                        new BadInput("this needs an installation; set the framework property saddlery.home to one"));
    }

    /** Returns the installation's directory, which another container need not have. */
    static Optional<Path> findHome(BundleContext context) {
        return Optional.ofNullable(context.getProperty("saddlery.home")).map(Path::of);
    }

    /** One line for each file or plug-in that is deployed but not active. */
    List<String> listProblems() {
        List<String> problems = new ArrayList<>(deployer.listProblems());
        problems.addAll(getPlugins().problems());
        return problems;
    }
}
