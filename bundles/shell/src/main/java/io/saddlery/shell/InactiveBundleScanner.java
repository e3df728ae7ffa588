package io.saddlery.shell;

import io.saddlery.deploy.Deployer;
import io.saddlery.engine.catalog.ClasspathComponents;
import io.saddlery.engine.catalog.InactivePluginFinder;
import io.saddlery.engine.catalog.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.ConstantInstruction;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/**
 * Finds a plug-in's name in a bundle that is not active or in a feature that is not started. Their classes cannot be
 * loaded, so it reads the bytecode: a name is the first string constant of {@code descriptor()} or of an initialiser.
 * A name that is computed is not found.
 */
final class InactiveBundleScanner implements InactivePluginFinder {
    private static final String COMPONENTS = "OSGI-INF/";

    private final BundleContext context;
    private final Deployer deployer;

    /** Opens an entry of a jar or a bundle; returns null if there is none. */
    private interface EntrySource {
        @Nullable
        InputStream openEntry(String path) throws IOException;
    }

    InactiveBundleScanner(BundleContext context, Deployer deployer) {
        this.context = context;
        this.deployer = deployer;
    }

    @Override
    public Optional<String> describeInactive(Set<Kind> kinds, String name) {
        for (Bundle bundle : context.getBundles()) {
            Optional<String> problem = describeProblem(bundle);
            if (problem.isPresent() && declaresPlugin(bundle, kinds, name)) {
                return problem.map(text -> "its bundle " + bundle.getSymbolicName() + " " + text);
            }
        }
        List<Feature> features = Feature.readShipped(context);
        List<String> installedJars = features.stream()
                .filter(Feature::started)
                .flatMap(feature -> feature.bundles().stream())
                .toList();
        return features.stream()
                .filter(feature -> feature.optional()
                        && feature.bundles().stream()
                                .filter(jar -> !installedJars.contains(jar))
                                .map(jar -> Path.of(context.getProperty("saddlery.home"), "bundles", jar))
                                .anyMatch(jar -> declaresPlugin(jar, kinds, name)))
                .findFirst()
                .map(feature -> "its feature " + feature.name() + " is not started; add " + feature.name()
                        + " to --features when you launch Saddlery");
    }

    private Optional<String> describeProblem(Bundle bundle) {
        if (bundle.getHeaders().get("Service-Component") == null) {
            return Optional.empty();
        }
        Optional<String> problem = deployer.findProblem(bundle);
        return switch (bundle.getState()) {
            case Bundle.INSTALLED ->
                Optional.of(
                        "is unresolved" + problem.map(text -> ": it " + text).orElse("; start it to see why"));
            case Bundle.RESOLVED ->
                problem.or(() -> Optional.of("is stopped; start it with 'start " + bundle.getBundleId() + "'"));
            default -> problem;
        };
    }

    private static boolean declaresPlugin(Bundle bundle, Set<Kind> kinds, String name) {
        Enumeration<String> descriptions = bundle.getEntryPaths(COMPONENTS);
        EntrySource entries = path -> {
            URL entry = bundle.getEntry(path);
            return entry == null ? null : entry.openStream();
        };
        return descriptions != null && declaresPlugin(entries, Collections.list(descriptions), kinds, name);
    }

    private static boolean declaresPlugin(Path jar, Set<Kind> kinds, String name) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            EntrySource entries = path -> {
                ZipEntry entry = zip.getEntry(path);
                return entry == null ? null : zip.getInputStream(entry);
            };
            return declaresPlugin(entries, zip.stream().map(ZipEntry::getName).toList(), kinds, name);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean declaresPlugin(EntrySource entries, List<String> paths, Set<Kind> kinds, String name) {
        try {
            for (String path : paths) {
                if (path.startsWith(COMPONENTS) && path.endsWith(".xml")) {
                    String description = new String(readEntry(entries, path), StandardCharsets.UTF_8);
                    Optional<String> className = ClasspathComponents.findImplementation(description);
                    if (providesKind(description, kinds)
                            && className.isPresent()
                            && loadsName(readEntry(entries, className.get().replace('.', '/') + ".class"), name)) {
                        return true;
                    }
                }
            }
            return false;
        } catch (IOException | IllegalArgumentException unreadable) {
            // Such as a class file of a later Java. The caller reports the name as unknown.
            return false;
        }
    }

    private static boolean providesKind(String description, Set<Kind> kinds) {
        return kinds.stream()
                .flatMap(kind -> kind.getServices().stream())
                .anyMatch(service -> description.contains("<provide interface=\"" + service.getName() + "\""));
    }

    private static boolean loadsName(byte[] classFile, String name) {
        return ClassFile.of().parse(classFile).methods().stream()
                .anyMatch(method -> switch (method.methodName().stringValue()) {
                    case "descriptor", "<init>", "<clinit>" ->
                        streamStringConstants(method).limit(1).anyMatch(name::equals);
                    case "fileExtensions" -> streamStringConstants(method).anyMatch(name::endsWith);
                    default -> false;
                });
    }

    private static Stream<String> streamStringConstants(MethodModel method) {
        return method.code().stream().flatMap(code -> code.elementStream()).<String>mapMulti((element, strings) -> {
            if (element instanceof ConstantInstruction load && load.constantValue() instanceof String text) {
                strings.accept(text);
            }
        });
    }

    private static byte[] readEntry(EntrySource entries, String path) throws IOException {
        try (InputStream in = entries.openEntry(path)) {
            if (in == null) {
                throw new IOException("there is no entry " + path);
            }
            return in.readAllBytes();
        }
    }
}
