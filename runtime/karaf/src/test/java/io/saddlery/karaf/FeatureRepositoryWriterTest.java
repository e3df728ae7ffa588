package io.saddlery.karaf;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.deploy.FeatureDescriptor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeatureRepositoryWriterTest {
    @TempDir
    Path work;

    @Test
    void writesMavenUrlsAndPackagesTheirJars() throws Exception {
        writeFile("container/target/feature.properties", "bundles=bundles/scr-2.jar,bundles/saddlery-compiler-1.jar");
        writeFile("core/target/feature.properties", "description=A & \"B\"\nbundles=bundles/saddlery-api-1.jar");
        writeFile("repository/org/example/ds/scr/2/scr-2.jar", "");
        writeFile("repository/io/saddlery/saddlery-api/1/saddlery-api-1.jar", "");

        FeatureRepositoryWriter.main(new String[] {work.toString(), work.toString(), "1", "core"});

        assertThat(work.resolve("features.xml"))
                .content()
                .contains(
                        "<bundle dependency=\"true\">mvn:org.example.ds/scr/2</bundle>",
                        "<bundle>mvn:io.saddlery/saddlery-api/1</bundle>",
                        "<feature version=\"1\">saddlery-core</feature>")
                .doesNotContain("compiler");
        FeatureDescriptor core =
                FeatureDescriptor.readAll(work.resolve("saddlery-1.kar")).getFirst();
        assertThat(core.description()).isEqualTo("A & \"B\"");
        assertThat(core.bundleEntries()).hasSize(2);
    }

    private void writeFile(String path, String content) throws IOException {
        Files.createDirectories(work.resolve(path).getParent());
        Files.writeString(work.resolve(path), content);
    }
}
