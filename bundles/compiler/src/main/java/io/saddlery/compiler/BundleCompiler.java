package io.saddlery.compiler;

import io.saddlery.deploy.DeploymentException;
import io.saddlery.deploy.SourceCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Compiles a source with javac, and bundles its classes with bnd. */
@Component
public final class BundleCompiler implements SourceCompiler {
    @Override
    public void compile(Path source, String text, String symbolicName, String version, List<Path> classPath, Path jar)
            throws DeploymentException, IOException {
        BundleBuilder.build(symbolicName, version, InMemoryCompiler.compile(source, text, classPath), classPath, jar);
    }
}
