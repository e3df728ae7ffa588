package io.saddlery.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.felix.framework.Felix;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** A running Felix with an installation's bundles and the plug-ins of its deploy directories. */
public final class Container implements AutoCloseable {
    private final TempDirectory tempDirectory = new TempDirectory();
    private final Felix felix;

    private Container(Installation installation, List<String> features, List<Path> deployDirectories)
            throws IOException {
        felix = new Felix(buildProperties(installation, features, deployDirectories), new ClassPathConnector());
    }

    /** Returns once the features are started and the directories deployed. The first feature must be "container". */
    public static Container start(Installation installation, List<String> features, List<Path> deployDirectories)
            throws IOException, BundleException {
        BundleInstaller installer = new BundleInstaller(installation.listBundles(features));
        Container container = new Container(installation, features, deployDirectories);
        try {
            container.felix.start();
            installer.start(container.getContext());
            container
                    .getService(Runnable.class, "(component.name=io.saddlery.deploy.Deployer)")
                    .run();
            return container;
        } catch (BundleException | RuntimeException failure) {
            container.close();
            throw failure;
        }
    }

    private Map<String, String> buildProperties(
            Installation installation, List<String> features, List<Path> deployDirectories) {
        Map<String, String> properties = new HashMap<>();
        properties.put("saddlery.home", installation.home().toString());
        properties.put("saddlery.features", String.join(",", features));
        for (int index = 0; index < deployDirectories.size(); index++) {
            properties.put(
                    "saddlery.deploy." + index,
                    deployDirectories.get(index).toAbsolutePath().toString());
        }
        properties.put(
                Constants.FRAMEWORK_STORAGE,
                tempDirectory.getPath().resolve("felix").toString());
        // With OSGi Connect this means only the packages of OSGi; JdkPackagesExtension adds the others.
        properties.put(Constants.FRAMEWORK_SYSTEMPACKAGES, "");
        // The JVM makes flight recorder events, which the Parquet library defines, refer to internal classes.
        properties.put(Constants.FRAMEWORK_BOOTDELEGATION, "jdk.jfr.*");
        properties.put("felix.resolver.parallelism", "1");
        properties.put("felix.bootdelegation.implicit", "false");
        properties.put("felix.cache.locking", "false");
        properties.put("felix.service.urlhandlers", "false");
        // The deployer reports a plug-in's failure in one sentence; these logs would add stack traces.
        properties.put("felix.log.level", "0");
        // Only the console has a Log Service, which keeps them for its command 'log'.
        properties.put("ds.log.enabled", Boolean.toString(features.contains("console")));
        // Each bundle and service event is an entry, so the default of 100 would soon evict a failure.
        properties.put("org.apache.felix.log.maxSize", "10000");
        return properties;
    }

    public BundleContext getContext() {
        return felix.getBundleContext();
    }

    /** The service of a type that bundles share with the caller, such as one of the JDK's interfaces. */
    public <T> T getService(Class<T> type, String filter) {
        try {
            // All of them: the caller's class path may hold other copies of a service's other types.
            ServiceReference<?>[] found = getContext().getAllServiceReferences(type.getName(), filter);
            if (found != null) {
                return type.cast(
                        Objects.requireNonNull(getContext().getService(found[0]), "could not start " + filter));
            }
        } catch (InvalidSyntaxException wrong) {
            throw new IllegalArgumentException(wrong);
        }
        throw new IllegalStateException("no service matches " + filter);
    }

    /** For a process that is ending: removes the temporary files, and spends no time on stopping bundles. */
    public void deleteTempFiles() throws IOException {
        tempDirectory.deleteAbandoned();
        tempDirectory.delete();
    }

    @Override
    public void close() throws IOException, BundleException {
        try {
            felix.stop();
            felix.waitForStop(0);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            deleteTempFiles();
        }
    }
}
