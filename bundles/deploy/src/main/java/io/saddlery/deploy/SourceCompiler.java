package io.saddlery.deploy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Compiles one Java source to a bundle. */
public interface SourceCompiler {
    /** Writes the bundle of {@code text}, the content of {@code source}, to {@code jar}. */
    void compile(Path source, String text, String symbolicName, String version, List<Path> classPath, Path jar)
            throws DeploymentException, IOException;
}
