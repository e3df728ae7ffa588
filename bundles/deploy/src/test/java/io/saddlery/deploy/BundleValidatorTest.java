package io.saddlery.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleValidatorTest {
    @TempDir
    Path directory;

    private Path writeJar(Map<String, String> headers) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        headers.forEach(manifest.getMainAttributes()::putValue);
        Path jar = directory.resolve("a.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }

    private static void assertRejected(Path jar, String message) {
        assertThatThrownBy(() -> BundleValidator.validate(jar, Optional.empty(), null))
                .isInstanceOf(DeploymentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void stripsDirectivesFromSymbolicName() throws IOException {
        assertThat(BundleValidator.findSymbolicName(writeJar(Map.of("Bundle-SymbolicName", "a.b ; singleton:=true"))))
                .contains("a.b");
    }

    @Test
    void rejectsPlainJarAndInvalidVersion() throws IOException {
        assertRejected(writeJar(Map.of()), "is a plain jar");
        assertRejected(writeJar(Map.of("Bundle-SymbolicName", "a", "Bundle-Version", "1.x")), "has the version '1.x'");
    }

    @Test
    void rejectsTruncatedJar() throws IOException {
        Path jar = writeJar(Map.of("Bundle-SymbolicName", "a"));
        byte[] content = Files.readAllBytes(jar);
        Files.write(jar, Arrays.copyOf(content, content.length / 2));
        assertRejected(jar, "is not a complete jar");
        assertThat(BundleValidator.findSymbolicName(jar)).isEmpty();
    }
}
