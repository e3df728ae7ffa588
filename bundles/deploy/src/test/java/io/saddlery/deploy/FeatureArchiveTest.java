package io.saddlery.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureArchiveTest {
    private static final String VALID_XML = """
            <features>
              <feature name="acme">
                <bundle> mvn:com.example/acme/1.0 </bundle>
                <bundle>mvn:com.example/acme/1.0/jar/extra</bundle>
                <bundle dependency="true">mvn:com.example/absent/1.0</bundle>
              </feature>
              <feature name="optional" install="manual"><bundle>mvn:com.example/absent/1.0</bundle></feature>
            </features>
            """;

    private Path file;
    private FeatureArchive archive;

    @BeforeEach
    void createArchive(@TempDir Path work) {
        file = work.resolve("acme.kar");
        archive = new FeatureArchive(file, work.resolve("extracted"));
    }

    @Test
    void extractsBundlesOfAutomaticFeatures() throws IOException {
        writeArchive(VALID_XML);
        archive.update(List.of(1));

        assertThat(archive.findProblem()).isEmpty();
        assertThat(archive.getFeatures()).map(FeatureDescriptor::name).containsExactly("acme");
        assertThat(archive.getJars()).map(Files::readString).containsExactly("acme-1.0.jar", "acme-1.0-extra.jar");
    }

    @Test
    void keepsLastValidContentOfTruncatedFile() throws IOException {
        writeArchive(VALID_XML);
        archive.update(List.of(1));
        Files.writeString(file, "PK");
        archive.update(List.of(2));

        assertThat(archive.findProblem().orElseThrow()).contains("acme.kar is not a complete archive", "still active");
        assertThat(archive.getJars()).hasSize(2).allMatch(Files::exists);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <features/> | declares no feature
            <features> | invalid XML in repository/features.xml:1
            <!DOCTYPE features []><features/> | DOCTYPE
            <features><feature/></features> | attribute 'name'
            <features><feature name="a"><bundle>file:a.jar</bundle></feature></features> | mvn:GROUP/ARTIFACT/VERSION
            <features><feature name="a"><bundle>mvn:g/a/2</bundle></feature></features> | no entry repository/g/a/2/a-2.jar
            """)
    void rejectsInvalidFeatures(String xml, String expectedMessage) throws IOException {
        writeArchive(xml);
        archive.update(List.of(1));

        assertThat(archive.findProblem().orElseThrow()).contains(expectedMessage);
        assertThat(archive.getJars()).isEmpty();
    }

    private void writeArchive(String xml) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("repository/features.xml"));
            zip.write(xml.getBytes(StandardCharsets.UTF_8));
            for (String jar : List.of("acme-1.0.jar", "acme-1.0-extra.jar")) {
                zip.putNextEntry(new ZipEntry("repository/com/example/acme/1.0/" + jar));
                zip.write(jar.getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
