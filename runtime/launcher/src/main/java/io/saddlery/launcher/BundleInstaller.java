package io.saddlery.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Installs and starts the shipped bundles. Those on the class path have their services registered at once, but most are
 * needed as bundles only to export packages to plug-ins, so they are not installed until the deployer finds a file.
 */
final class BundleInstaller {
    /** A library whose activator would open a terminal of its own; the console uses only its classes. */
    private static final String NEVER_STARTED = "org.apache.felix.gogo.jline";

    private final List<Path> pendingJars;

    /** The jars that are on the class path, with their components. */
    private final CompletableFuture<Map<Path, List<ClassPathComponent>>> componentsByJar = new CompletableFuture<>();

    /** Creates the components on another thread, while the framework initialises. */
    BundleInstaller(Collection<Path> jars) {
        pendingJars = new ArrayList<>(jars);
        Thread.ofPlatform().name("create components").daemon().start(() -> {
            try {
                componentsByJar.complete(createComponents());
            } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError failure) {
                componentsByJar.completeExceptionally(failure);
            }
        });
    }

    private Map<Path, List<ClassPathComponent>> createComponents() throws IOException, ReflectiveOperationException {
        ClassPathIndex index = ClassPathIndex.load();
        Map<Path, List<ClassPathComponent>> created = new LinkedHashMap<>();
        for (Path jar : List.copyOf(pendingJars)) {
            String name = String.valueOf(jar.getFileName());
            List<ComponentDescription> descriptions = index.componentsByJar().get(name);
            if (descriptions != null) {
                List<ClassPathComponent> components = new ArrayList<>();
                for (ComponentDescription description : descriptions) {
                    components.add(new ClassPathComponent(description));
                }
                created.put(jar, components);
                if (!index.exportingJars().contains(name)) {
                    pendingJars.remove(jar);
                }
            }
        }
        return created;
    }

    void start(BundleContext context) throws BundleException {
        if (componentsByJar.join().isEmpty()) {
            installPendingBundles(context);
            return;
        }
        for (Map.Entry<Path, List<ClassPathComponent>> entry :
                componentsByJar.join().entrySet()) {
            // A component with dependencies gets them through its own bundle's context.
            BundleContext owner = entry.getValue().stream().anyMatch(ClassPathComponent::hasParameters)
                    ? install(List.of(entry.getKey()), context).getFirst().getBundleContext()
                    : context;
            for (ClassPathComponent component : entry.getValue()) {
                component.register(owner);
            }
        }
        context.registerService(
                Runnable.class,
                () -> installDeferredBundles(context),
                FrameworkUtil.asDictionary(Map.of("saddlery.installer", "deferred-bundles")));
    }

    private synchronized void installDeferredBundles(BundleContext context) {
        try {
            installPendingBundles(context);
        } catch (BundleException failure) {
            throw new IllegalStateException("a bundle of the installation could not start: " + failure, failure);
        }
    }

    private void installPendingBundles(BundleContext context) throws BundleException {
        context.installBundle(JdkPackagesExtension.LOCATION);
        install(List.copyOf(pendingJars), context);
    }

    private List<Bundle> install(List<Path> jars, BundleContext context) throws BundleException {
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : jars) {
            // Felix reads a referenced jar in place, without copying it.
            bundles.add(context.installBundle(
                    componentsByJar.join().containsKey(jar)
                            ? ClassPathConnector.toLocation(jar)
                            : "reference:" + jar.toUri()));
        }
        // One resolution of them all costs less than one for each.
        context.getBundle().adapt(FrameworkWiring.class).resolveBundles(bundles);
        for (Bundle bundle : bundles) {
            if (!NEVER_STARTED.equals(bundle.getSymbolicName())) {
                // A transient start writes no file.
                bundle.start(Bundle.START_TRANSIENT);
            }
        }
        pendingJars.removeAll(jars);
        return bundles;
    }
}
