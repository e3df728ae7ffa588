package io.saddlery.deploy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.Version;

/** Validates a jar before it is installed or replaces a bundle. */
final class BundleValidator {
    private BundleValidator() {}

    static void validate(Path jar, Optional<Bundle> replaced, BundleContext context)
            throws DeploymentException, IOException {
        Optional<String> duplicate = describeDuplicate(jar, replaced, context);
        if (duplicate.isPresent()) {
            throw new DeploymentException("is a second copy of " + duplicate.get() + "; remove one of the two");
        }
    }

    /** Describes the bundle, other than {@code replaced}, that has the jar's symbolic name and version. */
    static Optional<String> describeDuplicate(Path jar, Optional<Bundle> replaced, BundleContext context)
            throws DeploymentException, IOException {
        Attributes headers = readHeaders(jar);
        String identity = headers.getValue(Constants.BUNDLE_SYMBOLICNAME);
        if (identity == null) {
            throw new DeploymentException("is a plain jar that provides nothing to the container;"
                    + " build it as a bundle, as the project from 'saddle new' does");
        }
        String name = stripDirectives(identity);
        Version version = parseVersion(headers.getValue(Constants.BUNDLE_VERSION));
        for (Bundle other : context.getBundles()) {
            if (name.equals(other.getSymbolicName())
                    && version.equals(other.getVersion())
                    && !replaced.equals(Optional.of(other))) {
                String location = other.getLocation();
                return Optional.of(name + " " + version + ", which " + location.substring(location.lastIndexOf('/') + 1)
                        + " already provides");
            }
        }
        // The launcher registers the services of some shipped bundles without installing them.
        ServiceReference<?>[] services =
                context.getBundle(Constants.SYSTEM_BUNDLE_ID).getRegisteredServices();
        for (ServiceReference<?> service : services == null ? new ServiceReference<?>[0] : services) {
            if (name.equals(service.getProperty(Constants.BUNDLE_SYMBOLICNAME))
                    && service.getProperty(Constants.BUNDLE_VERSION) instanceof String text
                    && version.equals(Version.parseVersion(text))) {
                return Optional.of(name + " " + version + ", which the installation already provides");
            }
        }
        return Optional.empty();
    }

    /** The symbolic name, if the file is a complete bundle. */
    static Optional<String> findSymbolicName(Path jar) {
        try {
            return Optional.ofNullable(readHeaders(jar).getValue(Constants.BUNDLE_SYMBOLICNAME))
                    .map(BundleValidator::stripDirectives);
        } catch (DeploymentException | IOException notABundle) {
            return Optional.empty();
        }
    }

    private static String stripDirectives(String header) {
        return header.split(";", -1)[0].strip();
    }

    private static Attributes readHeaders(Path jar) throws DeploymentException, IOException {
        try (JarFile archive = new JarFile(jar.toFile(), false)) {
            return Objects.requireNonNullElseGet(archive.getManifest(), Manifest::new)
                    .getMainAttributes();
        } catch (ZipException failure) {
            throw new DeploymentException("is not a complete jar; finish copying it, or build it again", failure);
        }
    }

    private static Version parseVersion(@Nullable String text) throws DeploymentException {
        try {
            return Version.parseVersion(text);
        } catch (IllegalArgumentException failure) {
            throw new DeploymentException("has the version '" + text + "'; give it one such as 1.0.0", failure);
        }
    }
}
