package io.saddlery.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleException;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.ModuleConnector;

/**
 * Installs bundles whose classes are on the application class path through OSGi Connect. They keep their life cycle and
 * exports, but share the application class loader, the only one whose classes the JVM's AOT cache holds already linked.
 */
final class ClassPathConnector implements ModuleConnector {
    private static final String SCHEME = "classpath:";

    /** Returns the location that installs {@code jar} through this connector. */
    static String toLocation(Path jar) {
        return SCHEME + jar;
    }

    @Override
    public Optional<ConnectModule> connect(String location) throws BundleException {
        if (location.equals(JdkPackagesExtension.LOCATION)) {
            return Optional.of(new JdkPackagesExtension());
        }
        try {
            return location.startsWith(SCHEME)
                    ? Optional.of(ClassPathBundle.open(new File(location.substring(SCHEME.length()))))
                    : Optional.empty();
        } catch (IOException failure) {
            throw new BundleException(location + " cannot be read", failure);
        }
    }

    @Override
    public void initialize(File storage, Map<String, String> configuration) {}

    @Override
    public Optional<BundleActivator> newBundleActivator() {
        return Optional.empty();
    }
}
