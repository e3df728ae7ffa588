package io.saddlery.launcher;

import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.osgi.framework.Constants;
import org.osgi.framework.connect.ConnectContent;
import org.osgi.framework.connect.ConnectModule;

/**
 * A framework extension that adds the JDK's packages to the system bundle's exports. Felix would spend 25 ms on them as
 * it starts, but only bundles with class loaders of their own import them.
 */
final class JdkPackagesExtension implements ConnectModule, ConnectContent {
    static final String LOCATION = "extension:jdk-packages";

    @Override
    public Optional<Map<String, String>> getHeaders() {
        // The launcher loads the Vector API outside the boot layer.
        Set<String> packages = new TreeSet<>(List.of("jdk.incubator.vector"));
        for (Module module : ModuleLayer.boot().modules()) {
            for (ModuleDescriptor.Exports exports : module.getDescriptor().exports()) {
                if (!exports.isQualified()) {
                    packages.add(exports.source());
                }
            }
        }
        return Optional.of(Map.of(
                Constants.BUNDLE_MANIFESTVERSION, "2",
                Constants.BUNDLE_SYMBOLICNAME, "io.saddlery.jdk-packages",
                Constants.FRAGMENT_HOST, "system.bundle;extension:=framework",
                Constants.EXPORT_PACKAGE, String.join(",", packages)));
    }

    @Override
    public ConnectContent getContent() {
        return this;
    }

    @Override
    public Iterable<String> getEntries() {
        return List.of();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String path) {
        return Optional.empty();
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
        return Optional.empty();
    }

    @Override
    public void open() {}

    @Override
    public void close() {}
}
