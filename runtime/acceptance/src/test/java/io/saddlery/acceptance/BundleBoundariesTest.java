package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.PluginEntry;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The shipped plug-ins have no privilege over a third party's, and can each be replaced alone. */
class BundleBoundariesTest {
    static Stream<String> plugInBundles() {
        return Saddlery.onClasspath().catalog().plugins().all().stream()
                .map(PluginEntry::bundle)
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("plugInBundles")
    void exportsNothingAndImportsOnlyTheSharedLibraries(String bundle) throws IOException {
        Attributes headers = readManifests().get(bundle);
        assertThat(headers.getValue("Export-Package")).isNull();
        assertThat(headers.getValue("Require-Bundle")).isNull();
        assertThat(headers.getValue("DynamicImport-Package")).isNull();
        assertThat(headers.getValue("Import-Package").split(","))
                .filteredOn(clause -> clause.startsWith("io.saddlery."))
                .isNotEmpty()
                .allMatch(clause -> clause.matches("io\\.saddlery\\.(api|numerics|formats)\\b.*"));
    }

    private static Map<String, Attributes> readManifests() throws IOException {
        Map<String, Attributes> byName = new HashMap<>();
        for (URL location : Collections.list(Saddlery.class.getClassLoader().getResources(JarFile.MANIFEST_NAME))) {
            try (InputStream in = location.openStream()) {
                Attributes headers = new Manifest(in).getMainAttributes();
                byName.put(headers.getValue("Bundle-SymbolicName"), headers);
            }
        }
        return byName;
    }
}
