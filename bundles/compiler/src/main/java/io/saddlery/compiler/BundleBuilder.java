package io.saddlery.compiler;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import io.saddlery.deploy.DeploymentException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Builds a bundle with bnd, which computes the imports and component descriptions. */
final class BundleBuilder {
    private BundleBuilder() {}

    static void build(String name, String version, Map<String, byte[]> classes, List<Path> classPath, Path jar)
            throws DeploymentException {
        List<String> errors;
        try (Builder bnd = new Builder()) {
            Jar content = new Jar(name);
            classes.forEach((path, bytes) -> content.putResource(path, new EmbeddedResource(bytes, 0)));
            bnd.setJar(content);
            for (Path library : classPath) {
                bnd.addClasspath(library.toFile());
            }
            bnd.setBundleSymbolicName(name);
            bnd.setBundleVersion(version);
            bnd.setImportPackage("!org.jspecify.*, *");
            bnd.setProperty(Constants.NOEXTRAHEADERS, "true");
            bnd.setProperty(Constants.REPRODUCIBLE, "true");
            // A lone source may leave out its package, as nothing imports from it.
            bnd.setProperty(Constants.FIXUPMESSAGES, "\"The default package\";is:=ignore");
            content.setManifest(bnd.calcManifest());
            content.setReproducible("true");
            content.write(jar.toFile());
            errors = List.copyOf(bnd.getErrors());
        } catch (Exception failure) {
            throw new DeploymentException(
                    "could not be packaged as a bundle (" + failure + "); build it with Maven to see why", failure);
        }
        if (!errors.isEmpty()) {
            throw new DeploymentException(
                    "could not be packaged as a bundle (" + errors.get(0) + "); fix it and save again");
        }
    }
}
