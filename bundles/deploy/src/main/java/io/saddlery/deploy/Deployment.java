package io.saddlery.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.startlevel.BundleStartLevel;

/** One jar or source file, and the bundle of its last valid content. */
final class Deployment {
    static final String LAST_VERSION_ACTIVE = " (its last valid version is still active)";

    private final Path file;

    /** The KAR file that {@link #file} was extracted from. */
    private final Optional<Path> archive;

    private final BundleContext context;

    /** Private copies, safe from concurrent writes: the content under validation, and the installed content. */
    private final Path candidate;

    private final Path accepted;
    private List<Object> stamp = List.of();
    private @Nullable Bundle bundle;
    private @Nullable String rejection;
    private @Nullable Throwable startFailure;
    private boolean needsStart;

    /** Whether it is a feature's bundle that another file already provides. Features may share a library. */
    private boolean isProvidedElsewhere;

    Deployment(Path file, Optional<Path> archive, long number, BundleContext context) {
        this.file = file;
        this.archive = archive;
        this.context = context;
        candidate = context.getDataFile(number + "-candidate.jar").toPath();
        accepted = context.getDataFile(number + ".jar").toPath();
        // A framework with persistent storage still has the bundle, and the private copies, from before a restart.
        bundle = context.getBundle(file.toUri().toString());
        accepted.toFile().delete();
    }

    String getDisplayName() {
        return archive.map(kar -> kar + " (" + file.getFileName() + ")").orElseGet(file::toString);
    }

    boolean isSource() {
        return hasExtension(file, ".java");
    }

    static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    boolean hasChanged() {
        return !stamp.equals(readStamp(file));
    }

    boolean needsRetry() {
        return rejection != null || isProvidedElsewhere;
    }

    static List<Object> readStamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Arrays.asList(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
        } catch (IOException unreadable) {
            return List.of("unreadable");
        }
    }

    /** The bundle, unless it was uninstalled manually. */
    private Optional<Bundle> findInstalledBundle() {
        return Optional.ofNullable(bundle).filter(installed -> installed.getState() != Bundle.UNINSTALLED);
    }

    Optional<String> findSymbolicName() {
        return findInstalledBundle().map(Bundle::getSymbolicName);
    }

    /** The jar, if sources can use it. */
    Optional<Path> findLibrary() {
        return findInstalledBundle()
                .filter(installed -> installed.getHeaders().get(Constants.EXPORT_PACKAGE) != null)
                .map(installed -> accepted);
    }

    /** Installs the file's current content, and returns the bundle if that replaced an older revision. */
    Optional<Bundle> load(List<Path> libraries) {
        stamp = readStamp(file);
        rejection = null;
        try {
            stage(libraries);
            Optional<Bundle> old = findInstalledBundle();
            if (old.isPresent() && Files.exists(accepted) && Files.mismatch(candidate, accepted) < 0) {
                return Optional.empty();
            }
            isProvidedElsewhere = archive.isPresent()
                    && BundleValidator.describeDuplicate(candidate, old, context)
                            .isPresent();
            if (isProvidedElsewhere) {
                return Optional.empty();
            }
            BundleValidator.validate(candidate, old, context);
            install(old);
            return old;
        } catch (DeploymentException failure) {
            rejection = failure.getMessage();
        } catch (IOException failure) {
            rejection = "cannot be read (" + failure + "); check it and copy it again";
        } catch (BundleException failure) {
            rejection =
                    "is not a valid bundle (" + BundleDiagnostics.describeRootCause(failure) + "); rebuild it with bnd";
        }
        return Optional.empty();
    }

    private void stage(List<Path> libraries) throws DeploymentException, IOException {
        if (!Files.isRegularFile(file) || !(isSource() || hasExtension(file, ".jar"))) {
            throw new DeploymentException(
                    "is not a .jar, .kar or .java file, so it is ignored; move it out of the deploy directory");
        }
        if (isSource()) {
            new SourceCache(context).writeBundle(file, libraries, candidate);
        } else {
            Files.copy(file, candidate, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void install(Optional<Bundle> old) throws IOException, BundleException {
        try (InputStream content = Files.newInputStream(candidate)) {
            if (old.isPresent()) {
                // Stopped, so that it starts again only after it is rewired.
                needsStart = true;
                old.get().stop();
                old.get().update(content);
            } else {
                bundle = context.installBundle(file.toUri().toString(), content);
                needsStart = true;
            }
        }
        Files.move(candidate, accepted, StandardCopyOption.REPLACE_EXISTING);
    }

    /** Starts it if it is new or has unresolved requirements, but not if it was stopped manually. Returns the failure. */
    Optional<Throwable> start() {
        Optional<Bundle> startable = findInstalledBundle()
                .filter(installed -> installed.getHeaders().get(Constants.FRAGMENT_HOST) == null)
                .filter(installed ->
                        needsStart || installed.adapt(BundleStartLevel.class).isPersistentlyStarted());
        needsStart = false;
        startFailure = null;
        try {
            if (startable.isPresent()) {
                startable.get().start();
            }
        } catch (BundleException failure) {
            startFailure = failure;
        }
        return Optional.ofNullable(startFailure);
    }

    /** Returns the exception of the last start, if {@code candidateBundle} is this deployment's bundle. */
    Optional<Throwable> findStartFailure(Bundle candidateBundle) {
        return Optional.ofNullable(startFailure).filter(_ -> candidateBundle.equals(bundle));
    }

    /** Uninstalls the bundle and returns it. */
    Optional<Bundle> remove() {
        Optional<Bundle> old = findInstalledBundle();
        try {
            if (old.isPresent()) {
                old.get().uninstall();
            }
        } catch (BundleException failure) {
            throw new IllegalStateException(file + " could not be uninstalled", failure);
        }
        candidate.toFile().delete();
        accepted.toFile().delete();
        return old;
    }

    Optional<String> findProblem(BundleDiagnostics diagnostics) {
        if (rejection != null) {
            boolean isActive = findInstalledBundle()
                    .filter(installed -> installed.getState() == Bundle.ACTIVE)
                    .isPresent();
            return Optional.of(getDisplayName()
                    + (rejection.startsWith(":") ? "" : " ")
                    + rejection
                    + (isActive ? LAST_VERSION_ACTIVE : ""));
        }
        return findInstalledBundle()
                .flatMap(installed -> diagnostics.findProblem(installed, startFailure))
                .map(problem -> getDisplayName() + " " + problem);
    }
}
