package io.saddlery.engine.catalog;

import io.saddlery.api.Plugin;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds plug-ins without a container, from the component descriptions that bnd writes for one. */
public final class ClasspathComponents {
    private static final Pattern IMPLEMENTATION = Pattern.compile("<implementation class=\"([^\"]+)\"");
    private static final String PLUGIN_SERVICE = "<provide interface=\"" + Plugin.class.getPackageName() + ".";

    private ClasspathComponents() {}

    /** Returns a catalog of every plug-in component that the manifests on the class path declare. */
    public static Catalog loadCatalog(ClassLoader loader) {
        Catalog catalog = new Catalog();
        try {
            Set<String> loadedBundles = new HashSet<>();
            for (URL location : Collections.list(loader.getResources(JarFile.MANIFEST_NAME))) {
                Attributes headers;
                try (InputStream in = location.openStream()) {
                    headers = new Manifest(in).getMainAttributes();
                }
                String components = headers.getValue("Service-Component");
                String bundle = headers.getValue("Bundle-SymbolicName");
                if (components != null && bundle != null && loadedBundles.add(bundle)) {
                    String root = location.toString().replace(JarFile.MANIFEST_NAME, "");
                    for (Plugin<?> plugin : loadPlugins(loader, root, components)) {
                        catalog.add(plugin, bundle, headers.getValue("Bundle-Version"));
                    }
                }
            }
            return catalog;
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load the plug-ins on the class path: " + e, e);
        }
    }

    /** Returns the name of the class that a component description, as bnd writes it, declares. */
    public static Optional<String> findImplementation(String description) {
        Matcher matcher = IMPLEMENTATION.matcher(description);
        return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
    }

    private static List<Plugin<?>> loadPlugins(ClassLoader loader, String root, String components)
            throws IOException, ReflectiveOperationException {
        List<Plugin<?>> plugins = new ArrayList<>();
        for (String entry : components.split(",", -1)) {
            if (entry.contains("*")) {
                continue;
            }
            try (InputStream in = URI.create(root + entry.strip()).toURL().openStream()) {
                String description = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                Optional<String> className = findImplementation(description);
                if (description.contains(PLUGIN_SERVICE) && className.isPresent()) {
                    plugins.add((Plugin<?>)
                            loader.loadClass(className.get()).getConstructor().newInstance());
                }
            }
        }
        return plugins;
    }
}
