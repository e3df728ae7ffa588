package io.saddlery.deploy;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/**
 * Synchronises the installed bundles with the deploy directories, which are the framework properties {@code
 * saddlery.deploy.0}, {@code saddlery.deploy.1} and so on. It runs before each command as well as when the shell's
 * watcher detects a change, so a command never runs outdated code.
 */
@Component(
        service = {Deployer.class, Runnable.class},
        immediate = true)
public final class Deployer implements Runnable {
    private final BundleContext context;
    private final FrameworkWiring wiring;
    private final BundleDiagnostics diagnostics;
    private final Set<Path> directories = new LinkedHashSet<>();
    private final Map<Path, Deployment> deployments = new TreeMap<>();
    private final List<String> unreadable = new ArrayList<>();
    private final Map<Path, FeatureArchive> archives = new TreeMap<>();

    /** Each temporarily deployed file, and the files that it replaces meanwhile. */
    private final Map<Path, Set<Path>> replacedByTemporaryFile = new HashMap<>();

    private Map<Path, List<Object>> deployedStamps = Map.of();
    private Map<Path, List<Object>> polledStamps = Map.of();
    private @Nullable BiConsumer<String, Throwable> startFailureListener;
    private long deploymentCount;

    @Activate
    public Deployer(BundleContext context) {
        this.context = context;
        wiring = context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
        diagnostics = new BundleDiagnostics(wiring, context);
        // One property for each directory, because a path can contain any separator.
        String directory;
        for (int index = 0; (directory = context.getProperty("saddlery.deploy." + index)) != null; index++) {
            directories.add(Path.of(directory).normalize());
        }
    }

    /** Adds a deploy directory, which takes effect at the next {@link #run}. */
    public synchronized void addDirectory(Path directory) {
        directories.add(directory.toAbsolutePath().normalize());
    }

    public synchronized List<Path> listDirectories() {
        return List.copyOf(directories);
    }

    /** Sets the listener that gets the file's name and the exception whenever a bundle fails to start. */
    public synchronized void setStartFailureListener(BiConsumer<String, Throwable> listener) {
        startFailureListener = listener;
    }

    /** One line for each file whose current content is not active, with the fix. */
    public synchronized List<String> listProblems() {
        List<String> lines = new ArrayList<>(unreadable);
        for (FeatureArchive archive : archives.values()) {
            archive.findProblem().ifPresent(lines::add);
        }
        deployments.forEach((file, deployment) -> deployment
                .findProblem(diagnostics)
                .ifPresent(problem -> lines.add(problem.replaceAll("\\s*\\R\\s*", " "))));
        return lines;
    }

    /** Returns why an installed bundle provides no service, as a predicate such as "imports the package ...". */
    public synchronized Optional<String> findProblem(Bundle bundle) {
        return diagnostics.findProblem(
                bundle,
                deployments.values().stream()
                        .flatMap(deployment -> deployment.findStartFailure(bundle).stream())
                        .findFirst()
                        .orElse(null));
    }

    /** A feature of a deployed KAR file; it is {@code active} if none of that file's bundles has a problem. */
    public record DeployedFeature(FeatureDescriptor descriptor, Path file, boolean active) {}

    public synchronized List<DeployedFeature> listFeatures() {
        List<DeployedFeature> features = new ArrayList<>();
        archives.forEach((file, archive) -> archive.getFeatures()
                .forEach(feature -> features.add(new DeployedFeature(
                        feature, file, findBundleProblem(file).isEmpty()))));
        return features;
    }

    /** Installs, updates and removes the bundles of changed files, and returns when they are active. */
    @Override
    public synchronized void run() {
        Map<Path, List<Object>> stamps = readStamps();
        if (stamps.equals(deployedStamps)) {
            return;
        }
        installDeferredBundles();
        Map<Path, Optional<Path>> archiveByFile = expandArchives(stamps);
        List<Bundle> outdated = new ArrayList<>();
        for (Path file : List.copyOf(deployments.keySet())) {
            if (!archiveByFile.containsKey(file)) {
                Objects.requireNonNull(deployments.remove(file)).remove().ifPresent(outdated::add);
            }
        }
        archiveByFile.forEach((file, archive) ->
                deployments.computeIfAbsent(file, _ -> new Deployment(file, archive, deploymentCount++, context)));
        // Jars go first, since sources compile against them.
        load(false, List.of(), outdated);
        load(true, listLibraries(), outdated);
        refresh(outdated);
        for (Deployment deployment : deployments.values()) {
            Optional<Throwable> failure = deployment.start();
            if (failure.isPresent() && startFailureListener != null) {
                startFailureListener.accept(deployment.getDisplayName(), failure.get());
            }
        }
        deployedStamps = stamps;
    }

    /** The launcher defers the bundles that only deployed ones need, such as Declarative Services. */
    private void installDeferredBundles() {
        try {
            for (ServiceReference<Runnable> installer :
                    context.getServiceReferences(Runnable.class, "(saddlery.installer=deferred-bundles)")) {
                context.getService(installer).run();
            }
        } catch (InvalidSyntaxException invalid) {
            throw new IllegalStateException(invalid);
        }
    }

    /** Returns the jars and sources to deploy, each with the KAR file that it was extracted from, if any. */
    private Map<Path, Optional<Path>> expandArchives(Map<Path, List<Object>> stamps) {
        for (Path file : List.copyOf(archives.keySet())) {
            if (!stamps.containsKey(file)) {
                Objects.requireNonNull(archives.remove(file)).deleteJars();
            }
        }
        Map<Path, Optional<Path>> archiveByFile = new TreeMap<>();
        stamps.forEach((file, stamp) -> {
            if (!isFeatureArchive(file)) {
                archiveByFile.put(file, Optional.empty());
                return;
            }
            FeatureArchive archive = archives.computeIfAbsent(
                    file,
                    _ -> new FeatureArchive(
                            file,
                            context.getDataFile("feature-" + deploymentCount++)
                                    .toPath()
                                    .toAbsolutePath()));
            archive.update(stamp);
            archive.getJars().forEach(jar -> archiveByFile.put(jar, Optional.of(file)));
        });
        return archiveByFile;
    }

    public static boolean isFeatureArchive(Path file) {
        return Deployment.hasExtension(file, ".kar");
    }

    /** Whether there are changes to deploy that were the same at the previous call, so no file is still being written. */
    public synchronized boolean pollStableChanges() {
        Map<Path, List<Object>> previous = polledStamps;
        polledStamps = readStamps();
        return polledStamps.equals(previous) && !polledStamps.equals(deployedStamps);
    }

    /** Deploys a file while {@code action} runs, in place of any other version of it. */
    public <T> T callWithTemporaryDeployment(Path file, Function<DeploymentStatus, T> action) {
        Path absolute = file.toAbsolutePath().normalize();
        try {
            return action.apply(deployTemporarily(absolute));
        } finally {
            undeployTemporary(absolute);
        }
    }

    /** The symbolic names of a deployed file's bundles, and the reason why the file is not active, if any. */
    public record DeploymentStatus(List<String> bundles, Optional<String> problem) {}

    private synchronized DeploymentStatus deployTemporarily(Path file) {
        replacedByTemporaryFile.put(file, findOtherVersions(file));
        run();
        return new DeploymentStatus(
                listDeployments(file).stream()
                        .flatMap(deployment -> deployment.findSymbolicName().stream())
                        .toList(),
                Optional.ofNullable(archives.get(file))
                        .flatMap(FeatureArchive::findProblem)
                        .or(() -> findBundleProblem(file)));
    }

    private synchronized void undeployTemporary(Path file) {
        replacedByTemporaryFile.remove(file);
        run();
    }

    /** Returns the deployed files that have the file name, the symbolic name or a feature name of {@code file}. */
    public synchronized Set<Path> findOtherVersions(Path file) {
        Optional<String> symbolicName = BundleValidator.findSymbolicName(file);
        List<String> featureNames = readFeatureNames(file);
        Set<Path> versions = new TreeSet<>();
        for (Path deployed : deployedStamps.keySet()) {
            Deployment deployment = deployments.get(deployed);
            if (Objects.equals(deployed.getFileName(), file.getFileName())
                    || (deployment != null
                            && symbolicName.isPresent()
                            && symbolicName.equals(deployment.findSymbolicName()))) {
                versions.add(deployed);
            }
        }
        listFeatures().stream()
                .filter(feature -> featureNames.contains(feature.descriptor().name()))
                .forEach(feature -> versions.add(feature.file()));
        return versions;
    }

    private static List<String> readFeatureNames(Path file) {
        try {
            return isFeatureArchive(file)
                    ? FeatureDescriptor.readAll(file).stream()
                            .map(FeatureDescriptor::name)
                            .toList()
                    : List.of();
        } catch (DeploymentException reportedWhenDeployed) {
            return List.of();
        }
    }

    private List<Deployment> listDeployments(Path file) {
        FeatureArchive archive = archives.get(file);
        return (archive == null ? List.of(file) : archive.getJars())
                .stream().map(deployments::get).toList();
    }

    private Optional<String> findBundleProblem(Path file) {
        return listDeployments(file).stream()
                .flatMap(deployment -> deployment.findProblem(diagnostics).stream())
                .findFirst();
    }

    /** Rejected files and duplicates are retried, because a change to another file may fix them. */
    private void load(boolean isSource, List<Path> libraries, List<Bundle> outdated) {
        for (Deployment deployment : deployments.values()) {
            if (deployment.isSource() == isSource && (deployment.hasChanged() || deployment.needsRetry())) {
                deployment.load(libraries).ifPresent(outdated::add);
            }
        }
    }

    private List<Path> listLibraries() {
        return deployments.values().stream()
                .flatMap(deployment -> deployment.findLibrary().stream())
                .toList();
    }

    /** Rewires the users of old revisions, which releases their class loaders. */
    private void refresh(List<Bundle> outdated) {
        if (!outdated.isEmpty()) {
            CompletableFuture<Object> done = new CompletableFuture<>();
            wiring.refreshBundles(outdated, done::complete);
            done.join();
        }
    }

    private Map<Path, List<Object>> readStamps() {
        Map<Path, List<Object>> stamps = new HashMap<>();
        for (Path file : listFiles()) {
            stamps.put(file, Deployment.readStamp(file));
        }
        return stamps;
    }

    private Set<Path> listFiles() {
        Set<Path> files = new TreeSet<>();
        unreadable.clear();
        for (Path directory : directories) {
            if (Files.isDirectory(directory)) {
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
                    for (Path entry : entries) {
                        if (!Files.isDirectory(entry)
                                && !isTemporary(entry.getFileName().toString())) {
                            files.add(entry);
                        }
                    }
                } catch (IOException failure) {
                    unreadable.add(directory + " cannot be listed; check its permissions");
                }
            }
        }
        replacedByTemporaryFile.values().forEach(files::removeAll);
        files.addAll(replacedByTemporaryFile.keySet());
        return files;
    }

    /** The temporary files of editors and copying tools. */
    private static boolean isTemporary(String name) {
        return name.startsWith(".")
                || name.startsWith("#")
                || name.endsWith("~")
                || name.endsWith(".part")
                || name.endsWith(".tmp");
    }
}
